//! Every word in the kits. A translation is one more `Words`.

use guesswork_rules::fearz::{Monster, Reaction};

/// A heading and its paragraphs.
pub type Section = (&'static str, &'static [&'static str]);

/// What a kind of card is called at the top of its sheets, and on its back.
#[derive(Clone, Copy)]
pub struct Names {
    pub heading: &'static str,
    pub back: &'static str,
}

pub struct Words {
    pub language: &'static str,
    pub print_advice: &'static str,
    pub art_credit: &'static str,

    pub fearz: &'static str,
    pub monster: fn(Monster) -> &'static str,
    pub reaction: fn(Reaction) -> &'static str,
    pub monster_cards: Names,
    pub reaction_cards: Names,
    pub fear_cards: Names,
    pub scoring_cards: Names,
    pub start: &'static str,
    pub win: &'static str,
    pub fearz_rules: &'static [Section],
    pub tablet_rules: &'static [Section],
    pub fearz_credit: &'static str,

    pub whos_who: &'static str,
    pub character_cards: Names,
    pub play_units: [&'static str; 2],
    pub play_unit_steps: &'static [&'static str],
    pub play_unit_reminder: &'static str,
    pub your_card: &'static str,
    pub whos_who_rules: &'static [Section],
    pub whos_who_credit: &'static str,
}

const FEARZ_IDEA: Section = (
    "For 2 to 10 players",
    &[
        "Everyone is secretly afraid of one monster, and shows it in their own funny way. Watch the others, and work out what scares them.",
    ],
);
const FEARZ_VERDICTS: &str = "Right: you both gain a point, and the round is over. Wrong: you lose a point, though never below 0, and may not guess again until someone else has.";
const FEARZ_WINNING: Section = (
    "Winning",
    &["The first to 5 points wins. If one guess takes both players there, the guesser wins."],
);
const FEARZ_SCREAM: Section = (
    "The screaming game",
    &["Leave out the Reaction cards. When your monster appears, scream!"],
);
const CUTTING: &str = "Print at actual size on both sides, flipping on the long edge, and cut from mark to mark. Thick paper keeps secrets best.";

pub static ENGLISH: Words = Words {
    language: "en",
    print_advice: "Print at actual size on both sides, flipping on the long edge",
    art_credit: "Made with Guesswork. Emoji: Fluent Emoji by Microsoft. Faces: after Avataaars by Pablo Stanley. Typeface: Nunito.",

    fearz: "Fearz!",
    monster: |monster| match monster {
        Monster::Alien => "Alien",
        Monster::Dragon => "Dragon",
        Monster::Ghost => "Ghost",
        Monster::Mummy => "Mummy",
        Monster::Pumpkin => "Pumpkin",
        Monster::Skeleton => "Skeleton",
        Monster::Spider => "Spider",
        Monster::Vampire => "Vampire",
        Monster::Werewolf => "Werewolf",
        Monster::Witch => "Witch",
    },
    reaction: |reaction| match reaction {
        Reaction::Clap => "Clap",
        Reaction::Hide => "Hide",
        Reaction::Laugh => "Laugh",
        Reaction::Scratch => "Scratch",
        Reaction::Shiver => "Shiver",
        Reaction::Sneeze => "Sneeze",
        Reaction::Tongue => "Tongue",
        Reaction::Wave => "Wave",
        Reaction::Wink => "Wink",
        Reaction::Yawn => "Yawn",
        Reaction::Scream => "Scream",
    },
    monster_cards: Names {
        heading: "Monster cards",
        back: "Monster",
    },
    reaction_cards: Names {
        heading: "Reaction cards",
        back: "Reaction",
    },
    fear_cards: Names {
        heading: "Fear cards",
        back: "Fear",
    },
    scoring_cards: Names {
        heading: "Scoring cards",
        back: "Scoring",
    },
    start: "Start",
    win: "Win!",
    fearz_rules: &[
        FEARZ_IDEA,
        (
            "Getting ready",
            &[
                CUTTING,
                "Take a Scoring card each and turn it so that the 2 is on top. Whenever your points change, turn it to show them.",
            ],
        ),
        (
            "A round",
            &[
                "Deal everyone one Monster card and one Reaction card. Learn yours in secret, and put them face down. Shuffle all 20 Fear cards into a pile.",
                "Turn the Fear cards over, one on top of another. Each time your monster is there, make your reaction without a word. No fibbing! If the pile runs out, shuffle it and carry on.",
            ],
        ),
        (
            "Guessing",
            &[
                "At any moment, pick a player and name their monster. They say whether you are right.",
                FEARZ_VERDICTS,
                "When a round is over, show your cards, shuffle each kind and deal again.",
            ],
        ),
        FEARZ_WINNING,
        FEARZ_SCREAM,
    ],
    tablet_rules: &[
        FEARZ_IDEA,
        (
            "Getting ready",
            &[
                CUTTING,
                "Open Fearz! in Guesswork on a tablet, choose “Cards and a tablet”, and lay it where everyone can see. It turns the Fear cards and keeps the score. Everyone starts on 2 points.",
            ],
        ),
        (
            "A round",
            &[
                "Deal everyone one Monster card and one Reaction card. Learn yours in secret, and put them face down. For the easy game, use only the Alien, Dragon, Ghost, Mummy, Pumpkin and Skeleton.",
                "Watch the Fear cards on the tablet. Each time your monster is there, make your reaction without a word. No fibbing!",
            ],
        ),
        (
            "Guessing",
            &[
                "At any moment, pick a player and name their monster. Tell the tablet who is guessing whom, and that player taps Right or Wrong.",
                FEARZ_VERDICTS,
                "When a round is over, show your cards, shuffle each kind and deal again.",
            ],
        ),
        FEARZ_WINNING,
        FEARZ_SCREAM,
    ],
    fearz_credit: "An unofficial kit with its own art. Fearz! was designed by Anja Wrede and Bruno Faidutti.",

    whos_who: "Who’s Who",
    character_cards: Names {
        heading: "Character cards",
        back: "Who?",
    },
    play_units: ["Play unit 1", "Play unit 2"],
    play_unit_steps: &[
        "Keep this sheet whole. Ask a grown-up to cut the three thin, straight lines outside each flap’s frame with a craft knife. Do not cut the dashed line.",
        "Push each flap through to the other side, and crease it along the dashed line.",
        "Turn the sheet over, with the end that says Who’s Who nearest to you. Stand the flaps up, and everyone is looking at you.",
        "To rule someone out, press their flap flat.",
    ],
    play_unit_reminder: "Stand every flap up. Ask, and press flat everyone who does not fit the answer.",
    your_card: "Your card, face down",
    whos_who_rules: &[
        (
            "For 2 players",
            &[
                "Each of you has a secret character. Ask clever questions, and be the first to work out who the other player has.",
            ],
        ),
        (
            "Getting ready",
            &[
                CUTTING,
                "Make the two play units as their sheets explain, and take one each. Stand a book between you, so that neither sees the other’s flaps. Agree who starts, and how many wins take the match: three is a good number.",
            ],
        ),
        (
            "A round",
            &[
                "Stand all your flaps up. Shuffle the character cards, draw one each, look at it in secret and put it face down on your play unit. The other player cannot have that character, so you may close its flap.",
                "On your turn, ask one question that can be answered with yes or no, such as “Does your character wear glasses?” The other player answers truthfully. Close the flaps of everyone who is ruled out, and the turn passes.",
            ],
        ),
        (
            "Calling a name",
            &[
                "When just one of your flaps is standing, you may call that name on your own turn, before or after your question. Both of you then show your cards.",
                "A right call wins you the round. A wrong call gives it to the other player.",
            ],
        ),
        (
            "Winning",
            &[
                "Whoever lost a round starts the next. The first to reach the agreed number of wins takes the match.",
            ],
        ),
    ],
    whos_who_credit: "An unofficial kit with its own art. Who’s Who is a FEVA game.",
};
