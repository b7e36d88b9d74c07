//! The rows of the start dialog that choose the players.

use iced::widget::{container, row};
use iced::{Center, Element, Fill};

use super::rows::{control_placeholder, form_row};
use super::state::{Message, StartDialog};
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::{Ui, ellipsize};
use crate::record::{Seat, Skill};
use crate::rules::{Coded, Color};
use crate::store::{ConnectMode, OpponentKind, SideChoice};
use crate::text::say;

/// With more skills than this, the names do not fit side by side, and numbers are shown.
const MAX_NAMED_SKILLS: usize = 4;

impl StartDialog {
    pub(super) fn player_rows(&self, ui: Ui) -> Vec<Element<'_, Message>> {
        let choices = &self.choices;
        let opponents = OpponentKind::available_for_rule(choices.rule);
        let opponents = opponents.map(|opponent| (opponent, ui.name("opponent", opponent)));
        let opponents = ui.segmented_control(opponents, choices.opponent, Message::Opponent);
        let mut rows = vec![form_row(("opponent", opponents), ui)];
        let field = |player: usize| {
            let default = ui.language.default_player_names()[player].to_string();
            let typed = self.names[player].as_ref().unwrap_or(&default);
            ui.text_field(&default, typed, move |name| Message::Name(player, name))
        };
        let details = match choices.opponent {
            OpponentKind::Computer => ("skill", self.skill_picker(ui)),
            OpponentKind::Person => ("names", row![field(0), field(1)].spacing(8).into()),
            OpponentKind::Network => {
                let modes = ConnectMode::all().map(|mode| (mode, ui.name("venture", mode)));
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
        if choices.opponent != OpponentKind::Person {
            rows.push(form_row(("your-name", field(0).into()), ui));
        }
        let starts = SideChoice::decides_who_starts(choices.rule);
        let key = if starts { "who-starts" } else { "who-is-black" };
        rows.push(form_row((key, self.side_picker(ui)), ui));
        rows
    }

    fn skill_picker(&self, ui: Ui) -> Element<'_, Message> {
        let (offered, chosen) = (Skill::available(self.choices.rule), self.choices.skill());
        let skills = offered.iter().copied();
        if offered.len() <= MAX_NAMED_SKILLS {
            let names = skills.map(|skill| (skill, ui.name("skill", skill)));
            return ui.segmented_control(names, chosen, Message::Skill);
        }
        let numbers = skills.zip((1..).map(|number: u8| number.to_string()));
        let name = container(ui.body(ui.name("skill", chosen))).center_x(122);
        let numbers = ui.segmented_control(numbers, chosen, Message::Skill);
        row![numbers, name].align_y(Center).into()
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
