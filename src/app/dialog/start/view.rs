//! Lays out the start dialog.

use std::time::Duration;

use iced::widget::{Row, Text, column, container, row, space, text};
use iced::{Center, Element, Fill};

use super::rows::{FormRow, control_placeholder, form_row};
use super::state::{Message, StartDialog};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::paint::{Icon, SpriteKind};
use crate::app::widgets::ButtonKind::{Flat, Plain, Primary, Selected};
use crate::app::widgets::{Ui, adjacent_steps};
use crate::record::TimeControl;
use crate::rules::gomoku::NamedOpening;
use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::gomoku::{DEFAULT_SIZE, SIZES};
use crate::rules::{Coded, Color, GameKind};
use crate::store::OpponentKind;
use crate::text::{Localize, say};

const MINUTES: [u64; 14] = [1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 45, 60, 90, 120];
const INCREMENTS: [u64; 9] = [0, 1, 2, 3, 5, 10, 15, 30, 60];
const DEFAULT_CLOCK: TimeControl = TimeControl {
    total: Duration::from_secs(600),
    increment: Duration::from_secs(5),
};

impl StartDialog {
    pub(super) fn form(&self, context: AppContext) -> Element<'_, Message> {
        let ui = context.ui;
        let mut body =
            column![self.game_picker(ui), self.advice_line(ui)].extend(self.player_rows(context));
        if self.shows_more && !self.is_joining() {
            let rows = self.more_option_rows(ui).into_iter();
            body = body.extend(rows.map(|row| form_row(row, ui)));
        } else if self.is_new_user && context.is_missing_from_menu {
            let add = Message::Command(Command::AddToDesktopMenu);
            let offer = row![
                ui.small(say!(ui, "not-in-menu")).width(Fill),
                ui.plain_button("add-to-menu", add)
            ];
            body = body.push(offer.spacing(8).align_y(Center));
        }
        let body = body.spacing(if self.shows_more { 4 } else { 8 });

