//! The lines of the start dialog that say who plays.

use iced::widget::{container, row};
use iced::{Center, Element, Fill};

use super::rows::{form_row, placeholder_text};
use super::state::{Message, StartDialog};
use crate::app::widgets::{ButtonKind, Ui, ellipsize};
use crate::record::{Seat, Skill};
use crate::rules::{Coded, Color};
use crate::store::{ConnectMode, OpponentKind, SideChoice};
use crate::text::say;

/// The names of more skills do not fit side by side, and give way to numbers.
const MAX_NAMED_SKILLS: usize = 4;

impl StartDialog {
    pub(super) fn player_rows(&self, look: Ui) -> Vec<Element<'_, Message>> {
        let choices = &self.choices;
        let opponents =
            OpponentKind::available(choices.rule).map(|it| (it, look.name("opponent", it)));
        let mut lines = vec![form_row(
            "opponent",
            look.segmented(opponents, choices.opponent, Message::Opponent),
            look,
        )];
        let field = |player: usize| {
            let usual = look.language.default_names()[player].to_string();
            let typed = self.names[player].as_ref().unwrap_or(&usual);
            look.text_field(&usual, typed, move |name| Message::Name(player, name))
        };
        let ventures = ConnectMode::all().map(|venture| (venture, look.name("venture", venture)));
        let own_name = form_row("your-name", field(0), look);
        lines.extend(match choices.opponent {
            OpponentKind::Computer => {
                vec![form_row("skill", self.skill_picker(look), look), own_name]
            }
            OpponentKind::Person => {
                vec![form_row("names", row![field(0), field(1)].spacing(8), look)]
            }
            OpponentKind::Network => vec![
                form_row(
                    "connection",
                    look.segmented(ventures, choices.connect_mode, Message::ConnectMode),
                    look,
                ),
                own_name,
            ],
            OpponentKind::Engine => vec![
                form_row("opponent-engine", self.engine_picker(look), look),
                own_name,
            ],
            OpponentKind::Watch => self.watch_mode_rows(look),
        });
        let key = if SideChoice::decides_who_starts(choices.rule) {
            "who-starts"
        } else {
            "who-is-black"
        };
        lines.extend(
            (choices.opponent != OpponentKind::Watch)
                .then(|| form_row(key, self.side_picker(look), look)),
        );
        lines
    }

    fn skill_picker(&self, look: Ui) -> Element<'_, Message> {
        let (offered, chosen) = (Skill::available(self.choices.rule), self.choices.skill());
        let skills = offered.iter().copied();
        if offered.len() <= MAX_NAMED_SKILLS {
            return look.segmented(
                skills.map(|skill| (skill, look.name("skill", skill))),
                chosen,
                Message::Skill,
            );
        }
        let numbers = skills.zip((1..).map(|number: u8| number.to_string()));
        let name = container(look.body(look.name("skill", chosen))).center_x(122);
        row![look.segmented(numbers, chosen, Message::Skill), name]
            .align_y(Center)
            .into()
    }

    fn engine_picker(&self, look: Ui) -> Element<'_, Message> {
        let chosen = self.choices.engine.as_ref().map(|name| {
            let [before, after] =
                previous_and_next(&self.engines, name).map(|other| other.map(Message::Engine));
            look.carousel(ellipsize(name.as_str(), 24), before, after)
        });
        let weight = if chosen.is_some() {
            ButtonKind::Plain
        } else {
            ButtonKind::Primary
        };
        row![
            chosen,
            look.button(say!(look, "add-engine"), weight, Message::AddEngine)
        ]
        .spacing(8)
        .into()
    }

    fn watch_mode_rows(&self, look: Ui) -> Vec<Element<'_, Message>> {
        let contestants = self.watchable_players();
        let side = |(side, key): (usize, &str)| {
            let seat = &self.choices.watched[side];
            let [before, after] = previous_and_next(&contestants, seat)
                .map(|other| other.map(|seat| Message::Watched(side, seat)));
            let name = seat
                .skill()
                .map_or_else(|| seat_label(seat, look), |skill| look.name("skill", skill));
            form_row(key, look.carousel(name, before, after), look)
        };
        // Where it matters who starts, the first player is the one who does.
        let is_turned = SideChoice::decides_who_starts(self.choices.rule)
            && self.choices.first() == Color::White;
        let keys = if is_turned {
            ["color-white", "color-black"]
        } else {
            ["color-black", "color-white"]
        };
        let add = look.button(
            say!(look, "add-engine"),
            ButtonKind::Plain,
            Message::AddEngine,
        );
        let add =
            (!self.choices.rule.is_watermelon()).then(|| container(add).align_right(Fill).into());
        keys.into_iter().enumerate().map(side).chain(add).collect()
    }

    fn side_picker(&self, look: Ui) -> Element<'_, Message> {
        if self.is_joining() {
            return placeholder_text(say!(look, "you-will-see"), look);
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

fn previous_and_next<T: Clone + PartialEq>(all: &[T], chosen: &T) -> [Option<T>; 2] {
    let place = all.iter().position(|one| one == chosen);
    [-1, 1].map(|by| all.get(place?.checked_add_signed(by)?).cloned())
}
