import type { Choice, Monster, Reaction } from "../../wire/generated.ts";
import type { Messages } from "../index.ts";
import { isolate } from "../isolate.ts";
import { AND } from "./words.ts";

const monsters: Record<Monster, string> = {
  alien: "Alien",
  dragon: "Drache",
  ghost: "Gespenst",
  mummy: "Mumie",
  pumpkin: "Kürbis",
  skeleton: "Skelett",
  spider: "Spinne",
  vampire: "Vampir",
  werewolf: "Werwolf",
  witch: "Hexe",
};

/** In full, as the noun can change with the article: "der Drache", but "den Drachen". */
const THE: Record<Monster, { subject: string; object: string }> = {
  alien: { subject: "das Alien", object: "das Alien" },
  dragon: { subject: "der Drache", object: "den Drachen" },
  ghost: { subject: "das Gespenst", object: "das Gespenst" },
  mummy: { subject: "die Mumie", object: "die Mumie" },
  pumpkin: { subject: "der Kürbis", object: "den Kürbis" },
  skeleton: { subject: "das Skelett", object: "das Skelett" },
  spider: { subject: "die Spinne", object: "die Spinne" },
  vampire: { subject: "der Vampir", object: "den Vampir" },
  werewolf: { subject: "der Werwolf", object: "den Werwolf" },
  witch: { subject: "die Hexe", object: "die Hexe" },
};

const reactions: Record<Reaction, string> = {
  clap: "Klatschen",
  hide: "Verstecken",
  laugh: "Lachen",
  scratch: "Kratzen",
  shiver: "Zittern",
  sneeze: "Niesen",
  tongue: "Zunge",
  wave: "Winken",
  wink: "Zwinkern",
  yawn: "Gähnen",
  scream: "Schreien",
};

const deeds: Record<Choice | "missed", string> = {
  clap: "klatscht",
  hide: "versteckt sich",
  laugh: "lacht",
  scratch: "kratzt sich",
  shiver: "zittert",
  sneeze: "niest",
  tongue: "streckt die Zunge raus",
  wave: "winkt",
  wink: "zwinkert",
  yawn: "gähnt",
  scream: "schreit",
  pass: "bleibt ruhig",
  missed: "war zu langsam",
};

const list = (all: readonly Monster[]): string =>
  AND.format(all.map((monster) => monsters[monster]));
const seconds = (count: number): string => `${count} ${count === 1 ? "Sekunde" : "Sekunden"}`;

