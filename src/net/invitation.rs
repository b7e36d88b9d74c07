//! The invitation code: the host's key, relay and addresses, and the secret that admits a guest.

use std::fmt;
use std::net::SocketAddr;

use data_encoding::BASE32_NOPAD;

use super::{NetError, Token};

/// Its digit is the version. The code has only letters and digits, which no chat app alters.
const PREFIX: &str = "wuzi1";
const CHECKSUM_LEN: usize = 4;
/// A longer word cannot be part of a host name.
const MAX_DNS_LABEL: usize = 63;
const MAX_ADDRESSES: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Invitation {
    pub host_key: Token,
    pub secret: Token,
    pub relay: Option<String>,
    pub addresses: Vec<SocketAddr>,
}

impl Invitation {
    /// Whether this is an invitation, whole or not, rather than an address.
    pub fn looks_like_invitation(text: &str) -> bool {
        text.split(|c: char| !c.is_ascii_alphanumeric())
            .any(|word| word.len() > MAX_DNS_LABEL)
            || (text.trim().to_lowercase().starts_with(PREFIX)
                && text.len() > 20
                && !text.contains(['.', ':']))
    }

    /// Ignores text around the code and line breaks inside it.
    pub fn parse(text: &str) -> Result<Self, NetError> {
        let text = text.to_ascii_lowercase();
        let Some((_, rest)) = text.split_once(PREFIX) else {
            if (2..=9).any(|version| text.contains(&format!("wuzi{version}"))) {
                return Err(NetError::NewerInvitation);
            }
            return Err(NetError::BadInvitation);
        };
        let mut letters = String::new();
        let mut pieces = rest.split(|c: char| !c.is_ascii_alphanumeric()).take(100);
        let whole = pieces.find_map(|piece| {
            letters += &piece.to_ascii_uppercase();
            Self::decode(&letters)
        });
        whole.ok_or(NetError::BadInvitation)
    }

    fn decode(letters: &str) -> Option<Self> {
        let bytes = BASE32_NOPAD.decode(letters.as_bytes()).ok()?;
        let (body, checksum) = bytes.split_last_chunk::<CHECKSUM_LEN>()?;
        Token::sha256_of(body)
            .0
            .starts_with(checksum)
            .then_some(())?;
        let (host, body) = body.split_first_chunk()?;
        let (secret, locations) = body.split_first_chunk()?;
        let mut locations = str::from_utf8(locations).ok()?.split(' ');
        let relay = locations.next().filter(|relay| !relay.is_empty());
        let addresses = locations.take(MAX_ADDRESSES).map(str::parse);
        Some(Self {
            host_key: Token(*host),
            secret: Token(*secret),
            relay: relay.map(Into::into),
            addresses: addresses.collect::<Result<_, _>>().ok()?,
        })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut locations = self.relay.clone().unwrap_or_default();
        for address in self.addresses.iter().take(MAX_ADDRESSES) {
            locations += &format!(" {address}");
        }
        let mut bytes = [&self.host_key.0, &self.secret.0, locations.as_bytes()].concat();
        bytes.extend(&Token::sha256_of(&bytes).0[..CHECKSUM_LEN]);
        let code = BASE32_NOPAD.encode(&bytes).to_ascii_lowercase();
        write!(f, "{PREFIX}{code}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::ConnectionMethod;

    fn invitation() -> Invitation {
        Invitation {
            host_key: Token::sha256_of("host"),
            secret: Token::sha256_of("secret"),
            relay: Some("https://relay.example/".into()),
            addresses: vec![
                "192.0.2.1:7".parse().unwrap(),
                "[2001:db8::1]:8".parse().unwrap(),
            ],
        }
    }

    #[test]
    fn an_invitation_survives_being_pasted_through_a_chat_app() {
        let word = invitation().to_string();
        let (start, end) = word.split_at(70);
        for pasted in [
            word.to_uppercase(),
            format!("来下棋：“{word}”, see you"),
            format!("> {start}\r\n> {end}\n"),
        ] {
            assert!(Invitation::looks_like_invitation(&pasted));
            assert_eq!(Invitation::parse(&pasted), Ok(invitation()));
        }
    }

    #[test]
    fn any_typo_or_truncation_is_detected() {
        let word = invitation().to_string();
        for index in 21..word.len() {
            let is_a = word[index..].starts_with('a');
            let other = if is_a { 'q' } else { 'a' };
            let mistyped = format!("{}{other}{}", &word[..index], &word[index + 1..]);
            for mangled in [&mistyped, &word[..index], &word[index.min(100)..]] {
                assert_eq!(
                    ConnectionMethod::parse(mangled, false),
                    Err(NetError::BadInvitation)
                );
            }
        }
        let newer = word.replace(PREFIX, "wuzi2");
        assert_eq!(
            ConnectionMethod::parse(&newer, false),
            Err(NetError::NewerInvitation)
        );
    }
}
