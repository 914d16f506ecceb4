use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Why the rules refuse a move. Clients word the code; the English here is for `replay`.
///
/// A refusal goes to its sender, so it must not depend on anyone else's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "RuleRefusal")]
pub enum Refusal {
    #[error("the game needs at least {least} players")]
    TooFewPlayers { least: usize },
    #[error("the game takes at most {most} players")]
    TooManyPlayers { most: usize },
    #[error("the option \"{option}\" must be from {least} to {most}")]
    OutOfRange {
        option: Setting,
        least: u8,
        most: u8,
    },
    #[error("there is no such seat")]
    NoSuchSeat,
    #[error("only a player can do that")]
    NotSeated,
    #[error("the game has no such card")]
    NoSuchCard,
    #[error("the game is already won")]
    GameOver,
    #[error("no round is under way")]
    NoRound,
    #[error("a round is already under way")]
    RoundUnderWay,
    #[error("the game has moved on")]
    Stale,
    #[error("a deal gives each seat its own cards, and no card twice")]
    BadDeal,
    #[error("that is no part of this way of playing")]
    NotInThisMode,

    #[error(
        "Fearz! needs ten cards with pictures, or six for the easy game, and this deck has {count}"
    )]
    TooFewPictures { count: usize },
    #[error("not everyone has put their cards down")]
    StillLooking,
    #[error("those cards are already down")]
    AlreadyReady,
    #[error("that Fear card is not in the pile")]
    NotInPile,
    #[error("no Fear card has been turned")]
    NoFearCard,
    #[error("that player has already reacted to this Fear card")]
    AlreadyReacted,
    #[error("that is not what the player's cards say")]
    LookAgain,
    #[error("players cannot guess their own monster")]
    OwnMonster,
    #[error("after a wrong guess, a player waits until someone else has guessed")]
    MustWait,
    #[error("that round ended before the guess arrived")]
    TooLate,
    #[error("there is no guess with printed cards to take back")]
    NothingToUndo,

    #[error("it is the other player's turn")]
    NotYourTurn,
    #[error("a turn holds only one question")]
    AlreadyAsked,
    #[error("the question has not been answered yet")]
    AwaitingAnswer,
    #[error("that player has no question to answer")]
    NothingToAnswer,
    #[error("the deck has no such character")]
    NoSuchCharacter,
    #[error("the deck has no such trait")]
    NoSuchTrait,
    #[error("the question asks about nothing")]
    EmptyQuestion,
    #[error("a question has at most {most} parts")]
    QuestionTooBig { most: usize },
    #[error("a question has at most {most} characters")]
    WordsTooLong { most: usize },
    #[error("a call needs exactly one open flap, and {open} are open")]
    NotOneFlap { open: usize },
    #[error("a call names the character on the open flap")]
    NotTheOpenFlap,

    #[error("the game has no such team")]
    NoSuchTeam,
    #[error("a vote holds at most {most} proposals; back one of them")]
    TooManyProposals { most: usize },
    #[error("that has not been proposed, or nobody backs it any more")]
    NoSuchProposal,
    #[error("only the team's asker can close the vote")]
    NotTheAsker,
}

/// An option that takes a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Target,
    First,
    Faces,
    Timer,
    Pace,
    Teams,
}

impl Setting {
    pub(crate) fn check(self, value: u8, least: u8, most: u8) -> Result<(), Refusal> {
        Refusal::OutOfRange {
            option: self,
            least,
            most,
        }
        .unless((least..=most).contains(&value))
    }
}

impl Refusal {
    pub(crate) fn unless(self, allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(self) }
    }
}
