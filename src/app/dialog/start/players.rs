//! The rows of the start dialog that choose the players.

use iced::widget::{container, row};
use iced::{Center, Element, Fill};

use super::rows::{control_placeholder, form_row};
use super::state::{Message, StartDialog};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::player_picker;
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::{Ui, ellipsize};
use crate::record::{Seat, Skill};
use crate::rules::{Coded, Color};
use crate::store::{ConnectMode, OpponentKind, SideChoice, Switch};
use crate::text::say;

impl StartDialog {
    pub(super) fn player_rows(&self, context: AppContext) -> Vec<Element<'_, Message>> {
        let (ui, choices) = (context.ui, &self.choices);
        let opponents = OpponentKind::available_for_rule(choices.rule);
        let opponents = opponents.map(|opponent| (opponent, ui.name("opponent", opponent)));
        let opponents = ui.segmented_control(opponents, choices.opponent, Message::Opponent);
        let picker = |slot| player_picker::view(slot, context).map(Message::Command);
        let first = (choices.opponent != OpponentKind::Watch).then(|| ("column-player", picker(0)));
        let rows = first.into_iter().chain([("opponent", opponents)]);
        let mut rows = Vec::from_iter(rows.map(|row| form_row(row, ui)));
        let details = match choices.opponent {
            OpponentKind::Computer => ("skill", self.skill_picker(context)),
            OpponentKind::Person => ("second-player", picker(1)),
            OpponentKind::Network => {
                let modes = ConnectMode::all().map(|mode| (mode, ui.name("connect", mode)));
                let modes = ui.segmented_control(modes, choices.connect_mode, Message::ConnectMode);
                ("connection", modes)
            }
            OpponentKind::Engine => ("opponent-engine", self.engine_picker(ui)),
            OpponentKind::Watch => {
                return rows
                    .into_iter()
                    .chain(self.watched_player_rows(ui))
                    .collect();
            }
        };
        rows.push(form_row(details, ui));
        let starts = SideChoice::decides_who_starts(choices.rule);
        let key = if starts { "who-starts" } else { "who-is-black" };
        rows.push(form_row((key, self.side_picker(ui)), ui));
        rows
    }

    fn skill_picker(&self, context: AppContext) -> Element<'_, Message> {
        let (ui, offered, chosen) = (
            context.ui,
            Skill::available(self.choices.rule),
            self.choices.skill(),
        );
        let number = offered.iter().take_while(|&&skill| skill <= chosen).count();
        let label = say!(
            ui,
            "skill-of",
            skill = ui.name("skill", chosen),
            number,
            all = offered.len()
        );
        let toggle = Message::Command(Command::Toggle(Switch::Coach));
        let coach = ui.checkbox(
            say!(ui, "with-coach"),
            context.settings.is_on(Switch::Coach),
            toggle,
        );
        let coach = ui.with_tooltip(coach, say!(ui, "about-coach"));
        row![ui.carousel(label, offered, &chosen, Message::Skill), coach]
            .spacing(8)
            .align_y(Center)
            .into()
    }

    fn engine_picker(&self, ui: Ui) -> Element<'_, Message> {
        let chosen = self.choices.engine.as_ref().map(|name| {
            let label = ellipsize(name.as_str(), 24);
            ui.carousel(label, &self.engines, name, Message::Engine)
        });
        let kind = if chosen.is_some() { Plain } else { Primary };
        let add = ui.button(say!(ui, "add-engine"), kind, Message::AddEngine);
        row![chosen, add].spacing(8).into()
    }

    fn watched_player_rows(&self, ui: Ui) -> Vec<Element<'_, Message>> {
        let players = self.available_computer_players();
        let side = |(side, key): (usize, _)| {
            let seat = &self.choices.watched[side];
            let skill = seat.skill().map(|skill| ui.name("skill", skill));
            let name = skill.unwrap_or_else(|| seat_label(seat, ui));
            let picker = ui.carousel(name, &players, seat, |seat| Message::Watched(side, seat));
            form_row((key, picker), ui)
        };
        // Where the choice is about who starts, the player who starts comes first.
        let (rule, mut keys) = (self.choices.rule, ["color-black", "color-white"]);
        if SideChoice::decides_who_starts(rule) && self.choices.first_to_move() == Color::White {
            keys.reverse();
        }
        let add = ui.plain_button("add-engine", Message::AddEngine);
        let add = (!rule.is_watermelon()).then(|| container(add).align_right(Fill).into());
        keys.into_iter().enumerate().map(side).chain(add).collect()
    }

    fn side_picker(&self, ui: Ui) -> Element<'_, Message> {
        if self.is_joining() {
            return control_placeholder("you-will-see", ui);
        }
        let [first, second] = self.players(ui.language);
        let words = |sides| match sides {
            SideChoice::FirstPlayer => seat_label(&first, ui),
            SideChoice::Opponent if self.lacks_an_engine() => say!(ui, "opponent-engine"),
            SideChoice::Opponent => seat_label(&second, ui),
            SideChoice::Random => say!(ui, "by-lot"),
            SideChoice::Toss => say!(ui, "toss"),
        };
        let offered = SideChoice::available(self.choices.rule).map(|sides| (sides, words(sides)));
        ui.segmented_control(offered, self.choices.side_choice(), Message::Sides)
    }
}

fn seat_label(seat: &Seat, ui: Ui) -> String {
    match seat {
        Seat::Person(Some(name)) | Seat::Engine(name) => ellipsize(name.as_str(), 16),
        Seat::Person(None) => say!(ui, "guest"),
        Seat::Computer { .. } => say!(ui, "computer"),
    }
}
