//! The help dialog, with the rules and the keyboard shortcuts, and the About dialog.

use iced::widget::{Column, Row, column, container, row};
use iced::{Center, Element, Fill};

use super::frame::enter_or_escape;
use crate::app::action::{Action, LayerInput};
use crate::app::board::{self, BoardScene};
use crate::app::layer::{AppContext, Layer};
use crate::app::paint::SpriteKind;
use crate::app::widgets::{ArrowKey, KeyPress, Ui, previous_and_next};
use crate::play::Table;
use crate::record::{Record, printable};
use crate::rules::{ByColor, Coded, Position, Rule, Setup};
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

fn help_topics() -> Vec<HelpDialog> {
    let games = Rule::all().map(HelpDialog::Game);
    games.chain([HelpDialog::Keyboard]).collect()
}

impl Layer for HelpDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        let [previous, next] = previous_and_next(&help_topics(), self)
            .map(|topic| Message::Show(topic.unwrap_or(*self)));
        match input {
            LayerInput::Key(KeyPress::Arrow(ArrowKey::Left)) => Some(previous),
            LayerInput::Key(KeyPress::Arrow(ArrowKey::Right)) => Some(next),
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
        let ui = context.ui;
        let labels = help_topics().into_iter().map(|topic| match topic {
            Self::Game(rule) => (topic, ui.name("variant", rule)),
            Self::Keyboard => (topic, say!(ui, "keyboard")),
        });
        let page = match *self {
            Self::Game(rule) => rules_page(rule, ui),
            Self::Keyboard => keyboard_page(ui),
        };
        let body = column![
            ui.segmented_control(labels, *self, Message::Show),
            page.height(320)
        ];
        let (title, close) = (
            say!(ui, "rules-and-keys"),
            ui.close_button_row(Message::Close),
        );
        ui.dialog(title, body.spacing(14), close, 680.0)
    }
}

fn rules_page<'a>(rule: Rule, ui: Ui) -> Row<'a, Message> {
    let board = board::view(example_scene(rule), ui);
    let board = container(board.map(move |_| Message::Show(HelpDialog::Game(rule))));
    let caption = ui.small(ui.name("example", rule)).center().width(220);
    let picture = column![board.center(232), caption].align_x(Center);
    let paragraph = |line: &str| ui.body(line.to_owned()).size(14).into();
    let rules = Column::with_children(ui.name("rules", rule).lines().map(paragraph));
    row![picture, rules.spacing(10).width(Fill)].spacing(18)
}

fn keyboard_page<'a>(ui: Ui) -> Row<'a, Message> {
    let key_row = |line: &str| {
        let (keys, purpose) = line.split_once(" | ")?;
        let keys = ui.body(keys.to_owned()).size(14).width(190);
        Some(row![keys, ui.small(purpose.to_owned()).size(14)].into())
    };
    let rows = Column::with_children(say!(ui, "keys").lines().filter_map(key_row));
    row![rows.spacing(12).padding([6, 0])]
}

fn example_scene(rule: Rule) -> BoardScene {
    let table = example_game(rule).expect("the examples are tested");
    let hint = rule.parse_move(CAPTURE).ok();
    BoardScene {
        last: table.last_move().cloned().filter(|_| hint.is_none()),
        hint,
        forbidden: table.position().forbidden_points(),
        ..BoardScene::new(table.position().clone())
    }
}

/// The Watermelon example's move, which captures two stones.
const CAPTURE: &str = "17-16";

fn example_game(rule: Rule) -> Option<Table> {
    let (size, black, white, moves) = match rule {
        Rule::Freestyle => (Some(7), "b2 c3 d4 e5 c5", "d3 e4 d5 e3 c4", "f6"),
        Rule::Standard => (Some(7), "a4 b4 c4 e4 f4", "c3 d5 e5 b3 e2", "d4"),
        Rule::Renju => (Some(9), "c5 d5 e6 e7", "c3 g7 g3 c8", ""),
        Rule::Caro => (Some(7), "b4 c4 e4 f4", "a4 g4 c3 e5", "d4"),
        Rule::Watermelon => (None, "1 11 17 3 5", "0 12 7 9 15", ""),
    };
    let mut setup = Setup::start(rule);
    setup.size = size;
    setup.stones = ByColor::new(rule.parse_spots(black).ok()?, rule.parse_spots(white).ok()?);
    let mut record = Record::new(Position::try_from(&setup).ok()?);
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

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let ui = context.ui;
        let log = printable(&context.session.home.log_path().to_string_lossy());
        let lines = column![
            ui.body(say!(ui, "version", number = env!("CARGO_PKG_VERSION"))),
            ui.body(say!(ui, "tagline")).size(14),
            ui.small(say!(ui, "licence")),
            ui.small(say!(ui, "log-file", file = log)),
        ];
        let body = row![ui.sprite(SpriteKind::AppLogo, 104.0), lines.spacing(6)];
        let (title, close) = (
            say!(ui, "program-name"),
            ui.close_button_row(Message::Close),
        );
        ui.dialog(title, body.spacing(18).align_y(Center), close, 480.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_show_what_their_captions_say() {
        let position = |rule| example_game(rule).unwrap().position().clone();
        assert_eq!(position(Rule::Freestyle).deciding_stones().len(), 5);
        for position in [Rule::Standard, Rule::Caro].map(position) {
            assert!(position.outcome().is_none());
            assert!(position.with_rule(Rule::Freestyle).outcome().is_some());
        }
        assert_eq!(position(Rule::Renju).forbidden_points().len(), 1);
        let capture = Rule::Watermelon.parse_move(CAPTURE).unwrap();
        let mut table = example_game(Rule::Watermelon).unwrap();
        assert_eq!(table.play(capture).unwrap().captured.len(), 2);
    }
}