export const fearz: Messages["fearz"] = {
  monsters,
  reactions,
  monsterCard: (monster) => `Monsterkarte: ${monsters[monster]}`,
  reactionCard: (reaction) => `Reaktionskarte: ${reactions[reaction]}`,
  fearCard: (turned, shown) => `Gruselkarte ${turned}: ${list(shown)}`,
  fearPile: "Die verdeckten Gruselkarten",
  points: (points) => (points === 1 ? "1 Punkt" : `${points} Punkte`),
  secondsLeft: (count) => `Noch ${seconds(count)}`,

  prompt: {
    look: "Psst! Nicht verraten.",
    waitingFor: (name) => `Warten auf ${isolate(name)}…`,
    waitingForMany: (count) => `Es fehlen noch ${count}…`,
    starting: "Gleich geht’s los…",
    choose: "Ist dein Monster dabei?",
    watch: "Wer erschrickt?",
    paused: "Pause",
    deal: "Teilt die Karten aus!",
    round: (round) => `Runde ${round}`,
  },

  hand: {
    yours: "Deine Karten",
    remember: "Siehst du dieses Monster, dann mach das hier!",
    rememberScream: "Siehst du dieses Monster, dann schrei!",
    noPeeking: "Merk es dir gut: Nachschauen geht nicht.",
    putDown: "Karten ablegen",
    putDownOne: "Karte ablegen",
    peek: "Halten, um deine Karten zu sehen",
    hold: "Halten",
    down: "Deine Karten sind verdeckt. Nicht spicken!",
  },

  seats: {
    title: "Wer mitspielt",
    looking: (name) => `${isolate(name)} schaut noch.`,
    ready: (name) => `${isolate(name)} ist bereit.`,
    chosen: (name) => `${isolate(name)} hat gewählt.`,
    waiting: (name) => `${isolate(name)} muss mit dem Raten warten.`,
    did: (name, choice) => `${isolate(name)} ${deeds[choice ?? "missed"]}.`,
  },

  react: {
    title: "Deine Reaktion",
    pass: "Nicht dabei",
    lesson: "Dein Monster? Tippe deine Reaktion an. Sonst das ruhige Gesicht.",
    lookAgain: "Schau noch mal! Ist dein Monster dabei? Was machst du dann?",
    lookAgainScream: "Schau noch mal! Ist dein Monster dabei?",
  },

  together: {
    act: "Dein Monster? Mach es vor!",
    scream: "Dein Monster? Schrei!",
    lookUp: "Schau zum großen Bildschirm",
    cardHere: "Karte hier zeigen",
    dealt: "Wir haben die Karten",
    next: "Nächste Karte",
    pause: "Pause",
    resume: "Weiter",
  },

  guess: {
    hint: "Weißt du ein Monster? Tippe auf die Person!",
    notYet: "Es geht los, wenn alle bereit sind.",
    watching: "Du schaust zu.",
    open: (name) => `Das Monster von ${isolate(name)} raten`,
    which: (name) => `Wovor hat ${isolate(name)} Angst?`,
    wrong: (by, name, monster) =>
      monster
        ? `Nein, ${isolate(by)}! ${isolate(name)} fürchtet ${THE[monster].object} nicht.`
        : `Nein, ${isolate(by)}! Das ist nicht das Monster von ${isolate(name)}.`,
    right: (by, name, monster) =>
      monster
        ? `Richtig, ${isolate(by)}! ${isolate(name)} fürchtet ${THE[monster].object}!`
        : `${isolate(by)} hat das Monster von ${isolate(name)} erraten!`,
    confirm: "Raten!",
    youWait: "Falsch geraten. Du darfst wieder, wenn jemand anderes geraten hat.",
  },

  reveal: {
    bothScore: "Beide bekommen einen Punkt.",
    cards: "Alle Karten",
    points: "Alle Punkte",
    gained: "+1",
    next: "Nächste Runde",
    finish: "Wer gewinnt?",
  },

  lookBack: {
    title: "Rückblick",
    thinking: "Wir decken noch mal auf…",
    gone: "Diese Runde ist schon weggeräumt.",
    cards: "Die Karten der Runde",
    known: (name, turned) => `Karte ${turned} hat das Monster von ${isolate(name)} verraten!`,
    lucky: "Die Karten hatten es noch nicht verraten. Mutig geraten!",
    yourOwn: (monster) => `Du hattest ${THE[monster].object}, also war es ein anderes Monster.`,
    theirOwn: (name, monster) =>
      `${isolate(name)} hatte ${THE[monster].object} und wusste: Es ist ein anderes Monster.`,
    from: (turned) => `Die Runde war lang, darum beginnen wir bei Karte ${turned}.`,
    here: "Ein Schreck! Das Monster ist auf dieser Karte.",
    notHere: "Ganz ruhig. Das Monster ist nicht auf dieser Karte.",
    nothingNew: "Diese Karte verrät nichts Neues.",
    slip: "Hoppla! Das war ein Versehen und zählt nicht.",
    taken: (taken) =>
      `${AND.format(taken.map((monster) => THE[monster].subject)).replace(/^d/, "D")} ${taken.length === 1 ? "muss" : "müssen"} schon vergeben sein.`,
    suspects: (suspects) => `Noch möglich: ${list(suspects)}`,
    moment: "Nur eins ist übrig!",
    dealt: "Die nächste Runde ist bereit.",
  },

  notes: {
    title: "Merkhilfe",
    keep: "Für mich merken",
    hint: "Zeigt nur dir die Karten und Reaktionen dieser Runde.",
    earlier: "Frühere Karten",
    empty: "Hier erscheinen die aufgedeckten Karten.",
  },

  options: {
    easy: { label: "Leichtes Spiel", hint: "Sechs Monster, für bis zu sechs Personen." },
    scream: { label: "Alle schreien", hint: "Niemand muss sich eine Reaktion merken." },
    look_again: { label: "Schau noch mal", hint: "Wer falsch reagiert, darf noch mal." },
    no_peeking: { label: "Nicht spicken", hint: "Abgelegte Karten bleiben verdeckt." },
    timer: "Zeit zum Reagieren",
    timerOff: "Ohne",
    pace: "Nächste Gruselkarte",
    paceOff: "Tippen",
    seconds,
    secondsShort: (count) => `${count} s`,
  },

  howTo: {
    secret: {
      title: "Du hast ein Geheimnis",
      text: "Ein Monster macht dir Angst, und du zeigst das auf deine Art. Merk dir beides!",
    },
    react: {
      title: "Ist dein Monster dabei?",
      text: "Ist es auf der Gruselkarte, zeig deine Reaktion: Mach sie vor oder tippe sie an, wenn du Knöpfe hast.",
    },
    watch: {
      title: "Achte auf die anderen",
      text: "Wer erschrickt, wer bleibt ruhig? Welches Monster war jedes Mal dabei?",
    },
    guess: {
      title: "Rate, wann du willst",
      text: "Tippe auf eine Person, dann auf ein Monster, und bestätige. Falsch? Du verlierst einen Punkt und wartest, bis jemand anderes rät.",
    },
    win: {
      title: "Fünf Punkte gewinnen",
      text: "Du startest mit zwei. Rätst du richtig, gibt es einen Punkt für dich und einen für die ertappte Person.",
    },
  },
};
