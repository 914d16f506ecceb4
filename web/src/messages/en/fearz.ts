import type { Choice, Monster, Reaction } from "../../wire/generated.ts";
import { isolate } from "../isolate.ts";

const monsters: Record<Monster, string> = {
  alien: "Alien",
  dragon: "Dragon",
  ghost: "Ghost",
  mummy: "Mummy",
  pumpkin: "Pumpkin",
  skeleton: "Skeleton",
  spider: "Spider",
  vampire: "Vampire",
  werewolf: "Werewolf",
  witch: "Witch",
};

const reactions: Record<Reaction, string> = {
  clap: "Clap",
  hide: "Hide",
  laugh: "Laugh",
  scratch: "Scratch",
  shiver: "Shiver",
  sneeze: "Sneeze",
  tongue: "Tongue",
  wave: "Wave",
  wink: "Wink",
  yawn: "Yawn",
  scream: "Scream",
};

const deeds: Record<Choice | "missed", string> = {
  clap: "claps",
  hide: "hides",
  laugh: "laughs",
  scratch: "scratches",
  shiver: "shivers",
  sneeze: "sneezes",
  tongue: "sticks out their tongue",
  wave: "waves",
  wink: "winks",
  yawn: "yawns",
  scream: "screams",
  pass: "stays calm",
  missed: "ran out of time",
};

const list = (words: readonly string[]): string => new Intl.ListFormat("en-GB").format(words);

