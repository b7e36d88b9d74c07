//! Localized offers, game terms and network errors.

use super::{Language, Localize, format_clock, message_key, say};
use crate::net::{NetError, RefusalReason};
use crate::play::Effect;
use crate::record::{Record, Seat, printable};
use crate::rules::{ByColor, Coded, Color};

impl Language {
    /// `None` unless the effect is an offer being made, declined or withdrawn.
    pub fn describe_offer_effect(self, effect: &Effect, seats: &ByColor<Seat>) -> Option<String> {
        let (family, color, request) = match effect {
            Effect::Offered(offer) => ("asks", offer.by, offer.kind),
            Effect::Declined(offer) => ("declines", !offer.by, offer.kind),
            Effect::Withdrawn(offer) => ("withdraws", offer.by, offer.kind),
            _ => return None,
        };
        let name = self.player_name(seats, color);
        Some(say!(self, &message_key(family, request.code()), name))
    }

    /// The game, the guest's side and the clock.
    pub fn describe_game_terms(self, game: &Record, side: Option<Color>) -> [String; 3] {
        let mut title = self.rule_and_size_text(game.start.rule(), game.start.size());
        if let Some(opening) = &game.metadata.opening {
            title += &format!(" · {}", self.name("opening", opening.rule()));
        }
        let first = self.name("color", game.end().to_move());
        let sides = match side {
            Some(own) => say!(self, "terms-side", own = self.name("color", own), first),
            None => say!(self, "terms-toss"),
        };
        let clock = match game.metadata.clock {
            Some(clock) => {
                let (total, seconds) = (format_clock(clock.total), clock.increment.as_secs_f64());
                let terms = say!(self, "terms-clock", total, seconds);
                match game.metadata.clock_details.white_total.map(format_clock) {
                    Some(total) => say!(self, "terms-own-clock", terms, total),
                    None => terms,
                }
            }
            None => say!(self, "terms-no-clock"),
        };
        [title, sides, clock]
    }
}

impl Localize for NetError {
    fn localize(&self, language: Language) -> String {
        let about = |key, text: &str| {
            let text: String = printable(text).chars().take(100).collect();
            say!(language, key, text)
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
            Self::Discovery(cause) => return about("cannot-discover", cause),
            Self::BadRelay(text) => return about("bad-relay", text),
            Self::OtherVersion(version) => return about("other-version", &version.to_string()),
            Self::BadInvitation => "invalid-invitation",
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
