//! The rules and the keys, and About.

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::frame::{close_button, dialog_frame, enter_or_escape};
use crate::app::action::{Action, LayerInput};
use crate::app::board::{self, BoardScene};
use crate::app::layer::{AppContext, Layer};
use crate::app::paint::Sprite;
use crate::app::widgets::{ArrowKey, KeyPress, Ui};
use crate::play::Table;
use crate::record::{Record, printable};
use crate::rules::{Coded, Position, Rule, Setup};
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HelpDialog {
    Game(Rule),
    Keyboard,
}

pub struct AboutDialog;

#[derive(Clone)]
pub enum Message {
    Show(HelpDialog),
    Close,
}

impl HelpDialog {
    fn all_topics() -> impl Iterator<Item = Self> {
        Rule::all().map(Self::Game).chain([Self::Keyboard])
    }

    fn adjacent_topic(self, by: isize) -> Self {
        let next = Self::all_topics()
            .position(|topic| topic == self)
            .and_then(|place| place.checked_add_signed(by));
        next.and_then(|place| Self::all_topics().nth(place))
            .unwrap_or(self)
    }
}

impl Layer for HelpDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        match input {
            LayerInput::Key(KeyPress::Arrow(ArrowKey::Right)) => {
                Some(Message::Show(self.adjacent_topic(1)))
            }
            LayerInput::Key(KeyPress::Arrow(ArrowKey::Left)) => {
                Some(Message::Show(self.adjacent_topic(-1)))
            }
            _ => enter_or_escape(&input, Message::Close, Message::Close),
        }
    }

    fn update(&mut self, message: Message, _: AppContext) -> Vec<Action> {
        let Message::Show(topic) = message else {
            return vec![Action::Close];
        };
        *self = topic;
        Vec::new()
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        view(*self, context.look)
    }
}

fn view<'a>(topic: HelpDialog, look: Ui) -> Element<'a, Message> {
    let label = |topic| match topic {
        HelpDialog::Game(rule) => (topic, look.name("variant", rule)),
        HelpDialog::Keyboard => (topic, say!(look, "keyboard")),
    };
    let page = match topic {
        HelpDialog::Game(rule) => {
            let board =
                Element::from(container(board::view(example_scene(rule), look)).center(232));
            let caption = look.small(look.name("example", rule)).center().width(220);
            let picture =
                column![board.map(move |_| Message::Show(topic)), caption].align_x(Center);
            let rules = look.name("rules", rule);
            let paragraphs = rules
                .lines()
                .map(|line| look.body(line.to_owned()).size(14).into());
            row![
                picture,
                Column::with_children(paragraphs).spacing(10).width(Fill)
            ]
            .spacing(18)
        }
        HelpDialog::Keyboard => {
            let line = |(keys, use_): (&str, &str)| {
                row![
                    look.body(keys.to_owned()).size(14).width(190),
                    look.small(use_.to_owned()).size(14)
                ]
                .into()
            };
            let keys = say!(look, "keys");
            let lines = keys
                .lines()
                .filter_map(|line| line.split_once(" | "))
                .map(line);
            row![Column::with_children(lines).spacing(12).padding([6, 0])]
        }
    };
    let body = column![
        look.segmented(HelpDialog::all_topics().map(label), topic, Message::Show),
        page.height(320)
    ];
    dialog_frame(
        say!(look, "rules-and-keys"),
        body.spacing(14),
        close_button(Message::Close, look),
        680.0,
        look,
    )
}

fn example_scene(rule: Rule) -> BoardScene {
    let table = example_table(rule).expect("the examples are tested");
    let hint = rule.parse_move(CAPTURE).ok();
    BoardScene {
        last: table.last_move().cloned().filter(|_| hint.is_none()),
        hint,
        forbidden: table.position().forbidden_points(),
        ..BoardScene::new(table.position().clone())
    }
}

/// It takes two stones.
const CAPTURE: &str = "17-16";

fn example_table(rule: Rule) -> Option<Table> {
    let (size, black, white, moves) = match rule {
        Rule::Freestyle => (Some(7), "b2 c3 d4 e5 c5", "d3 e4 d5 e3 c4", "f6"),
        Rule::Standard => (Some(7), "a4 b4 c4 e4 f4", "c3 d5 e5 b3 e2", "d4"),
        Rule::Renju => (Some(9), "c5 d5 e6 e7", "c3 g7 g3 c8", ""),
        Rule::Caro => (Some(7), "b4 c4 e4 f4", "a4 g4 c3 e5", "d4"),
        Rule::Watermelon => (None, "1 11 17 3 5", "0 12 7 9 15", ""),
    };
    let stones =
        crate::rules::ByColor::new(rule.parse_spots(black).ok()?, rule.parse_spots(white).ok()?);
    let mut record = Record::new(
        Position::try_from(&Setup {
            size,
            stones,
            ..Setup::start(rule)
        })
        .ok()?,
    );
    record.append_moves(&rule.parse_moves(moves).ok()?).ok()?;
    Some(Table::new(&record))
}

impl Layer for AboutDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        enter_or_escape(&input, Message::Close, Message::Close)
    }

    fn update(&mut self, _: Message, _: AppContext) -> Vec<Action> {
        vec![Action::Close]
    }

    fn view<'a>(
        &'a self,
        AppContext { look, session, .. }: AppContext<'a>,
    ) -> Element<'a, Message> {
        let log = printable(&session.home.log_path().to_string_lossy());
        let lines = column![
            look.body(say!(look, "version", number = env!("CARGO_PKG_VERSION"))),
            look.body(say!(look, "tagline")).size(14),
            look.small(say!(look, "licence")),
            look.small(say!(look, "log-file", file = log)),
        ];
        let body = row![look.sprite(Sprite::AppLogo, 104.0), lines.spacing(6)]
            .spacing(18)
            .align_y(Center);
        dialog_frame(
            say!(look, "program-name"),
            body,
            close_button(Message::Close, look),
            480.0,
            look,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_show_what_their_captions_say() {
        assert_eq!(
            example_table(Rule::Freestyle)
                .unwrap()
                .position()
                .deciding_stones()
                .len(),
            5
        );
        for rule in [Rule::Standard, Rule::Caro] {
            let position = example_table(rule).unwrap().position().clone();
            assert!(
                position.outcome().is_none()
                    && position.with_rule(Rule::Freestyle).outcome().is_some()
            );
        }
        assert_eq!(
            example_table(Rule::Renju)
                .unwrap()
                .position()
                .forbidden_points()
                .len(),
            1
        );
        let capture = Rule::Watermelon.parse_move(CAPTURE).unwrap();
        let played = example_table(Rule::Watermelon)
            .unwrap()
            .play(capture)
            .unwrap();
        assert_eq!(played.captured.len(), 2);
    }
}
