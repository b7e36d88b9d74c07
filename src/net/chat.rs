//! What the players say to each other.

use super::Role;
use crate::record::printable;

/// In characters.
pub(crate) const LONGEST_SAYING: usize = 300;
/// For each side.
const MOST_SAYINGS: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Saying {
    pub by: Role,
    pub text: String,
}

#[derive(Default)]
pub(super) struct Chat(pub Vec<Saying>);

impl Chat {
    pub fn by(&self, role: Role) -> impl Iterator<Item = &Saying> {
        self.0.iter().filter(move |saying| saying.by == role)
    }

    /// `text` as it will be shown, unless that side has said all that it may.
    pub fn vet(&self, by: Role, text: &str) -> Option<Saying> {
        let text = printable(text)
            .trim()
            .chars()
            .take(LONGEST_SAYING)
            .collect();
        (self.by(by).count() < MOST_SAYINGS).then_some(Saying { by, text })
    }
}
