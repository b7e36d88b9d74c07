//! Lays out the start dialog.

use std::time::Duration;

use iced::widget::{Row, column, container, row, space, text};
use iced::{Center, Element, Fill};

use super::lines::{line, remark};
use super::state::{Message, StartDialog};
use crate::app::dialog::frame::{cancel_or, frame};
use crate::app::look::{Look, Weight, shortened};
use crate::app::paint::{Icon, Sprite};
use crate::record::TimeControl;
use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::gomoku::{SIZES, USUAL_SIZE};
use crate::rules::{Coded, Color, GameKind};
use crate::store::Opponent;
use crate::text::say;

const MINUTES: [u64; 14] = [1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 45, 60, 90, 120];
const INCREMENTS: [u64; 9] = [0, 1, 2, 3, 5, 10, 15, 30, 60];
const USUAL_CLOCK: TimeControl = TimeControl {
    total: Duration::from_secs(600),
    increment: Duration::from_secs(5),
};

impl StartDialog {
    pub(super) fn form(&self, look: Look) -> Element<'_, Message> {
        let shared = self.shared_name(look.language);
        let note = match (&shared, self.suggestion()) {
            (Some(name), _) => look
                .small(say!(
                    look,
                    "same-names",
                    name = shortened(name.as_str(), 16)
                ))
                .color(look.palette.warning),
            _ if self.lacks_an_engine() => look.small(say!(look, "about-engines")),
            (_, Some(skill)) => {
                look.small(say!(look, "suggested", skill = look.name("skill", skill)))
            }
            _ if self.is_joining() => look.small(say!(look, "host-chooses")),
            _ => look.small(
                match self.choices.opening().filter(|_| self.origin.is_none()) {
                    Some(opening) => look.name("about", opening),
                    None => look.name("about", self.choices.rule),
                },
            ),
        };
        let mut lines = column![self.games(look), note].extend(self.players_lines(look));
        if self.shows_more && !self.is_joining() {
            lines = lines.extend(self.more_lines(look));
        }
        let body = lines.spacing(if self.shows_more { 5 } else { 8 });

