//! Lays out the start dialog.

use std::time::Duration;

use iced::widget::{Row, column, container, row, space, text};
use iced::{Center, Element, Fill};

use super::rows::{form_row, placeholder_text};
use super::state::{Message, StartDialog};
use crate::app::dialog::frame::{confirm_buttons, dialog_frame};
use crate::app::paint::{Icon, Sprite};
use crate::app::widgets::{ButtonKind, Ui, ellipsize};
use crate::record::TimeControl;
use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::gomoku::{DEFAULT_SIZE, SIZES};
use crate::rules::{Coded, Color, GameKind};
use crate::store::OpponentKind;
use crate::text::say;

const MINUTES: [u64; 14] = [1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 45, 60, 90, 120];
const INCREMENTS: [u64; 9] = [0, 1, 2, 3, 5, 10, 15, 30, 60];
const DEFAULT_CLOCK: TimeControl = TimeControl {
    total: Duration::from_secs(600),
    increment: Duration::from_secs(5),
};

impl StartDialog {
    pub(super) fn form(&self, look: Ui) -> Element<'_, Message> {
        let shared = self.duplicate_name(look.language);
        let note = match (&shared, self.suggested_skill()) {
            (Some(name), _) => look
                .small(say!(
                    look,
                    "same-names",
                    name = ellipsize(name.as_str(), 16)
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
        let mut lines = column![self.game_picker(look), note].extend(self.player_rows(look));
        if self.shows_more && !self.is_joining() {
            lines = lines.extend(self.more_option_rows(look));
        }
        let body = lines.spacing(if self.shows_more { 5 } else { 8 });

        let (icon, key) = if self.shows_more {
            (Icon::Up, "less")
        } else {
            (Icon::Down, "more")
        };
        let summary = (!self.shows_more).then(|| look.small(self.options_summary(look)));
        let face = row![
            look.icon(icon, 16.0, look.palette.text),
            text(say!(look, key)).size(14),
            summary
        ];
        let face = container(face.spacing(6).align_y(Center))
            .center_y(34)
            .padding([0, 8]);
        let more = look.tab_stop(
            look.mouse_button(face, ButtonKind::Flat, None),
            Some(Message::ToggleMore),
        );
        let key = if self.choices.opponent == OpponentKind::Network {
            "go-on"
        } else {
            "start"
        };
        let buttons = row![
            (!self.is_joining()).then_some(more),
            self.is_new_user.then(|| look.button(
                say!(look, "how-to-play"),
                ButtonKind::Flat,
                Message::HowToPlay
            )),
            confirm_buttons(
                say!(look, key),
                ButtonKind::Primary,
                self.can_start(look.language).then_some(Message::Confirm),
                Message::Close,
                look
            )
        ];
        let title = if self.origin.is_some() {
            "play-from-here"
        } else {
            "new-game"
        };
        dialog_frame(say!(look, title), body, buttons, 590.0, look)
    }

    fn game_picker(&self, look: Ui) -> Element<'_, Message> {
        let card = |kind: GameKind| {
            let face = row![
                look.sprite(
                    Sprite::GameLogo(kind),
                    if self.shows_more { 36.0 } else { 42.0 }
                ),
                text(look.name("rule", kind)).size(17)
            ];
            let face = container(face.spacing(10).align_y(Center))
                .center_x(Fill)
                .center_y(if self.shows_more { 46 } else { 54 });
            let weight = if kind == self.choices.rule.kind() && !self.is_joining() {
                ButtonKind::Selected
            } else {
                ButtonKind::Plain
            };
            look.mouse_button(
                face,
                weight,
                (!self.is_joining() && (self.origin.is_none() || weight == ButtonKind::Selected))
                    .then_some(Message::Game(kind)),
            )
            .into()
        };
        let games: Vec<_> = GameKind::all().collect();
        let cards = Row::with_children(games.iter().copied().map(card)).spacing(8);
        look.with_arrow_choice(cards, &games, self.choices.rule.kind(), Message::Game)
    }

    fn more_option_rows(&self, look: Ui) -> Vec<Element<'_, Message>> {
        let choices = &self.choices;
        let board = if choices.rule.default_size().is_some() {
            let label = |size| format!("{size}×{size}");
            let step = |size| SIZES.contains(&size).then_some(Message::Size(size));
            let usual = look.segmented(
                [DEFAULT_SIZE, 19].map(|size| (size, label(size))),
                choices.size,
                Message::Size,
            );
            let any = look.stepper(
                say!(look, "lines", count = choices.size),
                step(choices.size - 1),
                step(choices.size + 1),
            );
            form_row("board", row![usual, any].spacing(8), look)
        } else {
            let starts = [
                (false, say!(look, "normal-start")),
                (true, say!(look, "middle-game")),
            ];
            form_row(
                "position",
                look.segmented(starts, choices.middle_game, Message::MiddleGame),
                look,
            )
        };
        let clock = form_row("clock", clock_controls(choices.clock, look), look);
        if self.origin.is_some() {
            return vec![clock];
        }
        let rules = choices
            .rule
            .kind()
            .rules()
            .map(|rule| (rule, look.name("variant", rule)));
        let rules = (!choices.rule.is_watermelon()).then(|| {
            form_row(
                "rule",
                look.segmented(rules, choices.rule, Message::Rule),
                look,
            )
        });
        rules
            .into_iter()
            .chain([board, self.opening_row(look), clock])
            .collect()
    }

    fn opening_row(&self, look: Ui) -> Element<'_, Message> {
        let choices = &self.choices;
        let colors = [
            (Color::Black, say!(look, "black-first")),
            (Color::White, say!(look, "white-first")),
        ];
        let first = choices
            .opening()
            .is_none()
            .then(|| look.segmented(colors, choices.first, Message::First));
        if choices.has_engine() {
            return form_row(
                "first-move",
                placeholder_text(say!(look, "engines-start-black"), look),
                look,
            );
        }
        if !choices.allows_opening() {
            return form_row("first-move", row![first], look);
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
        form_row(
            "opening",
            row![look.carousel(name, step(-1), step(1)), rest].spacing(8),
            look,
        )
    }

    /// What is folded away, so that it takes nobody by surprise.
    fn options_summary(&self, look: Ui) -> String {
        let choices = &self.choices;
        let parts = [
            (choices.rule != choices.rule.kind().default_rule())
                .then(|| look.name("variant", choices.rule)),
            choices
                .rule
                .default_size()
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

fn clock_controls<'a>(clock: Option<TimeControl>, look: Ui) -> Element<'a, Message> {
    let switch = [(false, say!(look, "off")), (true, say!(look, "on"))];
    let switch = look.segmented(switch, clock.is_some(), |on| {
        Message::Clock(on.then(|| clock.unwrap_or(DEFAULT_CLOCK)))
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
