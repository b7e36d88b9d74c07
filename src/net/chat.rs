//! What the players say to each other.

use super::Role;
use crate::record::printable;

/// In characters.
pub(crate) const MAX_CHAT_CHARS: usize = 300;
/// For each side.
const MAX_CHAT_MESSAGES: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChatMessage {
    pub by: Role,
    pub text: String,
}

#[derive(Default)]
pub(super) struct ChatLog(pub Vec<ChatMessage>);

impl ChatLog {
    pub fn sent_by(&self, role: Role) -> impl Iterator<Item = &ChatMessage> {
        self.0.iter().filter(move |message| message.by == role)
    }

    /// `text` as it will be shown, unless that side has said all that it may.
    pub fn sanitize(&self, by: Role, text: &str) -> Option<ChatMessage> {
        let text = printable(text)
            .trim()
            .chars()
            .take(MAX_CHAT_CHARS)
            .collect();
        (self.sent_by(by).count() < MAX_CHAT_MESSAGES).then_some(ChatMessage { by, text })
    }
}
