//! The sounds, prompts and broadcasts that follow from the session's events.

use super::action::{Action, LayerInput, Prompt};
use super::layer::AppContext;
use super::sound::Sound;
use crate::net::NetEvent;
use crate::play::Effect;
use crate::session::SessionEvent;
use crate::store::FileError;
use crate::text::{Localize, say};

pub fn actions_for_session_event(event: SessionEvent, context: AppContext) -> Vec<Action> {
    let language = context.ui.language;
    let not_kept = |error: FileError, button, on_confirm| {
        let keys = ["not-kept-title", "not-kept-text", button];
        Prompt::confirmation(keys, "", on_confirm, language).with_cause(error.localize(language))
    };
    let own_role = context
        .session
        .net_game()
        .map(|net_game| net_game.agreement().role);
    let opponent_waiting = Action::Broadcast(LayerInput::OpponentWaiting);
    let action = match event {
        SessionEvent::Game(Effect::Offered(offer))
            if context.game.mode.is_remote_side(offer.by) =>
        {
            return vec![opponent_waiting, Action::Sound(Sound::Attention)];
        }
        SessionEvent::Network(NetEvent::NewGame) => {
            return vec![opponent_waiting, Action::Sound(Sound::NewGame)];
        }
        SessionEvent::Network(NetEvent::Tossed(toss)) => {
            Action::Broadcast(LayerInput::TossResult(toss))
        }
        SessionEvent::Network(NetEvent::Chat(chat)) if own_role != Some(chat.by) => {
            Action::Sound(Sound::Attention)
        }
        SessionEvent::JoinRequested => Action::Sound(Sound::Attention),
        SessionEvent::HistoryChanged => Action::Broadcast(LayerInput::HistoryChanged),
        SessionEvent::CannotKeep(record, error) => {
            let mut prompt = not_kept(error, "replace-anyway", Vec::new());
            prompt.on_cancel = vec![Action::StartGame(Box::new((*record).into()))];
            prompt.into()
        }
        SessionEvent::Closed(Ok(())) => Action::Exit,
        SessionEvent::Closed(Err(error)) => {
            not_kept(error, "quit-anyway", vec![Action::Exit]).into()
        }
        SessionEvent::FileError(error) => Prompt::file_error(&error, language).into(),
        SessionEvent::WriterPanicked(error) => {
            Prompt::notice(say!(language, "file-trouble"), error.localize(language)).into()
        }
        _ => return Vec::new(),
    };
    vec![action]
}
