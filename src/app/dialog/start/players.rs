//! The lines of the start dialog that say who plays.

use iced::widget::{container, row};
use iced::{Center, Element, Fill};

use super::rows::{form_row, placeholder_text};
use super::state::{Message, StartDialog};
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::{Ui, ellipsize};
use crate::record::{Seat, Skill};
use crate::rules::{Coded, Color};
use crate::store::{ConnectMode, OpponentKind, SideChoice};
use crate::text::say;

/// The names of more skills do not fit side by side, and give way to numbers.
const MAX_NAMED_SKILLS: usize = 4;

impl StartDialog {
    pub(super) fn player_rows(&self, look: Ui) -> Vec<Element<'_, Message>> {
        let choices = &self.choices;
        let opponents = OpponentKind::available(choices.rule);
        let opponents = opponents.map(|opponent| (opponent, look.name("opponent", opponent)));
        let opponents = look.segmented(opponents, choices.opponent, Message::Opponent);
        let mut rows = vec![form_row(("opponent", opponents), look)];
        let field = |player: usize| {
            let default = look.language.default_names()[player].to_string();
            let typed = self.names[player].as_ref().unwrap_or(&default);
            look.text_field(&default, typed, move |name| Message::Name(player, name))
        };
        let details = match choices.opponent {
            OpponentKind::Computer => ("skill", self.skill_picker(look)),
            OpponentKind::Person => ("names", row![field(0), field(1)].spacing(8).into()),
            OpponentKind::Network => {
                let modes = ConnectMode::all().map(|mode| (mode, look.name("venture", mode)));
                let modes = look.segmented(modes, choices.connect_mode, Message::ConnectMode);
                ("connection", modes)
            }
            OpponentKind::Engine => ("opponent-engine", self.engine_picker(look)),
            OpponentKind::Watch => {
                return rows.into_iter().chain(self.watch_mode_rows(look)).collect();
            }
        };
        rows.push(form_row(details, look));
        if choices.opponent != OpponentKind::Person {
            rows.push(form_row(("your-name", field(0).into()), look));
        }
        let starts = SideChoice::decides_who_starts(choices.rule);
        let key = if starts { "who-starts" } else { "who-is-black" };
        rows.push(form_row((key, self.side_picker(look)), look));
        rows
    }

    fn skill_picker(&self, look: Ui) -> Element<'_, Message> {
        let (offered, chosen) = (Skill::available(self.choices.rule), self.choices.skill());
        let skills = offered.iter().copied();
        if offered.len() <= MAX_NAMED_SKILLS {
            let names = skills.map(|skill| (skill, look.name("skill", skill)));
            return look.segmented(names, chosen, Message::Skill);
        }
        let numbers = skills.zip((1..).map(|number: u8| number.to_string()));
        let name = container(look.body(look.name("skill", chosen))).center_x(122);
        let numbers = look.segmented(numbers, chosen, Message::Skill);
        row![numbers, name].align_y(Center).into()
    }

    fn engine_picker(&self, look: Ui) -> Element<'_, Message> {
        let chosen = self.choices.engine.as_ref().map(|name| {
            let label = ellipsize(name.as_str(), 24);
            look.carousel(label, &self.engines, name, Message::Engine)
        });
        let weight = if chosen.is_some() { Plain } else { Primary };
        let add = look.button(say!(look, "add-engine"), weight, Message::AddEngine);
        row![chosen, add].spacing(8).into()
    }

    fn watch_mode_rows(&self, look: Ui) -> Vec<Element<'_, Message>> {
        let contestants = self.watchable_players();
        let side = |(side, key): (usize, _)| {
            let seat = &self.choices.watched[side];
            let skill = seat.skill().map(|skill| look.name("skill", skill));
            let name = skill.unwrap_or_else(|| seat_label(seat, look));
            let picker = look.carousel(name, &contestants, seat, |seat| {
                Message::Watched(side, seat)
            });
            form_row((key, picker), look)
        };
        // Where the choice is about who starts, the player who starts comes first.
        let (rule, mut keys) = (self.choices.rule, ["color-black", "color-white"]);
        if SideChoice::decides_who_starts(rule) && self.choices.first() == Color::White {
            keys.reverse();
        }
        let add = look.plain_button("add-engine", Message::AddEngine);
        let add = (!rule.is_watermelon()).then(|| container(add).align_right(Fill).into());
        keys.into_iter().enumerate().map(side).chain(add).collect()
    }

    fn side_picker(&self, look: Ui) -> Element<'_, Message> {
        if self.is_joining() {
            return placeholder_text("you-will-see", look);
        }
        let [first, second] = self.players(look.language);
        let words = |sides| match sides {
            SideChoice::FirstPlayer => seat_label(&first, look),
            SideChoice::Opponent if self.lacks_an_engine() => say!(look, "opponent-engine"),
            SideChoice::Opponent => seat_label(&second, look),
            SideChoice::Random => say!(look, "by-lot"),
            SideChoice::Toss => say!(look, "toss"),
        };
        let offered = SideChoice::available(self.choices.rule).map(|sides| (sides, words(sides)));
        look.segmented(offered, self.choices.sides(), Message::Sides)
    }
}

fn seat_label(seat: &Seat, look: Ui) -> String {
    match seat {
        Seat::Person(Some(name)) | Seat::Engine(name) => ellipsize(name.as_str(), 16),
        Seat::Person(None) => say!(look, "guest"),
        Seat::Computer { .. } => say!(look, "computer"),
    }
}
