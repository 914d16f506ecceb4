use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Why a command, a request or a socket is refused. Clients word the code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "RoomRefusal")]
pub enum Refusal {
    #[error("that is not a message of the protocol: {detail}")]
    Malformed { detail: String },
    #[error("the first message must be a hello")]
    SayHello,
    #[error("there is no room with that code")]
    NoSuchRoom,
    #[error("the room's saved game cannot be read")]
    RoomDamaged,
    #[error("the server could not save that, so it did not happen")]
    NotSaved,
    #[error("that needs every node to be upgraded, and an older one is still running")]
    Upgrading,
    #[error("only the host can do that")]
    NotHost,
    #[error("that is someone else's seat")]
    NotYours,
    #[error("that player has left")]
    NoSuchPlayer,
    #[error("all {most} seats are taken")]
    RoomFull { most: usize },
    #[error("this device already has a seat")]
    AlreadySeated,
    #[error("someone else has that avatar")]
    AvatarTaken,
    #[error("that has to wait until the room is back in its lobby")]
    GameUnderWay,
    #[error("the game has not started")]
    NoGame,
    #[error("no game has been finished in this room")]
    NoRecord,
    #[error("computer players cannot follow this way of playing")]
    NoComputers,
    #[error("this game is played on the host's device")]
    OneDevice,
    #[error("the players who are seated do not suit that way of playing")]
    PlayersDoNotFit,
    #[error("there is no deck with that key")]
    NoSuchDeck,
    #[error("that deck cannot be played yet; finish it in the editor")]
    DeckUnfinished,
    #[error("nobody is waiting for that seat")]
    NobodyWaiting,
    #[error("the host has locked the room")]
    RoomLocked,
    #[error("the room already has its {most} visitors")]
    RoomCrowded { most: usize },
    #[error("one device may have {most} pages open in a room, and this was the oldest")]
    TooManyTabs { most: usize },
    #[error("the host has removed you from the room")]
    Removed,
    #[error("the host has not let you in yet")]
    NotAdmitted,
    #[error("the host did not let you in")]
    TurnedAway,
    #[error("the host cannot be removed")]
    HostStays,
    #[error("that seat's player is here")]
    NotAway,
    #[error("that is only for one person who plays with computers")]
    NotAlone,
    #[error("the host has switched off free text")]
    NoFreeText,
    #[error("that is the code of a class, whose routes are below /api/classes")]
    IsAClass,
    #[error("the class has its {most} pupils")]
    ClassFull { most: usize },
    #[error("the teacher has paused the lesson")]
    Paused,
    #[error("the teacher has ended the lesson")]
    LessonOver,
    #[error("the room has stored its {most} MB of moves; open a new one")]
    HistoryFull { most: usize },
    #[error("too much has been stored from this device or address; try again later")]
    TooManyChanges,
    #[error("a message may be at most {most} bytes long")]
    TooBig { most: usize },
    #[error("too many messages at once; slow down")]
    TooFast,
    #[error("too many room codes have been tried from this address; wait a moment")]
    TooManyTries,
    #[error("too many rooms have been opened from this address; wait a moment")]
    TooManyRooms,
    #[error("the server has no space for more rooms, moves or connections")]
    ServerFull,
    #[error("the page is from another site; behind a proxy, set --public-url")]
    WrongOrigin,
    #[error(transparent)]
    #[serde(untagged)]
    Rules(#[from] guesswork_rules::Refusal),
}

impl Refusal {
    pub fn malformed(detail: impl ToString) -> Self {
        // The detail quotes the sender, who does not need all of it back.
        Self::Malformed {
            detail: detail.to_string().chars().take(300).collect(),
        }
    }

    pub(crate) fn unless(self, allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(self) }
    }
}
