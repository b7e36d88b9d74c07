//! The lines of the start dialog that say who plays.

use iced::widget::{container, row};
use iced::{Center, Element, Fill};

use super::lines::{line, remark};
use super::state::{Message, StartDialog};
use crate::app::look::{Look, Weight, shortened};
use crate::record::{Seat, Skill};
use crate::rules::{Coded, Color};
use crate::store::{Opponent, Sides, Venture};
use crate::text::say;

/// The names of more skills do not fit side by side, and give way to numbers.
const MOST_NAMED: usize = 4;

impl StartDialog {
    pub(super) fn players_lines(&self, look: Look) -> Vec<Element<'_, Message>> {
        let choices = &self.choices;
        let opponents = Opponent::offered(choices.rule).map(|it| (it, look.name("opponent", it)));
        let mut lines = vec![line(
            "opponent",
            look.segments(opponents, choices.opponent, Message::Opponent),
            look,
        )];
        let field = |player: usize| {
            let usual = look.language.default_names()[player].to_string();
            let typed = self.names[player].as_ref().unwrap_or(&usual);
            look.field(&usual, typed, move |name| Message::Name(player, name))
        };
        let ventures = Venture::all().map(|venture| (venture, look.name("venture", venture)));
        let own_name = line("your-name", field(0), look);
        lines.extend(match choices.opponent {
            Opponent::Computer => vec![line("skill", self.skills(look), look), own_name],
            Opponent::Person => vec![line("names", row![field(0), field(1)].spacing(8), look)],
            Opponent::Network => vec![
                line(
                    "connection",
                    look.segments(ventures, choices.venture, Message::Venture),
                    look,
                ),
                own_name,
            ],
            Opponent::Engine => vec![line("opponent-engine", self.engine(look), look), own_name],
            Opponent::Watch => self.watched(look),
        });
        let key = if Sides::is_about_starting(choices.rule) {
            "who-starts"
        } else {
            "who-is-black"
        };
        lines.extend(
            (choices.opponent != Opponent::Watch).then(|| line(key, self.sides(look), look)),
        );
        lines
    }

    fn skills(&self, look: Look) -> Element<'_, Message> {
        let (offered, chosen) = (Skill::offered(self.choices.rule), self.choices.skill());
        let skills = offered.iter().copied();
        if offered.len() <= MOST_NAMED {
            return look.segments(
                skills.map(|skill| (skill, look.name("skill", skill))),
                chosen,
                Message::Skill,
            );
        }
        let numbers = skills.zip((1..).map(|number: u8| number.to_string()));
        let name = container(look.body(look.name("skill", chosen))).center_x(122);
        row![look.segments(numbers, chosen, Message::Skill), name]
            .align_y(Center)
            .into()
    }

    fn engine(&self, look: Look) -> Element<'_, Message> {
        let chosen = self.choices.engine.as_ref().map(|name| {
            let [before, after] =
                neighbours(&self.engines, name).map(|other| other.map(Message::Engine));
            look.carousel(shortened(name.as_str(), 24), before, after)
        });
        let weight = if chosen.is_some() {
            Weight::Plain
        } else {
            Weight::Primary
        };
        row![
            chosen,
            look.button(say!(look, "add-engine"), weight, Message::AddEngine)
        ]
        .spacing(8)
        .into()
    }

    fn watched(&self, look: Look) -> Vec<Element<'_, Message>> {
        let contestants = self.contestants();
        let side = |(side, key): (usize, &str)| {
            let seat = &self.choices.watched[side];
            let [before, after] = neighbours(&contestants, seat)
                .map(|other| other.map(|seat| Message::Watched(side, seat)));
            let name = seat
                .skill()
                .map_or_else(|| label(seat, look), |skill| look.name("skill", skill));
            line(key, look.carousel(name, before, after), look)
        };
        // Where it matters who starts, the first player is the one who does.
        let is_turned =
            Sides::is_about_starting(self.choices.rule) && self.choices.first() == Color::White;
        let keys = if is_turned {
            ["color-white", "color-black"]
        } else {
            ["color-black", "color-white"]
        };
        let add = look.button(say!(look, "add-engine"), Weight::Plain, Message::AddEngine);
        let add =
            (!self.choices.rule.is_watermelon()).then(|| container(add).align_right(Fill).into());
        keys.into_iter().enumerate().map(side).chain(add).collect()
    }

    fn sides(&self, look: Look) -> Element<'_, Message> {
        if self.is_joining() {
            return remark(say!(look, "you-will-see"), look);
        }
        let [first, second] = self.players(look.language);
        let words = |sides| match sides {
            Sides::FirstPlayer => label(&first, look),
            Sides::Opponent if self.lacks_an_engine() => say!(look, "opponent-engine"),
            Sides::Opponent => label(&second, look),
            Sides::Lot => say!(look, "by-lot"),
            Sides::Toss => say!(look, "toss"),
        };
        let offered = Sides::offered(self.choices.rule).map(|sides| (sides, words(sides)));
        look.segments(offered, self.choices.sides(), Message::Sides)
    }
}

fn label(seat: &Seat, look: Look) -> String {
    match seat {
        Seat::Person(Some(name)) | Seat::Engine(name) => shortened(name.as_str(), 16),
        Seat::Person(None) => say!(look, "guest"),
        Seat::Computer { .. } => say!(look, "computer"),
    }
}

fn neighbours<T: Clone + PartialEq>(all: &[T], chosen: &T) -> [Option<T>; 2] {
    let place = all.iter().position(|one| one == chosen);
    [-1, 1].map(|by| all.get(place?.checked_add_signed(by)?).cloned())
}
