//! Why two programs did not meet, or have parted.

use super::Why;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// Each of these four has the address.
    BadAddress(String),
    UnknownHost(String),
    NobodyThere(String),
    Unreachable(String),
    PortInUse(u16),
    /// With the address, and the system's words.
    CannotListen(String, String),
    CannotLookAround(String),
    MangledInvitation,
    NewerInvitation,
    BadRelay(String),
    NoRelay,
    InviterUnreachable,
    #[cfg_attr(feature = "internet", allow(dead_code))]
    BuiltWithoutInternet,
    Refused(Why),
    /// The host speaks this version of the protocol.
    Version(u32),
    /// The host offers a game that this version cannot play.
    UnknownGame,
    Left,
    Closed,
    Silence,
    /// Something that is not the protocol, or not at this point of it.
    Garbage,
    Flood,
    /// An act that the rules forbid, or one put into our mouth.
    Foul,
    /// The two sides do not remember the same game.
    Diverged,
}
