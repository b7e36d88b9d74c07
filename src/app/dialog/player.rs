//! Adds a player, or changes one's name and colour.

use iced::Element;
use iced::widget::{Id, Row, column, container};

use super::frame::enter_or_escape;
use crate::app::action::{Action, LayerInput};
use crate::app::command::Command;
use crate::app::layer::{AppContext, Layer};
use crate::app::players::preferences_in;
use crate::app::widgets::ButtonKind::{Flat, Primary, Selected};
use crate::app::widgets::ellipsize;
use crate::players::{HistoryEdit, PlayerColor};
use crate::record::PlayerName;
use crate::rules::Coded;
use crate::text::say;

const NAME_FIELD: Id = Id::new("player's name");

pub struct PlayerDialog {
    purpose: PlayerDialogPurpose,
    typed: String,
    color: PlayerColor,
}

enum PlayerDialogPurpose {
    /// With the new player's place in the start dialog.
    Add(usize),
    Edit(PlayerName),
}

#[derive(Clone)]
pub enum Message {
    Shown,
    Type(String),
    Color(PlayerColor),
    Confirm,
    Close,
}

impl PlayerDialog {
    pub fn to_add(slot: usize, context: AppContext) -> Self {
        Self {
            purpose: PlayerDialogPurpose::Add(slot),
            typed: String::new(),
            color: context.roster().next_color(),
        }
    }

    pub fn to_edit(name: PlayerName, context: AppContext) -> Self {
        let roster = context.roster();
        Self {
            typed: name.to_string(),
            color: roster
                .get(&name)
                .map_or(roster.next_color(), |player| player.color),
            purpose: PlayerDialogPurpose::Edit(name),
        }
    }

    /// The other player whom the typed name already means.
    fn namesake<'a>(&self, context: AppContext<'a>) -> Option<&'a PlayerName> {
        let known = context.roster().find(&PlayerName::new(&self.typed)?)?;
        (!matches!(&self.purpose, PlayerDialogPurpose::Edit(own) if own == known)).then_some(known)
    }

    fn confirm(&self, name: PlayerName, context: AppContext) -> Vec<Action> {
        use PlayerDialogPurpose::*;
        let choose = |slot, name| Action::Command(Command::ChoosePlayer(slot, name));
        let set_color = Action::EditHistory(HistoryEdit::SetColor(name.clone(), self.color));
        match (&self.purpose, self.namesake(context).cloned()) {
            (&Add(slot), Some(known)) => vec![choose(slot, known)],
            (&Add(slot), None) => {
                let preferences =
                    HistoryEdit::SetPreferences(name.clone(), preferences_in(context.settings));
                vec![
                    set_color,
                    Action::EditHistory(preferences),
                    choose(slot, name),
                ]
            }
            (Edit(old), Some(known)) => {
                vec![Action::EditHistory(HistoryEdit::merge(old.clone(), known))]
            }
            (Edit(old), None) if *old == name => vec![set_color],
            (Edit(old), None) => {
                let rename = HistoryEdit::Rename {
                    from: old.clone(),
                    to: name,
                };
                vec![Action::EditHistory(rename), set_color]
            }
        }
    }
}

impl Layer for PlayerDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        match input {
            LayerInput::Shown => Some(Message::Shown),
            _ => enter_or_escape(&input, Message::Confirm, Message::Close),
        }
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        match message {
            Message::Shown => return vec![Action::focus_field(NAME_FIELD)],
            Message::Type(typed) => {
                self.typed = typed.chars().take(PlayerName::MAX_CHARS).collect()
            }
            Message::Color(color) => self.color = color,
            Message::Confirm => {
                if let Some(name) = PlayerName::new(&self.typed) {
                    return self
                        .confirm(name, context)
                        .into_iter()
                        .chain([Action::Close])
                        .collect();
                }
            }
            Message::Close => return vec![Action::Close],
        }
        Vec::new()
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let (ui, namesake) = (context.ui, self.namesake(context));
        let (title, note, confirm) = match (&self.purpose, namesake) {
            (PlayerDialogPurpose::Add(_), None) => ("new-player", None, "add"),
            (PlayerDialogPurpose::Add(_), Some(_)) => {
                ("new-player", Some("player-is-known"), "choose-player")
            }
            (PlayerDialogPurpose::Edit(_), None) => ("name-and-color", None, "save"),
            (PlayerDialogPurpose::Edit(_), Some(_)) => {
                ("name-and-color", Some("rename-merges"), "merge")
            }
        };
        let note = note
            .zip(namesake)
            .map(|(key, name)| ui.small(say!(ui, key, name = ellipsize(name.as_str(), 24))));
        let swatch = |color| {
            let content = container(ui.avatar_in_color(self.typed.trim(), color, 32.0)).padding(6);
            let kind = if color == self.color { Selected } else { Flat };
            ui.unfocusable_button(content, kind, Some(Message::Color(color)))
                .into()
        };
        let colors = Vec::from_iter(PlayerColor::all());
        let swatches = Row::with_children(colors.iter().copied().map(swatch)).spacing(4);
        let swatches = ui.with_arrow_key_selection(swatches, &colors, self.color, Message::Color);
        let field = ui.text_field(&say!(ui, "name"), &self.typed, Message::Type);
        let body = column![field.id(NAME_FIELD), swatches, note];
        let message = PlayerName::new(&self.typed).map(|_| Message::Confirm);
        let buttons = ui.cancel_button_row(Message::Close).push(ui.button(
            say!(ui, confirm),
            Primary,
            message,
        ));
        ui.dialog(say!(ui, title), body.spacing(10), buttons, 424.0)
    }
}