        let (icon, key) = if self.shows_more {
            (Icon::Up, "less")
        } else {
            (Icon::Down, "more")
        };
        let summary = (!self.shows_more).then(|| look.small(self.summary(look)));
        let face = row![
            look.icon(icon, 16.0, look.palette.ink),
            text(say!(look, key)).size(14),
            summary
        ];
        let face = container(face.spacing(6).align_y(Center))
            .center_y(34)
            .padding([0, 8]);
        let more = look.stop(look.pad(face, Weight::Quiet, None), Some(Message::More));
        let key = if self.choices.opponent == Opponent::Network {
            "go-on"
        } else {
            "start"
        };
        let buttons = row![
            (!self.is_joining()).then_some(more),
            self.is_first.then(|| look.button(
                say!(look, "how-to-play"),
                Weight::Quiet,
                Message::HowToPlay
            )),
            cancel_or(
                say!(look, key),
                Weight::Primary,
                self.is_complete(look.language).then_some(Message::Confirm),
                Message::Close,
                look
            )
        ];
        let title = if self.origin.is_some() {
            "play-from-here"
        } else {
            "new-game"
        };
        frame(say!(look, title), body, buttons, 590.0, look)
    }

    fn games(&self, look: Look) -> Element<'_, Message> {
        let card = |kind: GameKind| {
            let face = row![
                look.picture(
                    Sprite::Emblem(kind),
                    if self.shows_more { 36.0 } else { 42.0 }
                ),
                text(look.name("rule", kind)).size(17)
            ];
            let face = container(face.spacing(10).align_y(Center))
                .center_x(Fill)
                .center_y(if self.shows_more { 46 } else { 54 });
            let weight = if kind == self.choices.rule.kind() && !self.is_joining() {
                Weight::Chosen
            } else {
                Weight::Plain
            };
            look.pad(
                face,
                weight,
                (!self.is_joining() && (self.origin.is_none() || weight == Weight::Chosen))
                    .then_some(Message::Game(kind)),
            )
            .into()
        };
        let games: Vec<_> = GameKind::all().collect();
        let cards = Row::with_children(games.iter().copied().map(card)).spacing(8);
        look.among(cards, &games, self.choices.rule.kind(), Message::Game)
    }

    fn more_lines(&self, look: Look) -> Vec<Element<'_, Message>> {
        let choices = &self.choices;
        let board = if choices.rule.usual_size().is_some() {
            let label = |size| format!("{size}×{size}");
            let step = |size| SIZES.contains(&size).then_some(Message::Size(size));
            let usual = look.segments(
                [USUAL_SIZE, 19].map(|size| (size, label(size))),
                choices.size,
                Message::Size,
            );
            let any = look.stepper(
                say!(look, "lines", count = choices.size),
                step(choices.size - 1),
                step(choices.size + 1),
            );
            line("board", row![usual, any].spacing(8), look)
        } else {
            let starts = [
                (false, say!(look, "normal-start")),
                (true, say!(look, "middle-game")),
            ];
            line(
                "position",
                look.segments(starts, choices.middle_game, Message::MiddleGame),
                look,
            )
        };
        let clock = line("clock", clock(choices.clock, look), look);
        if self.origin.is_some() {
            return vec![clock];
        }
        let rules = choices
            .rule
            .kind()
            .rules()
            .map(|rule| (rule, look.name("variant", rule)));
        let rules = (!choices.rule.is_watermelon()).then(|| {
            line(
                "rule",
                look.segments(rules, choices.rule, Message::Rule),
                look,
            )
        });
        rules
            .into_iter()
            .chain([board, self.opening_line(look), clock])
            .collect()
    }

    fn opening_line(&self, look: Look) -> Element<'_, Message> {
        let choices = &self.choices;
        let colors = [
            (Color::Black, say!(look, "black-first")),
            (Color::White, say!(look, "white-first")),
        ];
        let first = choices
            .opening()
            .is_none()
            .then(|| look.segments(colors, choices.first, Message::First));
        if choices.has_an_engine() {
            return line(
                "first-move",
                remark(say!(look, "engines-start-black"), look),
                look,
            );
        }
        if !choices.allows_an_opening() {
            return line("first-move", row![first], look);
        }
        let rules: Vec<_> = [None]
            .into_iter()
            .chain(OpeningRule::all().map(Some))
            .collect();
        let place = rules
            .iter()
            .position(|&rule| rule == choices.opening)
            .unwrap_or(0);
        let step = |by| Some(Message::Opening(*rules.get(place.checked_add_signed(by)?)?));
        let name = choices.opening.map_or_else(
            || say!(look, "opening-none"),
            |rule| look.name("opening", rule),
        );
        let rest = first.unwrap_or_else(|| space::horizontal().into());
        line(
            "opening",
            row![look.carousel(name, step(-1), step(1)), rest].spacing(8),
            look,
        )
    }

    /// What is folded away, so that it takes nobody by surprise.
    fn summary(&self, look: Look) -> String {
        let choices = &self.choices;
        let parts = [
            (choices.rule != choices.rule.kind().default_rule())
                .then(|| look.name("variant", choices.rule)),
            choices
                .rule
                .usual_size()
                .map(|_| format!("{0}×{0}", choices.size)),
            (choices.middle_game && choices.rule.is_watermelon())
                .then(|| say!(look, "middle-game")),
            choices
                .opening()
                .map(|rule| look.name("opening", rule))
                .or((choices.first() == Color::White).then(|| say!(look, "white-first"))),
            choices.clock.map(|clock| {
                say!(
                    look,
                    "clock-summary",
                    minutes = clock.total.as_secs() / 60,
                    seconds = clock.increment.as_secs()
                )
            }),
        ];
        let settled = if self.origin.is_some() {
            parts.len() - 1
        } else {
            0
        };
        parts
            .into_iter()
            .skip(settled)
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    }
}

fn clock<'a>(clock: Option<TimeControl>, look: Look) -> Element<'a, Message> {
    let switch = [(false, say!(look, "off")), (true, say!(look, "on"))];
    let switch = look.segments(switch, clock.is_some(), |on| {
        Message::Clock(on.then(|| clock.unwrap_or(USUAL_CLOCK)))
    });
    let times = clock.into_iter().flat_map(|clock| {
        let stepper = |label, steps: &[u64], now: u64, set: &dyn Fn(u64) -> TimeControl| {
            let choose = |&step: &u64| Message::Clock(Some(set(step)));
            let (less, more) = (
                steps.iter().rfind(|&&step| step < now),
                steps.iter().find(|&&step| step > now),
            );
            look.stepper(label, less.map(choose), more.map(choose))
        };
        let (minutes, seconds) = (clock.total.as_secs() / 60, clock.increment.as_secs());
        let total = |minutes| TimeControl {
            total: Duration::from_secs(60 * minutes),
            ..clock
        };
        let increment = |seconds| TimeControl {
            increment: Duration::from_secs(seconds),
            ..clock
        };
        [
            stepper(
                say!(look, "minutes", count = minutes),
                &MINUTES,
                minutes,
                &total,
            ),
            stepper(
                say!(look, "increment", count = seconds),
                &INCREMENTS,
                seconds,
                &increment,
            ),
        ]
    });
    row![switch].extend(times).spacing(8).into()
}
