//! What the window does about the session's reports, apart from what the game screen shows.

use super::action::{Action, Input, Prompt};
use super::layer::Context;
use super::sound::Sound;
use crate::net::News;
use crate::play::Effect;
use crate::session::Report;
use crate::store::FileError;
use crate::text::{Worded, say};

pub fn actions_for(report: Report, context: Context) -> Vec<Action> {
    let language = context.look.language;
    let not_kept = |error: FileError, button, on_confirm| {
        let prompt = Prompt::question(
            ["not-kept-title", "not-kept-text", button],
            "",
            on_confirm,
            language,
        );
        prompt.because(error.words(language))
    };
    let own_role = context.session.duel().map(|duel| duel.pact().role);
    let call_back = |sound| vec![Action::Broadcast(Input::WantedInGame), Action::Sound(sound)];
    let action = match report {
        Report::Happened(Effect::Offered(offer)) if context.game.mode.is_remote(offer.by) => {
            return call_back(Sound::Call);
        }
        Report::Network(News::NewGame) => return call_back(Sound::NewGame),
        Report::Network(News::Tossed(showing)) => Action::Broadcast(Input::Tossed(showing)),
        Report::Network(News::Said(saying)) if own_role != Some(saying.by) => {
            Action::Sound(Sound::Call)
        }
        Report::JoinRequested => Action::Sound(Sound::Call),
        Report::HistoryChanged => Action::Broadcast(Input::HistoryChanged),
        Report::NotSetAside(record, error) => {
            let on_cancel = vec![Action::StartGame(Box::new((*record).into()))];
            Prompt {
                on_cancel,
                ..not_kept(error, "replace-anyway", Vec::new())
            }
            .into()
        }
        Report::Closed(Ok(())) => Action::Exit,
        Report::Closed(Err(error)) => not_kept(error, "quit-anyway", vec![Action::Exit]).into(),
        Report::FileError(error) => Prompt::file_error(&error, language).into(),
        Report::WriterPanicked(error) => {
            Prompt::notice(say!(language, "file-trouble"), error.words(language)).into()
        }
        _ => return Vec::new(),
    };
    vec![action]
}
