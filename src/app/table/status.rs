//! The status bar: whose turn it is, the last move, and any word on what was just tried.

use iced::widget::text::Wrapping;
use iced::widget::{column, container, row, space};
use iced::{Border, Center, Element, Fill};

use super::aim::Miss;
use super::{Message, Screen};
use crate::app::look::{Look, boxed, edge};
use crate::app::paint::Icon;
use crate::host::{Host, Solver, Stage};
use crate::play::{Effect, Game, Topic};

use crate::text::{Worded, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Missed(Miss),
    /// An offer has been declined or withdrawn.
    Dropped(Effect),
    Crossed,
    TakenBack,
    /// With the file's name.
    Saved(String),
    SetAside,
    Resumed,
}

impl Notice {
    pub(super) fn of(effect: &Effect) -> Option<Self> {
        match effect {
            Effect::Declined(_) | Effect::Withdrawn(_) => Some(Self::Dropped(effect.clone())),
            Effect::TakenBack => Some(Self::TakenBack),
            _ => None,
        }
    }

    fn words(&self, game: &Game, look: Look) -> String {
        match self {
            Self::Missed(Miss::Refused(refusal)) => refusal.words(look.language),
            Self::Missed(Miss::Notation(bad)) => bad.words(look.language),
            Self::Missed(Miss::NothingHeld) => say!(look, "nothing-held"),
            Self::Missed(Miss::Blocked(spot)) => say!(look, "blocked", point = spot.to_string()),
            Self::Dropped(effect) => look
                .language
                .offer(effect, game.mode().seats())
                .unwrap_or_default(),
            Self::Crossed => say!(look, "crossed"),
            Self::TakenBack => say!(look, "taken-back"),
            Self::Saved(file) => say!(look, "saved", file = file.as_str()),
            Self::SetAside => say!(look, "set-aside"),
            Self::Resumed => say!(look, "resumed"),
        }
    }
}

pub fn view<'a>(screen: &'a Screen, host: &Host, look: Look) -> Element<'a, Message> {
    let (game, language, p) = (host.game(), look.language, look.palette);
    let table = game.table();
    let (side, state) = match table.outcome() {
        Some(outcome) => (
            outcome.winner(),
            language.headline(outcome, game.mode().seats()),
        ),
        None => (Some(table.to_move()), language.turn(table.to_move())),
    };
    let is_warning = matches!(screen.notice, Some(Notice::Missed(_) | Notice::Crossed));
    let line = |words: String| look.body(words).size(14).wrapping(Wrapping::None);
    let news = news(screen, game, look).map(|words| {
        let sign = match is_warning {
            true => look.icon(Icon::Warning, 16.0, p.warning),
            false => line("·".into()).color(p.faint).into(),
        };
        row![
            sign,
            line(words).color(if is_warning { p.warning } else { p.faint })
        ]
        .spacing(8)
        .align_y(Center)
    });
    let typed = Some(&screen.aim.typed).filter(|typed| !typed.is_empty());
    let typed = typed.map(|typed| {
        let keys = boxed(line(typed.clone()), p.tint, edge(p.accent, 5.0)).padding([1, 8]);
        row![keys, look.small(say!(look, "enter-to-play"))]
            .spacing(8)
            .align_y(Center)
    });
    let progress = match host.solver().map(Solver::stage) {
        Some(Stage::Solving(share)) => Some(
            row![look.small(say!(look, "solving")), look.gauge(share, 80.0)]
                .spacing(8)
                .align_y(Center),
        ),
        _ => None,
    };
    let told = row![
        side.map(|color| look.stone(color, 16.0)),
        line(state),
        news,
        space::horizontal()
    ];
    let bar = row![
        container(told.spacing(8).align_y(Center)).clip(true),
        typed,
        progress
    ];
    let bar = boxed(
        bar.spacing(12).align_y(Center),
        p.surface,
        Border::default(),
    );
    column![
        look.divider(),
        bar.width(Fill).center_y(30).padding([0, 16])
    ]
    .into()
}

fn news(screen: &Screen, game: &Game, look: Look) -> Option<String> {
    let hint = game.hint().first().map(|line| {
        say!(look, "hint-is", move = line.moves[0].to_string(), score = line.score.words(look.language))
    });
    let waiting = game.question().and_then(|question| match question.topic {
        Topic::Hint => Some(say!(look, "finding-a-hint")),
        Topic::Draw => Some(say!(look, "weighing-the-draw")),
        Topic::Move(_) => None,
    });
    let notice = screen
        .notice
        .as_ref()
        .map(|notice| notice.words(game, look));
    waiting
        .or(notice)
        .or(hint)
        .or_else(|| Some(game.table().last()?.words(look.language)))
}
