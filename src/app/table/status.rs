//! The status bar: whose turn it is, the last move, and any word on what was just tried.

use iced::Element;

use super::{Message, Screen};
use crate::app::board::Miss;
use crate::app::look::{Look, Status};
use crate::host::Host;
use crate::play::{Effect, Game, Topic};

use crate::rules::Color;
use crate::rules::gomoku::opening::Choice;
use crate::text::{Worded, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Missed(Miss),
    /// An offer has been declined or withdrawn.
    Dropped(Effect),
    Chose(Color, Choice),
    Crossed,
    TakenBack,
    Told(String),
    SetAside,
    Resumed,
}

impl Notice {
    pub(super) fn of(effect: &Effect) -> Option<Self> {
        match effect {
            Effect::Declined(_) | Effect::Withdrawn(_) => Some(Self::Dropped(effect.clone())),
            &Effect::Chose(color, choice) => Some(Self::Chose(color, choice)),
            Effect::TakenBack => Some(Self::TakenBack),
            _ => None,
        }
    }

    fn words(&self, game: &Game, look: Look) -> String {
        match self {
            Self::Missed(miss) => miss.words(look.language),
            Self::Dropped(effect) => look
                .language
                .offer(effect, game.mode().seats())
                .unwrap_or_default(),
            &Self::Chose(color, choice) => look.language.chosen(color, choice, game),
            Self::Crossed => say!(look, "crossed"),
            Self::TakenBack => say!(look, "taken-back"),
            Self::Told(words) => words.clone(),
            Self::SetAside => say!(look, "set-aside"),
            Self::Resumed => say!(look, "resumed"),
        }
    }
}

pub fn view<'a>(screen: &'a Screen, host: &Host, look: Look) -> Element<'a, Message> {
    let (game, language) = (host.game(), look.language);
    let table = game.table();
    let (side, state) = match table.outcome() {
        Some(outcome) => (
            outcome.winner(),
            language.headline(outcome, game.mode().seats()),
        ),
        None if game.opening().is_some() => (Some(game.turn()), say!(look, "opening")),
        None => (Some(table.to_move()), language.turn(table.to_move())),
    };
    let is_warning = matches!(screen.notice, Some(Notice::Missed(_) | Notice::Crossed));
    let progress = look.solving(host.solving());
    let news = news(screen, game, look);
    look.status(
        Status {
            side,
            state,
            news,
            is_warning,
            typed: &screen.aim.typed,
        },
        progress,
    )
}

fn news(screen: &Screen, game: &Game, look: Look) -> Option<String> {
    let hint = game.hint().first().filter(|_| !screen.coach.veils_the_hint()).map(|line| {
        say!(look, "hint-is", move = line.moves[0].to_string(), score = line.score.words(look.language))
    });
    let waiting = game.question().and_then(|question| match question.topic {
        Topic::Hint => Some(say!(look, "finding-a-hint")),
        Topic::Draw => Some(say!(look, "weighing-the-draw")),
        Topic::Move(_) | Topic::EngineMove(..) => None,
    });
    let notice = screen
        .notice
        .as_ref()
        .map(|notice| notice.words(game, look));
    waiting
        .or(notice)
        .or(hint)
        .or_else(|| Some(look.name("danger", screen.coach.danger(game)?.0)))
        .or_else(|| Some(game.table().last()?.words(look.language)))
}
