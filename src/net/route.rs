//! How the other player is reached. It is saved with a game, to reconnect after a restart.

use std::net::{Ipv6Addr, SocketAddr};

use super::invitation::Invitation;
use super::{NetError, Token};

pub(super) const DEFAULT_PORT: u16 = 5_555;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ConnectionMethod {
    /// `None` is every address, on the default port or else on a free one.
    Listen(Option<SocketAddr>),
    /// Addresses of one host, each as `host:port`.
    Dial(Vec<String>),
    Invite(InviteConfig),
    Invited {
        invitation: String,
        is_direct: bool,
    },
}

/// What a host needs to issue an invitation and to listen for its guest.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct InviteConfig {
    pub private_key: Token,
    pub secret: Token,
    pub address: Option<SocketAddr>,
    pub relay: Relay,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Relay {
    Public,
    None,
    Custom(String),
}

impl Relay {
    /// An empty text means the public relays.
    pub fn parse(text: &str) -> Result<Self, NetError> {
        let text = text.trim();
        let host = text
            .strip_prefix("https://")
            .or(text.strip_prefix("http://"));
        match host {
            Some(host) if !host.is_empty() && !host.contains(char::is_whitespace) => {
                Ok(Self::Custom(text.into()))
            }
            None if text.is_empty() => Ok(Self::Public),
            None if text.eq_ignore_ascii_case("none") => Ok(Self::None),
            _ => Err(NetError::BadRelay(text.into())),
        }
    }
}

impl ConnectionMethod {
    pub fn with_new_invitation(address: Option<SocketAddr>, relay: Relay) -> Self {
        Self::Invite(InviteConfig {
            private_key: Token::random(),
            secret: Token::random(),
            address,
            relay,
        })
    }

    /// Parses what a guest has typed or pasted: an invitation, or a host with or without a port.
    pub fn parse(text: &str, is_direct: bool) -> Result<Self, NetError> {
        if Invitation::looks_like_invitation(text) {
            let invitation = Invitation::parse(text)?.to_string();
            return Ok(Self::Invited {
                invitation,
                is_direct,
            });
        }
        let text = text.trim().replace('：', ":");
        let address = match text.trim_matches(['[', ']']).parse::<Ipv6Addr>() {
            Ok(bare) => SocketAddr::from((bare, DEFAULT_PORT)).to_string(),
            Err(_) if text.contains(':') => text.clone(),
            Err(_) => format!("{text}:{DEFAULT_PORT}"),
        };
        let is_allowed = |c: char| c.is_alphanumeric() || ".-_:[]%".contains(c);
        let is_host = |host: &str| !host.is_empty() && host.chars().all(is_allowed);
        match address.rsplit_once(':') {
            Some((host, port)) if is_host(host) && port.parse().is_ok_and(|port: u16| port > 0) => {
                Ok(Self::Dial(vec![address]))
            }
            _ => Err(NetError::BadAddress(text)),
        }
    }

    /// The secret that a guest must send in its hello.
    pub fn secret(&self) -> Option<Token> {
        match self {
            Self::Invite(config) => Some(config.secret),
            Self::Invited { invitation, .. } => Some(Invitation::parse(invitation).ok()?.secret),
            Self::Listen(_) | Self::Dial(_) => None,
        }
    }

    /// Whether a request for this route is satisfied by the route of a saved game.
    pub fn is_satisfied_by_saved(&self, saved: &Self) -> bool {
        let covers = |asked: Option<SocketAddr>, used: Option<SocketAddr>| {
            asked.zip(used).is_none_or(|(asked, used)| {
                asked.ip() == used.ip() && [0, used.port()].contains(&asked.port())
            })
        };
        match (self, saved) {
            (&Self::Listen(asked), &Self::Listen(used)) => covers(asked, used),
            (Self::Invite(asked), Self::Invite(used)) => {
                let is_public = asked.relay == Relay::Public && used.relay != Relay::None;
                covers(asked.address, used.address) && (is_public || asked.relay == used.relay)
            }
            _ => self == saved,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_lack_its_port_but_not_its_host() {
        for (typed, meant) in [
            (" 192.0.2.1 ", "192.0.2.1:5555"),
            ("lin.local：80", "lin.local:80"),
            ("::1", "[::1]:5555"),
            ("[::1]", "[::1]:5555"),
            ("[fe80::1%2]:7", "[fe80::1%2]:7"),
        ] {
            let route = ConnectionMethod::Dial(vec![meant.into()]);
            assert_eq!(ConnectionMethod::parse(typed, false), Ok(route));
        }
        for typed in ["", ":80", "host:0", "host:99999", "a b", "http://host/"] {
            let error = NetError::BadAddress(typed.into());
            assert_eq!(ConnectionMethod::parse(typed, false), Err(error));
        }
    }
}
