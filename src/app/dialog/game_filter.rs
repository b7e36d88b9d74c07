//! Chooses the games that the explorer counts.

use iced::widget::{Id, column, row, space};
use iced::{Center, Element};

use super::frame::enter_or_escape;
use crate::app::action::{Action, LayerInput};
use crate::app::layer::{AppContext, Layer};
use crate::app::widgets::ButtonKind::{Flat, Primary};
use crate::database::{GameFilter, GameResult, parse_years};
use crate::rules::gomoku::NamedOpening;
use crate::rules::{Coded, Color, Rule};
use crate::session::Outbox;
use crate::text::{Localize, say};

const PLAYER_FIELD: Id = Id::new("player");

pub struct GameFilterDialog {
    filter: GameFilter,
    rule: Rule,
    /// As typed.
    years: String,
    on_confirm: Outbox<(GameFilter, Rule)>,
}

#[derive(Clone)]
pub enum Message {
    Shown,
    Player(String),
    Color(Option<Color>),
    Opening(Option<NamedOpening>),
    Rule(Rule),
    OpeningRule(String),
    Years(String),
    Result(Option<GameResult>),
    Clear,
    Confirm,
    Close,
}

impl GameFilterDialog {
    pub fn new(filter: GameFilter, rule: Rule, on_confirm: Outbox<(GameFilter, Rule)>) -> Self {
        let years = match filter.years {
            None => String::new(),
            Some([first, last]) if first == last => first.to_string(),
            Some([0, last]) => format!("-{last}"),
            Some([first, 9_999]) => format!("{first}-"),
            Some([first, last]) => format!("{first}-{last}"),
        };
        Self {
            filter,
            rule,
            years,
            on_confirm,
        }
    }

    fn is_valid(&self) -> bool {
        self.years.trim().is_empty() || parse_years(&self.years).is_some()
    }
}

impl Layer for GameFilterDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        match input {
            LayerInput::Shown => Some(Message::Shown),
            _ => enter_or_escape(&input, Message::Confirm, Message::Close),
        }
    }

    fn update(&mut self, message: Message, _: AppContext) -> Vec<Action> {
        match message {
            Message::Shown => return vec![Action::focus_field(PLAYER_FIELD)],
            Message::Player(name) => self.filter.player = name,
            Message::Color(color) => self.filter.color = color,
            Message::Opening(opening) => self.filter.opening = opening,
            Message::Rule(rule) => self.rule = rule,
            Message::OpeningRule(text) => self.filter.opening_rule = text,
            Message::Years(text) => self.years = text,
            Message::Result(result) => self.filter.result = result,
            Message::Clear => (self.filter, self.years) = Default::default(),
            Message::Confirm if !self.is_valid() => {}
            Message::Confirm => {
                self.filter.years =
                    parse_years(&self.years).filter(|_| !self.years.trim().is_empty());
                self.on_confirm.send((self.filter.clone(), self.rule));
                return vec![Action::Close];
            }
            Message::Close => return vec![Action::Close],
        }
        Vec::new()
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let (ui, filter) = (context.ui, &self.filter);
        let form_row = |key, control: Element<'a, Message>| {
            row![ui.small(say!(ui, key)).size(14).width(136), control].align_y(Center)
        };
        let field = |hint, value, message| ui.text_field(&say!(ui, hint), value, message);
        let colors = Color::all().map(|color| (Some(color), ui.name("color", color)));
        let colors = [(None, say!(ui, "any"))].into_iter().chain(colors);
        let results = GameResult::all().map(|result| (Some(result), ui.name("result", result)));
        let results = [(None, say!(ui, "any"))].into_iter().chain(results);
        let openings = Vec::from_iter([None].into_iter().chain(NamedOpening::all().map(Some)));
        let opening = filter
            .opening
            .map_or_else(|| say!(ui, "any"), |it| it.localize(ui.language));
        let rules = self
            .rule
            .kind()
            .rules()
            .map(|rule| (rule, ui.name("variant", rule)));
        let gomoku_rows = (!self.rule.is_watermelon()).then(|| {
            let rows = column![
                form_row(
                    "filter-opening",
                    ui.carousel(opening, &openings, &filter.opening, Message::Opening)
                ),
                form_row(
                    "rule",
                    ui.segmented_control(rules, self.rule, Message::Rule)
                ),
                form_row(
                    "filter-opening-rule",
                    field(
                        "opening-rule-example",
                        &filter.opening_rule,
                        Message::OpeningRule as fn(_) -> _
                    )
                    .into()
                ),
            ];
            rows.spacing(8)
        });
        let body = column![
            form_row(
                "filter-player",
                field("name", &filter.player, Message::Player)
                    .id(PLAYER_FIELD)
                    .into()
            ),
            form_row(
                "filter-color",
                ui.segmented_control(colors, filter.color, Message::Color)
            ),
            gomoku_rows,
            form_row(
                "filter-years",
                field("years-example", &self.years, Message::Years).into()
            ),
            (!self.is_valid()).then(|| form_row(
                "filter-years",
                ui.small(say!(ui, "years-example"))
                    .color(ui.palette.warning)
                    .into()
            )),
            form_row(
                "result-title",
                ui.segmented_control(results, filter.result, Message::Result)
            ),
        ];
        let buttons = row![
            ui.button(say!(ui, "clear"), Flat, Message::Clear),
            space::horizontal(),
            ui.plain_button("cancel", Message::Close),
            ui.button(
                say!(ui, "show-games"),
                Primary,
                self.is_valid().then_some(Message::Confirm)
            ),
        ];
        ui.dialog(
            say!(ui, "filter"),
            ui.dialog_scroll_area(body.spacing(8)),
            buttons,
            660.0,
        )
    }
}
