//! Offers, terms and faults in words.

use super::{Language, Localize, say};
use crate::net::{NetError, RefusalReason};
use crate::play::Effect;
use crate::record::{Record, Seat, printable};
use crate::rules::{ByColor, Coded, Color};

impl Language {
    /// What has become of an offer, if that is what the effect is about.
    pub fn describe_offer(self, effect: &Effect, seats: &ByColor<Seat>) -> Option<String> {
        let (family, color, request) = match effect {
            Effect::Offered(offer) => ("asks", offer.by, offer.kind),
            Effect::Declined(offer) => ("declines", !offer.by, offer.kind),
            Effect::Withdrawn(offer) => ("withdraws", offer.by, offer.kind),
            _ => return None,
        };
        Some(say!(
            self,
            &[family, request.code()].join("-"),
            name = self.player_name(seats, color)
        ))
    }

    /// The game, the guest's side and the clock.
    pub fn describe_terms(self, game: &Record, side: Option<Color>) -> [String; 3] {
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
        let clock = match game.metadata.clock {
            Some(clock) => say!(
                self,
                "terms-clock",
                total = super::format_clock(clock.total),
                seconds = clock.increment.as_secs_f64()
            ),
            None => say!(self, "terms-no-clock"),
        };
        let opening = game
            .metadata
            .opening
            .as_ref()
            .map(|opening| format!(" · {}", self.name("opening", opening.rule())));
        [
            self.game_name(game.start.rule(), game.start.size()) + &opening.unwrap_or_default(),
            sides,
            clock,
        ]
    }
}

impl Localize for NetError {
    fn localize(&self, language: Language) -> String {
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
            Self::ConnectionRefused(text) => return about("nobody-there", text),
            Self::Unreachable(text) => return about("unreachable", text),
            Self::PortInUse(port) => return about("port-in-use", &port.to_string()),
            Self::CannotListen(address, cause) => {
                return about("cannot-listen", &format!("{address}: {cause}"));
            }
            Self::Discovery(cause) => return about("cannot-look-around", cause),
            Self::BadRelay(text) => return about("bad-relay", text),
            Self::OtherVersion(version) => return about("other-version", &version.to_string()),
            Self::BadInvitation => "mangled-invitation",
            Self::NewerInvitation => "newer-invitation",
            Self::RelayUnreachable => "no-relay",
            Self::InviterUnreachable => "inviter-unreachable",
            Self::BuiltWithoutInternet => "built-without-internet",
            Self::Refused(RefusalReason::Version) | Self::UnknownGame => "unknown-game",
            Self::Refused(RefusalReason::Secret) => "refused-secret",
            Self::Refused(RefusalReason::Declined) => "refused-declined",
            Self::Refused(RefusalReason::Full) => "refused-full",
            Self::Refused(RefusalReason::Gone) => "refused-gone",
            Self::PeerLeft => "peer-left",
            Self::Closed => "peer-closed",
            Self::TimedOut => "peer-silent",
            Self::BadMessage => "peer-garbage",
            Self::Flood => "peer-flood",
            Self::IllegalAction => "peer-foul",
            Self::Diverged => "peer-diverged",
        };
        say!(language, key)
    }
}
