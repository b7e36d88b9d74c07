//! Offers, terms and faults in words.

use super::{Language, Worded, say};
use crate::net::{Fault, Why};
use crate::play::Effect;
use crate::record::{Record, Seat, printable};
use crate::rules::{ByColor, Coded, Color};

impl Language {
    /// What has become of an offer, if that is what the effect is about.
    pub fn offer(self, effect: &Effect, seats: &ByColor<Seat>) -> Option<String> {
        let (family, color, request) = match effect {
            Effect::Offered(offer) => ("asks", offer.by, offer.request),
            Effect::Declined(offer) => ("declines", !offer.by, offer.request),
            Effect::Withdrawn(offer) => ("withdraws", offer.by, offer.request),
            _ => return None,
        };
        Some(say!(
            self,
            &[family, request.code()].join("-"),
            name = self.player(seats, color)
        ))
    }

    /// The game, the guest's side and the clock.
    pub fn terms(self, game: &Record, side: Option<Color>) -> [String; 3] {
        let first = self.name("color", game.end().to_move());
        let sides = match side {
            Some(own) => say!(
                self,
                "terms-side",
                own = self.name("color", own),
                first = first
            ),
            None => say!(self, "terms-toss"),
        };
        let clock = match game.heading.clock {
            Some(clock) => say!(
                self,
                "terms-clock",
                total = super::clock(clock.total),
                seconds = clock.increment.as_secs_f64()
            ),
            None => say!(self, "terms-no-clock"),
        };
        let opening = game
            .heading
            .opening
            .as_ref()
            .map(|opening| format!(" · {}", self.name("opening", opening.rule())));
        [
            self.game(game.start.rule(), game.start.size()) + &opening.unwrap_or_default(),
            sides,
            clock,
        ]
    }
}

impl Worded for Fault {
    fn words(&self, language: Language) -> String {
        let about = |key, text: &str| {
            say!(
                language,
                key,
                text = printable(text).chars().take(100).collect::<String>()
            )
        };
        let key = match self {
            Self::BadAddress(text) => return about("bad-address", text),
            Self::UnknownHost(text) => return about("unknown-host", text),
            Self::NobodyThere(text) => return about("nobody-there", text),
            Self::Unreachable(text) => return about("unreachable", text),
            Self::PortInUse(port) => return about("port-in-use", &port.to_string()),
            Self::CannotListen(address, cause) => {
                return about("cannot-listen", &format!("{address}: {cause}"));
            }
            Self::CannotLookAround(cause) => return about("cannot-look-around", cause),
            Self::BadRelay(text) => return about("bad-relay", text),
            Self::Version(version) => return about("other-version", &version.to_string()),
            Self::MangledInvitation => "mangled-invitation",
            Self::NewerInvitation => "newer-invitation",
            Self::NoRelay => "no-relay",
            Self::InviterUnreachable => "inviter-unreachable",
            Self::BuiltWithoutInternet => "built-without-internet",
            Self::Refused(Why::Version) | Self::UnknownGame => "unknown-game",
            Self::Refused(Why::Secret) => "refused-secret",
            Self::Refused(Why::Declined) => "refused-declined",
            Self::Refused(Why::Full) => "refused-full",
            Self::Refused(Why::Gone) => "refused-gone",
            Self::Left => "peer-left",
            Self::Closed => "peer-closed",
            Self::Silence => "peer-silent",
            Self::Garbage => "peer-garbage",
            Self::Flood => "peer-flood",
            Self::Foul => "peer-foul",
            Self::Diverged => "peer-diverged",
        };
        say!(language, key)
    }
}
