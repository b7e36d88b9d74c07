//! Why a connection could not be made, or has ended.

use super::RefusalReason;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NetError {
    /// This and the next three hold the address.
    BadAddress(String),
    UnknownHost(String),
    ConnectionRefused(String),
    Unreachable(String),
    PortInUse(u16),
    /// With the address, and the system's error message.
    CannotListen(String, String),
    Discovery(String),
    BadInvitation,
    NewerInvitation,
    BadRelay(String),
    RelayUnreachable,
    #[cfg_attr(not(feature = "internet"), allow(dead_code))]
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
    /// A malformed message, or one that is out of order.
    BadMessage,
    Flood,
    /// An action that the rules forbid, or one falsely attributed to this side.
    IllegalAction,
    /// The two sides' logs disagree.
    Diverged,
}
