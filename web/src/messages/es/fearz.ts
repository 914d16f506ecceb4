import type { Choice, Monster, Reaction } from "../../wire/generated.ts";
import { capital } from "../format.ts";
import type { Messages } from "../index.ts";
import { isolate } from "../isolate.ts";
import { AND, counted } from "./grammar.ts";

const monsters: Record<Monster, string> = {
  alien: "Marciano",
  dragon: "Dragón",
  ghost: "Fantasma",
  mummy: "Momia",
  pumpkin: "Calabaza",
  skeleton: "Esqueleto",
  spider: "Araña",
  vampire: "Vampiro",
  werewolf: "Hombre lobo",
  witch: "Bruja",
};

const FEMININE: readonly Monster[] = ["mummy", "pumpkin", "spider", "witch"];
const the = (monster: Monster): string =>
  `${FEMININE.includes(monster) ? "la" : "el"} ${monsters[monster]}`;

const reactions: Record<Reaction, string> = {
  clap: "Aplauso",
  hide: "Taparse",
  laugh: "Risa",
  scratch: "Rascarse",
  shiver: "Temblar",
  sneeze: "¡Achís!",
  tongue: "Lengua",
  wave: "Saludo",
  wink: "Guiño",
  yawn: "Bostezo",
  scream: "Grito",
};

const deeds: Record<Choice | "missed", string> = {
  clap: "aplaude",
  hide: "se tapa la cara",
  laugh: "se ríe",
  scratch: "se rasca",
  shiver: "tiembla",
  sneeze: "estornuda",
  tongue: "saca la lengua",
  wave: "saluda",
  wink: "guiña un ojo",
  yawn: "bosteza",
  scream: "grita",
  pass: "no se asusta",
  missed: "se quedó sin tiempo",
};

const list = (all: readonly Monster[]): string =>
  AND.format(all.map((monster) => monsters[monster]));

