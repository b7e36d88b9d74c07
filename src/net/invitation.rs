//! One word that tells a guest where the host is, and lets them in.

use std::fmt;
use std::net::SocketAddr;

use data_encoding::BASE32_NOPAD;

use super::{Fault, Key};

/// Its digit is the version. Letters and digits alone survive every messenger.
const PREFIX: &str = "wuzi1";
const CHECKSUM: usize = 4;
/// No host's name is longer.
const LONGEST_NAME: usize = 63;
const MOST_ADDRESSES: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Invitation {
    /// The host's public key.
    pub host: Key,
    pub secret: Key,
    pub relay: Option<String>,
    pub addresses: Vec<SocketAddr>,
}

impl Invitation {
    /// Whether this is an invitation, whole or not, rather than an address.
    pub fn is_meant(text: &str) -> bool {
        text.split(|c: char| !c.is_ascii_alphanumeric())
            .any(|word| word.len() > LONGEST_NAME)
            || (text.trim().to_lowercase().starts_with(PREFIX)
                && text.len() > 20
                && !text.contains(['.', ':']))
    }

    /// Words around it, and line breaks in it, do no harm.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let text = text.to_ascii_lowercase();
        let Some((_, rest)) = text.split_once(PREFIX) else {
            let is_newer =
                ('2'..='9').any(|digit| text.contains(&PREFIX.replace('1', &digit.to_string())));
            return Err(if is_newer {
                Fault::NewerInvitation
            } else {
                Fault::MangledInvitation
            });
        };
        let mut letters = String::new();
        let mut pieces = rest.split(|c: char| !c.is_ascii_alphanumeric()).take(100);
        let whole = pieces.find_map(|piece| {
            letters += &piece.to_ascii_uppercase();
            Self::decode(&letters)
        });
        whole.ok_or(Fault::MangledInvitation)
    }

    fn decode(letters: &str) -> Option<Self> {
        let bytes = BASE32_NOPAD.decode(letters.as_bytes()).ok()?;
        let (body, checksum) = bytes.split_last_chunk::<CHECKSUM>()?;
        Key::hash(body).0.starts_with(checksum).then_some(())?;
        let (host, body) = body.split_first_chunk()?;
        let (secret, places) = body.split_first_chunk()?;
        let mut places = str::from_utf8(places).ok()?.split(' ');
        Some(Self {
            host: Key(*host),
            secret: Key(*secret),
            relay: places
                .next()
                .filter(|relay| !relay.is_empty())
                .map(Into::into),
            addresses: places
                .take(MOST_ADDRESSES)
                .map(|place| place.parse().ok())
                .collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut places = self.relay.clone().unwrap_or_default();
        places.extend(
            self.addresses
                .iter()
                .take(MOST_ADDRESSES)
                .map(|address| format!(" {address}")),
        );
        let mut bytes = [&self.host.0, &self.secret.0, places.as_bytes()].concat();
        bytes.extend(&Key::hash(&bytes).0[..CHECKSUM]);
        write!(
            f,
            "{PREFIX}{}",
            BASE32_NOPAD.encode(&bytes).to_ascii_lowercase()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::Route;

    fn invitation() -> Invitation {
        Invitation {
            host: Key::hash("host"),
            secret: Key::hash("secret"),
            relay: Some("https://relay.example/".into()),
            addresses: vec![
                "192.0.2.1:7".parse().unwrap(),
                "[2001:db8::1]:8".parse().unwrap(),
            ],
        }
    }

    #[test]
    fn an_invitation_survives_a_messenger() {
        let word = invitation().to_string();
        let (start, end) = word.split_at(70);
        for pasted in [
            word.to_uppercase(),
            format!("来下棋：“{word}”, see you"),
            format!("> {start}\r\n> {end}\n"),
        ] {
            assert!(Invitation::is_meant(&pasted));
            assert_eq!(Invitation::parse(&pasted), Ok(invitation()));
        }
    }

    #[test]
    fn any_slip_or_cut_is_noticed() {
        let word = invitation().to_string();
        for place in 21..word.len() {
            let other = if word[place..].starts_with('a') {
                'q'
            } else {
                'a'
            };
            let slipped = format!("{}{other}{}", &word[..place], &word[place + 1..]);
            for mangled in [&slipped, &word[..place], &word[place.min(100)..]] {
                assert_eq!(Route::to(mangled, false), Err(Fault::MangledInvitation));
            }
        }
        assert_eq!(
            Route::to(&word.replace(PREFIX, "wuzi2"), false),
            Err(Fault::NewerInvitation)
        );
    }
}
