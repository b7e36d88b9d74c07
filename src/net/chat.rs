//! Chat messages and their limits.

use super::Role;
use crate::record::printable;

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
    pub fn messages_from(&self, role: Role) -> impl Iterator<Item = &ChatMessage> {
        self.0.iter().filter(move |message| message.by == role)
    }

    /// Cleans and shortens `text`. `None` if that side has reached its limit of messages.
    pub fn new_message_within_limits(&self, by: Role, text: &str) -> Option<ChatMessage> {
        let text = printable(text);
        let text = text.trim().chars().take(MAX_CHAT_CHARS).collect();
        (self.messages_from(by).count() < MAX_CHAT_MESSAGES).then_some(ChatMessage { by, text })
    }
}