        let how_to_play = ui.button(
            say!(ui, "how-to-play"),
            Flat,
            Message::Command(Command::HowToPlay),
        );
        let is_network = self.choices.opponent == OpponentKind::Network;
        let label = say!(ui, if is_network { "go-on" } else { "start" });
        let confirm = self.can_start(ui.language).then_some(Message::Confirm);
        let confirm = ui.button(label, Primary, confirm);
        let buttons = row![
            (!self.is_joining()).then(|| self.more_options_button(ui)),
            self.is_new_user.then_some(how_to_play),
            ui.cancel_button_row(Message::Close).push(confirm)
        ];
        let is_new = self.origin.is_none();
        let title = if is_new { "new-game" } else { "play-from-here" };
        ui.dialog(say!(ui, title), ui.dialog_scroll_area(body), buttons, 660.0)
    }

    /// The line under the game picker: a warning, a suggested skill, or a summary of the rule.
    fn advice_line(&self, ui: Ui) -> Text<'_> {
        if let Some(warning) = self.reason_not_to_start(ui.language) {
            return ui.small(warning).color(ui.palette.warning);
        }
        ui.small(
            match (self.suggested_skill(), self.choices.opening_rule()) {
                _ if self.lacks_an_engine() => say!(ui, "about-engines"),
                (_, None) if self.has_opening_unfit_for_engines() => say!(ui, "engines-only-swap2"),
                (Some(skill), _) => say!(ui, "suggested", skill = ui.name("skill", skill)),
                _ if self.is_joining() => say!(ui, "host-chooses"),
                (_, Some(opening)) if self.origin.is_none() => ui.name("about", opening),
                _ => ui.name("about", self.choices.rule),
            },
        )
    }

    fn more_options_button(&self, ui: Ui) -> Element<'_, Message> {
        let (icon, key, summary) = match self.shows_more {
            true => (Icon::Up, "less", None),
            false => (Icon::Down, "more", Some(ui.small(self.options_summary(ui)))),
        };
        let icon = ui.icon(icon, 16.0, ui.palette.text);
        let content = row![icon, text(say!(ui, key)).size(14), summary].spacing(6);
        let content = container(content.align_y(Center))
            .center_y(34)
            .padding([0, 8]);
        ui.row_button(content, Message::ToggleMore)
    }

    fn game_picker(&self, ui: Ui) -> Element<'_, Message> {
        let (logo_size, height) = if self.shows_more {
            (34.0, 44)
        } else {
            (42.0, 54)
        };
        let card = |game: GameKind| {
            let logo = ui.sprite(SpriteKind::GameLogo(game), logo_size);
            let content = row![logo, text(ui.name("rule", game)).size(17)].spacing(10);
            let content = container(content.align_y(Center)).center_x(Fill);
            let is_chosen = game == self.choices.rule.kind() && !self.is_joining();
            let is_enabled = is_chosen || (!self.is_joining() && self.origin.is_none());
            let kind = if is_chosen { Selected } else { Plain };
            let message = is_enabled.then_some(Message::Game(game));
            ui.unfocusable_button(content.center_y(height), kind, message)
                .into()
        };
        let games: Vec<_> = GameKind::all().collect();
        let cards = Row::with_children(games.iter().copied().map(card)).spacing(8);
        ui.with_arrow_key_selection(cards, &games, self.choices.rule.kind(), Message::Game)
    }

    fn more_option_rows(&self, ui: Ui) -> Vec<FormRow<'_>> {
        let choices = &self.choices;
        let mut rows = Vec::new();
        if self.origin.is_none() {
            if choices.rule.is_watermelon() {
                let starts = [(false, "normal-start"), (true, "middle-game")];
                let starts = starts.map(|(value, key)| (value, say!(ui, key)));
                let starts = ui.segmented_control(starts, choices.middle_game, Message::MiddleGame);
                rows.push(("position", starts));
            } else {
                let rules = choices.rule.kind().rules();
                let rules = rules.map(|rule| (rule, ui.name("variant", rule)));
                rows.push((
                    "rule",
                    ui.segmented_control(rules, choices.rule, Message::Rule),
                ));
                rows.push(("board", board_size_picker(choices.size, ui)));
            }
            rows.push(self.opening_row(ui));
        }
        rows.push(("clock", clock_controls(choices.clock, ui)));
        if let Some(clock) = choices.clock {
            rows.push((
                "opponent-clock",
                opponent_time(clock, choices.opponent_total, ui),
            ));
        }
        rows
    }

    fn opening_row(&self, ui: Ui) -> FormRow<'_> {
        let choices = &self.choices;
        let colors = [(Color::Black, "black-first"), (Color::White, "white-first")];
        let colors = colors.map(|(color, key)| (color, say!(ui, key)));
        let first = choices
            .opening_rule()
            .is_none()
            .then(|| match choices.has_external_engine() {
                true => control_placeholder("engines-start-black", ui),
                false => ui.segmented_control(colors, choices.first, Message::First),
            });
        let allowed = OpeningRule::all().filter(|&rule| choices.allows_opening(rule));
        let rules = Vec::from_iter([None].into_iter().chain(allowed.map(Some)));
        if rules.len() == 1 {
            return ("first-move", row![first].into());
        }
        let name = match choices.opening_rule() {
            Some(rule) => ui.name("opening", rule),
            None => say!(ui, "opening-none"),
        };
        let picker = ui.carousel(name, &rules, &choices.opening_rule(), Message::Opening);
        let rest = match first {
            Some(first) => first,
            None if self.offers_named_openings() => self.named_opening_picker(ui),
            None => space::horizontal().into(),
        };
        ("opening", row![picker, rest].spacing(8).into())
    }

    fn named_opening_picker(&self, ui: Ui) -> Element<'_, Message> {
        let all = Vec::from_iter([None].into_iter().chain(NamedOpening::all().map(Some)));
        let name = match self.named_opening {
            Some(named) => named.localize(ui.language),
            None => say!(ui, "any-named-opening"),
        };
        ui.carousel(name, &all, &self.named_opening, Message::NamedOpening)
    }

    /// Lists the collapsed options, so that none of them surprises the user.
    fn options_summary(&self, ui: Ui) -> String {
        let (choices, rule) = (&self.choices, self.choices.rule);
        let mut parts = Vec::new();
        if self.origin.is_none() {
            if rule != rule.kind().default_rule() {
                parts.push(ui.name("variant", rule));
            }
            if !rule.is_watermelon() {
                parts.push(format!("{0}×{0}", choices.size));
            } else if choices.middle_game {
                parts.push(say!(ui, "middle-game"));
            }
            if let Some(opening) = choices.opening_rule() {
                parts.push(ui.name("opening", opening));
                parts.extend(self.named_opening.map(|named| named.to_string()));
            } else if choices.first_to_move() == Color::White {
                parts.push(say!(ui, "white-first"));
            }
        }
        if let Some(clock) = choices.clock {
            let (minutes, seconds) = (clock.total.as_secs() / 60, clock.increment.as_secs());
            parts.push(say!(
                ui,
                "clock-summary",
                minutes = minutes,
                seconds = seconds
            ));
            let other = choices.opponent_total.map(|total| total.as_secs() / 60);
            parts.extend(other.map(|minutes| say!(ui, "opponent-clock-summary", minutes)));
        }
        parts.join(" · ")
    }
}

