//! Why two programs did not meet, or have parted.

use super::RefusalReason;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NetError {
    /// Each of these four has the address.
    BadAddress(String),
    UnknownHost(String),
    ConnectionRefused(String),
    Unreachable(String),
    PortInUse(u16),
    /// With the address, and the system's words.
    CannotListen(String, String),
    Discovery(String),
    BadInvitation,
    NewerInvitation,
    BadRelay(String),
    RelayUnreachable,
    InviterUnreachable,
    #[cfg_attr(feature = "internet", allow(dead_code))]
    BuiltWithoutInternet,
    Refused(RefusalReason),
    /// The host speaks this version of the protocol.
    OtherVersion(u32),
    /// The host offers a game that this version cannot play.
    UnknownGame,
    PeerLeft,
    Closed,
    TimedOut,
    /// Something that is not the protocol, or not at this point of it.
    BadMessage,
    Flood,
    /// An act that the rules forbid, or one put into our mouth.
    IllegalAction,
    /// The two sides do not remember the same game.
    Diverged,
}