export const fearz: Messages["fearz"] = {
  monsters,
  reactions,
  monsterCard: (monster) => `Carta de Monstruo: ${monsters[monster]}`,
  reactionCard: (reaction) => `Carta de Reacción: ${reactions[reaction]}`,
  fearCard: (turned, shown) => `Carta de Miedo ${turned}: ${list(shown)}`,
  fearPile: "Las cartas de Miedo, boca abajo",
  points: (points) => counted(points, "punto"),
  secondsLeft: (seconds) => (seconds === 1 ? "Queda 1 segundo" : `Quedan ${seconds} segundos`),

  prompt: {
    look: "¡Shh! Es un secreto.",
    waitingFor: (name) => `Esperando a ${isolate(name)}…`,
    waitingForMany: (count) => `Esperando a ${count} personas…`,
    starting: "Ahí viene…",
    choose: "¿Está tu monstruo?",
    watch: "¿Quién se asustó?",
    paused: "En pausa",
    deal: "¡A repartir!",
    round: (round) => `Ronda ${round}`,
  },

  hand: {
    yours: "Tus cartas",
    remember: "Cuando veas este monstruo, ¡reacciona así!",
    rememberScream: "Cuando veas este monstruo, ¡grita!",
    noPeeking: "Recuerda bien: no podrás volver a mirar.",
    putDown: "Taparlas",
    putDownOne: "Taparla",
    peek: "Mantén para ver tus cartas",
    hold: "Mantén",
    down: "Tus cartas están boca abajo. ¡No vale mirar!",
  },

  seats: {
    title: "Participantes",
    looking: (name) => `${isolate(name)} sigue mirando.`,
    ready: (name) => `${isolate(name)} ya puede empezar.`,
    chosen: (name) => `${isolate(name)} ya eligió.`,
    waiting: (name) => `${isolate(name)} debe esperar para adivinar.`,
    did: (name, choice) => `${isolate(name)} ${deeds[choice ?? "missed"]}.`,
  },

  react: {
    title: "Tu reacción",
    pass: "No está",
    lesson: "¿Tu monstruo? Toca tu reacción. Si no, la cara tranquila.",
    lookAgain: "¡Mira otra vez! ¿Está tu monstruo? ¿Cuál es tu reacción?",
    lookAgainScream: "¡Mira otra vez! ¿Está tu monstruo?",
  },

  together: {
    act: "¿Tu monstruo? ¡Reacciona!",
    scream: "¿Tu monstruo? ¡Grita!",
    lookUp: "Mira la pantalla grande",
    cardHere: "Ver la carta aquí",
    dealt: "Ya tenemos cartas",
    next: "Otra carta",
    pause: "Pausa",
    resume: "Seguir",
  },

  guess: {
    hint: "¿Sabes el monstruo de alguien? ¡Toca su animal!",
    notYet: "Empezamos cuando todo el mundo esté listo.",
    watching: "Estás mirando.",
    open: (name) => `Adivinar el monstruo de ${isolate(name)}`,
    which: (name) => `¿Qué monstruo asusta a ${isolate(name)}?`,
    wrong: (by, name, monster) =>
      monster
        ? `¡No, ${isolate(by)}! A ${isolate(name)} no le asusta ${the(monster)}.`
        : `¡No, ${isolate(by)}! Ese no es el monstruo de ${isolate(name)}.`,
    right: (by, name, monster) =>
      `¡${isolate(by)} descubrió el monstruo de ${isolate(name)}${monster ? `: ${the(monster)}` : ""}!`,
    confirm: "¡Adivinar!",
    youWait: "No acertaste. Podrás adivinar cuando lo intente otra persona.",
  },

  reveal: {
    bothScore: "Un punto para cada cual.",
    cards: "Las cartas de todo el mundo",
    points: "Los puntos de todo el mundo",
    gained: "+1",
    next: "Otra ronda",
    finish: "Ver quién ganó",
  },

  lookBack: {
    title: "Repasar",
    thinking: "Girando las cartas otra vez…",
    gone: "Esa ronda ya no se puede ver.",
    cards: "Las cartas de la ronda",
    known: (name, turned) => `¡La carta ${turned} delató al monstruo de ${isolate(name)}!`,
    lucky: "Las cartas aún no lo habían delatado. ¡Qué valiente!",
    yourOwn: (monster) => `Tu monstruo era ${the(monster)}, así que ese no podía ser.`,
    theirOwn: (name, monster) =>
      `El monstruo de ${isolate(name)} era ${the(monster)}, y sabía que ese no podía ser.`,
    from: (turned) => `Fue una ronda larga, así que empezamos en la carta ${turned}.`,
    here: "¡Un susto! El monstruo está en esta carta.",
    notHere: "Calma. El monstruo no está en esta carta.",
    nothingNew: "Esta carta no nos dice nada nuevo.",
    slip: "¡Uy! Fue un despiste, así que no cuenta.",
    taken: (taken) =>
      `${capital(AND.format(taken.map(the)))} ${taken.length === 1 ? "tiene que ser de otra persona" : "tienen que ser de otras personas"}.`,
    suspects: (suspects) => `Aún puede ser: ${list(suspects)}`,
    moment: "¡Solo queda uno!",
    dealt: "La siguiente ronda está lista.",
  },

  notes: {
    title: "Ayuda de memoria",
    keep: "Recuérdalo por mí",
    hint: "Guarda aquí las cartas y reacciones de esta ronda, solo para ti.",
    earlier: "Cartas anteriores",
    empty: "Las cartas aparecerán aquí cuando vayan saliendo.",
  },

  options: {
    easy: { label: "Partida fácil", hint: "Seis monstruos, para seis personas o menos." },
    scream: { label: "¡A gritar!", hint: "Sin cartas de Reacción que recordar." },
    look_again: { label: "Mira otra vez", hint: "Si reaccionas mal, tienes otro intento." },
    no_peeking: { label: "No vale mirar", hint: "Cuando tapas tus cartas, se quedan tapadas." },
    timer: "Tiempo para reaccionar",
    timerOff: "Sin límite",
    pace: "Siguiente carta de Miedo",
    paceOff: "Al tocar",
    seconds: (seconds) => counted(seconds, "segundo"),
    secondsShort: (seconds) => `${seconds} s`,
  },

  howTo: {
    secret: {
      title: "Tienes un secreto",
      text: "Un monstruo te asusta, y tienes tu propia forma de mostrarlo. ¡Recuerda las dos cosas!",
    },
    react: {
      title: "¿Está tu monstruo?",
      text: "Si sale en la carta de Miedo, reacciona: haz el gesto, o tócalo si tienes los botones.",
    },
    watch: {
      title: "Mira a los demás",
      text: "¿Quién se asustó y quién no? ¿Qué monstruo estaba cada vez?",
    },
    guess: {
      title: "Adivina cuando quieras",
      text: "Toca a alguien, luego un monstruo, y confirma. ¿Fallas? Pierdes un punto y esperas a que lo intente otra persona.",
    },
    win: {
      title: "Ganas con cinco puntos",
      text: "Empiezas con dos. Si aciertas, hay un punto para ti y otro para la persona que descubriste.",
    },
  },
};
