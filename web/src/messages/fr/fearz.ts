import type { Choice, Monster, Reaction } from "../../wire/generated.ts";
import type { Messages } from "../index.ts";
import { isolate } from "../isolate.ts";
import { AND, counted, de } from "./grammar.ts";

const monsters: Record<Monster, string> = {
  alien: "Alien",
  dragon: "Dragon",
  ghost: "Fantôme",
  mummy: "Momie",
  pumpkin: "Citrouille",
  skeleton: "Squelette",
  spider: "Araignée",
  vampire: "Vampire",
  werewolf: "Loup-garou",
  witch: "Sorcière",
};

const articles: Record<Monster, "le " | "la " | "l’"> = {
  alien: "l’",
  dragon: "le ",
  ghost: "le ",
  mummy: "la ",
  pumpkin: "la ",
  skeleton: "le ",
  spider: "l’",
  vampire: "le ",
  werewolf: "le ",
  witch: "la ",
};

const reactions: Record<Reaction, string> = {
  clap: "Applaudis",
  hide: "Cache-toi",
  laugh: "Rigole",
  scratch: "Gratte-toi",
  shiver: "Tremble",
  sneeze: "Éternue",
  tongue: "Langue",
  wave: "Coucou",
  wink: "Clin d’œil",
  yawn: "Bâille",
  scream: "Crie",
};

const deeds: Record<Choice | "missed", string> = {
  clap: "applaudit",
  hide: "se cache",
  laugh: "rigole",
  scratch: "se gratte",
  shiver: "tremble",
  sneeze: "éternue",
  tongue: "tire la langue",
  wave: "fait coucou",
  wink: "fait un clin d’œil",
  yawn: "bâille",
  scream: "crie",
  pass: "reste calme",
  missed: "n’a pas eu le temps",
};

const the = (monster: Monster): string => articles[monster] + monsters[monster];
const list = (all: readonly Monster[]): string => AND.format(all.map((one) => monsters[one]));