export const fearz = {
  monsters,
  reactions,
  monsterCard: (monster: Monster): string => `Monster card: ${monsters[monster]}`,
  reactionCard: (reaction: Reaction): string => `Reaction card: ${reactions[reaction]}`,
  fearCard: (turned: number, shown: readonly Monster[]): string =>
    `Fear card ${turned}: ${list(shown.map((monster) => monsters[monster]))}`,
  fearPile: "The Fear cards, face down",
  points: (points: number): string => (points === 1 ? "1 point" : `${points} points`),
  secondsLeft: (seconds: number): string =>
    seconds === 1 ? "1 second left" : `${seconds} seconds left`,

  prompt: {
    look: "Shh! Keep it secret.",
    waitingFor: (name: string): string => `Waiting for ${isolate(name)}…`,
    waitingForMany: (count: number): string => `Waiting for ${count} players…`,
    starting: "Here it comes…",
    choose: "Is your monster here?",
    watch: "Who got a fright?",
    paused: "Paused",
    deal: "Deal the cards!",
    round: (round: number): string => `Round ${round}`,
  },

  hand: {
    yours: "Your cards",
    remember: "When you see this monster, make this reaction!",
    rememberScream: "When you see this monster, scream!",
    noPeeking: "Remember well: you cannot look again.",
    putDown: "Put them down",
    putDownOne: "Put it down",
    peek: "Hold to see your cards",
    hold: "Hold",
    down: "Your cards are face down. No peeking!",
  },

  seats: {
    title: "Players",
    looking: (name: string): string => `${isolate(name)} is still looking.`,
    ready: (name: string): string => `${isolate(name)} is ready.`,
    chosen: (name: string): string => `${isolate(name)} has chosen.`,
    waiting: (name: string): string => `${isolate(name)} must wait to guess.`,
    did: (name: string, choice: Choice | null): string =>
      `${isolate(name)} ${deeds[choice ?? "missed"]}.`,
  },

  react: {
    title: "Your reaction",
    pass: "Not mine",
    lesson: "Your monster? Tap your reaction. If not, the calm face.",
    lookAgain: "Look again! Is your monster there? What is your reaction?",
    lookAgainScream: "Look again! Is your monster there?",
  },

  together: {
    act: "Your monster? Act it out!",
    scream: "Your monster? Scream!",
    lookUp: "Look at the big screen",
    cardHere: "Show the card here",
    dealt: "We have our cards",
    next: "Next card",
    pause: "Pause",
    resume: "Carry on",
  },

  guess: {
    hint: "Know someone’s monster? Tap that player!",
    notYet: "We start when everyone is ready.",
    watching: "You are watching.",
    open: (name: string): string => `Guess ${isolate(name)}’s monster`,
    which: (name: string): string => `Which monster scares ${isolate(name)}?`,
    wrong: (by: string, name: string, monster: Monster | null): string =>
      monster
        ? `No, ${isolate(by)}! The ${monsters[monster]} does not scare ${isolate(name)}.`
        : `No, ${isolate(by)}! That is not ${isolate(name)}’s monster.`,
    right: (by: string, name: string, monster: Monster | null): string =>
      monster
        ? `${isolate(by)} found ${isolate(name)}’s monster: the ${monsters[monster]}!`
        : `${isolate(by)} found ${isolate(name)}’s monster!`,
    confirm: "Guess!",
    youWait: "That guess was wrong. You can guess after someone else has.",
  },

  reveal: {
    bothScore: "They both get a point.",
    cards: "Everyone’s cards",
    points: "Everyone’s points",
    gained: "+1",
    next: "Next round",
    finish: "See who won",
  },

  lookBack: {
    title: "Look back",
    thinking: "Turning the cards again…",
    gone: "That round has been put away.",
    cards: "The round’s cards",
    known: (name: string, turned: number): string =>
      `Card ${turned} gave away ${isolate(name)}’s monster!`,
    lucky: "The cards had not given it away yet. What a brave guess!",
    yourOwn: (monster: Monster): string => `You had the ${monsters[monster]}, so it was not that.`,
    theirOwn: (name: string, monster: Monster): string =>
      `${isolate(name)} had the ${monsters[monster]}, and knew it was not that.`,
    from: (turned: number): string => `It was a long round, so we start at card ${turned}.`,
    here: "A fright! The monster is on this card.",
    notHere: "Calm. The monster is not on this card.",
    nothingNew: "This card tells us nothing new.",
    slip: "Oops! That was a slip, so we skip it.",
    taken: (taken: readonly Monster[]): string =>
      `Someone else must have ${list(taken.map((monster) => `the ${monsters[monster]}`))}.`,
    suspects: (suspects: readonly Monster[]): string =>
      `Still possible: ${list(suspects.map((monster) => monsters[monster]))}`,
    moment: "Only one is left!",
    dealt: "The next round is ready.",
  },

  notes: {
    title: "Memory helper",
    keep: "Remember for me",
    hint: "Keeps this round’s cards and reactions here, just for you.",
    earlier: "Earlier cards",
    empty: "The cards will appear here as they are played.",
  },

  options: {
    easy: { label: "Easy game", hint: "Six monsters, for up to six players." },
    scream: { label: "Everyone screams", hint: "No Reaction cards to remember." },
    look_again: { label: "Look again", hint: "A wrong reaction gets another try." },
    no_peeking: { label: "No peeking", hint: "Once your cards are down, they stay down." },
    timer: "Time to react",
    timerOff: "No limit",
    pace: "Next Fear card",
    paceOff: "By tap",
    seconds: (seconds: number): string => `${seconds} seconds`,
    secondsShort: (seconds: number): string => `${seconds} s`,
  },

  howTo: {
    secret: {
      title: "You have a secret",
      text: "One monster scares you, and you have your own way to show it. Remember both!",
    },
    react: {
      title: "Is your monster there?",
      text: "If it is on the Fear card, make your reaction: act it out, or tap it if you have the buttons.",
    },
    watch: {
      title: "Watch the others",
      text: "Who got a fright, and who stayed calm? Which monster was there each time?",
    },
    guess: {
      title: "Guess whenever you like",
      text: "Tap a player, a monster, then “Guess!” Wrong? You lose a point and wait for someone else to guess.",
    },
    win: {
      title: "Five points win",
      text: "You start with two. A right guess earns a point for you and for the player you found.",
    },
  },
};