fn board_size_picker<'a>(size: u8, ui: Ui) -> Element<'a, Message> {
    let usual = [DEFAULT_SIZE, 19].map(|size| (size, format!("{size}×{size}")));
    let usual = ui.segmented_control(usual, size, Message::Size);
    let steps = [size - 1, size + 1].map(|size| SIZES.contains(&size).then_some(size));
    let any = ui.stepper(say!(ui, "lines", count = size), steps, Message::Size);
    row![usual, any].spacing(8).into()
}

fn clock_controls<'a>(clock: Option<TimeControl>, ui: Ui) -> Element<'a, Message> {
    let switch = [(false, say!(ui, "off")), (true, say!(ui, "on"))];
    let switch = ui.segmented_control(switch, clock.is_some(), |on| {
        Message::Clock(on.then(|| clock.unwrap_or(DEFAULT_CLOCK)))
    });
    let Some(TimeControl { total, increment }) = clock else {
        return row![switch].into();
    };
    let stepper = |key, steps, value: u64, set: &dyn Fn(u64) -> Message| {
        let steps = adjacent_steps(steps, value);
        ui.stepper(say!(ui, key, count = value), steps, set)
    };
    let set = |total, increment| Message::Clock(Some(TimeControl { total, increment }));
    let set_minutes = |minutes| set(Duration::from_secs(60 * minutes), increment);
    let set_seconds = |seconds| set(total, Duration::from_secs(seconds));
    let minutes = stepper("minutes", &MINUTES[..], total.as_secs() / 60, &set_minutes);
    let seconds = stepper("increment", &INCREMENTS, increment.as_secs(), &set_seconds);
    row![switch, minutes, seconds].spacing(8).into()
}

fn opponent_time<'a>(clock: TimeControl, total: Option<Duration>, ui: Ui) -> Element<'a, Message> {
    let minutes = total.unwrap_or(clock.total).as_secs() / 60;
    let label = match total {
        Some(_) => say!(ui, "minutes", count = minutes),
        None => say!(ui, "same-time"),
    };
    ui.stepper(label, adjacent_steps(&MINUTES, minutes), |minutes| {
        let total = Duration::from_secs(60 * minutes);
        Message::OpponentTotal((total != clock.total).then_some(total))
    })
}