export const fearz: Messages["fearz"] = {
  monsters,
  reactions,
  monsterCard: (monster) => `Carte Monstre : ${monsters[monster]}`,
  reactionCard: (reaction) => `Carte Réaction : ${reactions[reaction]}`,
  fearCard: (turned, shown) => `Carte Peur ${turned} : ${list(shown)}`,
  fearPile: "Les cartes Peur, face cachée",
  points: (points) => counted(points, "point"),
  secondsLeft: (seconds) => `Encore ${counted(seconds, "seconde")}`,

  prompt: {
    look: "Chut ! C’est un secret.",
    waitingFor: (name) => `On attend ${isolate(name)}…`,
    waitingForMany: (count) => `On attend ${count} joueurs…`,
    starting: "Attention…",
    choose: "Ton monstre est là ?",
    watch: "Qui a eu peur ?",
    paused: "En pause",
    deal: "Distribue les cartes !",
    round: (round) => `Manche ${round}`,
  },

  hand: {
    yours: "Tes cartes",
    remember: "Quand tu vois ce monstre, fais cette réaction !",
    rememberScream: "Quand tu vois ce monstre, crie !",
    noPeeking: "Retiens bien : tu ne pourras plus regarder.",
    putDown: "Je les pose",
    putDownOne: "Je la pose",
    peek: "Appuie pour voir tes cartes",
    hold: "Appuie",
    down: "Tes cartes sont cachées. On ne regarde pas !",
  },

  seats: {
    title: "Joueurs",
    looking: (name) => `${isolate(name)} regarde encore.`,
    ready: (name) => `${isolate(name)} a posé ses cartes.`,
    chosen: (name) => `${isolate(name)} a choisi.`,
    waiting: (name) => `${isolate(name)} doit attendre pour deviner.`,
    did: (name, choice) => `${isolate(name)} ${deeds[choice ?? "missed"]}.`,
  },

  react: {
    title: "Ta réaction",
    pass: "Pas le mien",
    lesson: "Ton monstre ? Touche ta réaction. Sinon, le visage calme.",
    lookAgain: "Regarde bien ! Ton monstre est là ? Quelle est ta réaction ?",
    lookAgainScream: "Regarde bien ! Ton monstre est là ?",
  },

  together: {
    act: "Ton monstre ? Mime !",
    scream: "Ton monstre ? Crie !",
    lookUp: "Regarde le grand écran",
    cardHere: "Voir la carte ici",
    dealt: "On a nos cartes",
    next: "Carte suivante",
    pause: "Pause",
    resume: "Reprendre",
  },

  guess: {
    hint: "Tu sais qui a peur de quoi ? Touche son animal !",
    notYet: "On commence quand tout le monde est prêt.",
    watching: "Tu regardes la partie.",
    open: (name) => `Deviner le monstre ${de(name)}`,
    which: (name) => `Quel monstre fait peur à ${isolate(name)} ?`,
    wrong: (by, name, monster) =>
      monster
        ? `Non, ${isolate(by)} ! Ce n’est pas ${the(monster)} qui fait peur à ${isolate(name)}.`
        : `Non, ${isolate(by)} ! Ce n’est pas le monstre ${de(name)}.`,
    right: (by, name, monster) =>
      `${isolate(by)} a trouvé le monstre ${de(name)}${monster ? ` : ${the(monster)}` : ""} !`,
    confirm: "Deviner !",
    youWait: "Raté ! Tu pourras réessayer après quelqu’un d’autre.",
  },

  reveal: {
    bothScore: "Les deux gagnent un point.",
    cards: "Les cartes de tout le monde",
    points: "Les points de tout le monde",
    gained: "+1",
    next: "Manche suivante",
    finish: "Qui a gagné ?",
  },

  lookBack: {
    title: "Revoir",
    thinking: "On retourne les cartes…",
    gone: "Cette manche est déjà rangée.",
    cards: "Les cartes de la manche",
    known: (name, turned) => `La carte ${turned} a trahi le monstre ${de(name)} !`,
    lucky: "Les cartes ne l’avaient pas encore trahi. Quelle audace !",
    yourOwn: (monster) => `Tu avais ${the(monster)}, donc ce n’était pas ça.`,
    theirOwn: (name, monster) =>
      `${isolate(name)} avait ${the(monster)}, et savait que ce n’était pas ça.`,
    from: (turned) => `La manche était longue : on commence à la carte ${turned}.`,
    here: "Une frayeur ! Le monstre est sur cette carte.",
    notHere: "Du calme. Le monstre n’est pas sur cette carte.",
    nothingNew: "Cette carte ne nous apprend rien.",
    slip: "Oups ! C’était une erreur, alors on passe.",
    taken: (taken) => `Les autres ont forcément ${AND.format(taken.map(the))}.`,
    suspects: (suspects) => `Il reste : ${list(suspects)}`,
    moment: "Il n’en reste qu’un !",
    dealt: "La manche suivante est prête.",
  },

  notes: {
    title: "Aide-mémoire",
    keep: "Retenir pour moi",
    hint: "Garde ici les cartes et les réactions de la manche, rien que pour toi.",
    earlier: "Cartes passées",
    empty: "Les cartes jouées apparaîtront ici.",
  },

  options: {
    easy: { label: "Partie facile", hint: "Six monstres, pour six joueurs au plus." },
    scream: { label: "Tout le monde crie", hint: "Pas de carte Réaction à retenir." },
    look_again: { label: "Regarde bien", hint: "Mauvaise réaction ? Tu peux réessayer." },
    no_peeking: { label: "Sans regarder", hint: "Une fois posées, tes cartes restent cachées." },
    timer: "Temps pour réagir",
    timerOff: "Illimité",
    pace: "Carte Peur suivante",
    paceOff: "Au doigt",
    seconds: (seconds) => counted(seconds, "seconde"),
    secondsShort: (seconds) => `${seconds} s`,
  },

  howTo: {
    secret: {
      title: "Tu as un secret",
      text: "Un monstre te fait peur, et tu as ta façon à toi de le montrer. Retiens les deux !",
    },
    react: {
      title: "Ton monstre est là ?",
      text: "S’il est sur la carte Peur, fais ta réaction : mime-la, ou touche-la si tu as les boutons.",
    },
    watch: {
      title: "Observe les autres",
      text: "Qui a eu peur, et qui n’a pas bougé ? Quel monstre était là à chaque fois ?",
    },
    guess: {
      title: "Devine quand tu veux",
      text: "Touche quelqu’un, puis un monstre, et confirme. Raté ? Tu perds un point et tu attends que quelqu’un d’autre essaie.",
    },
    win: {
      title: "À cinq points, tu gagnes",
      text: "Tu en as deux au départ. Si tu devines juste, tu gagnes un point, et la personne démasquée aussi.",
    },
  },
};
