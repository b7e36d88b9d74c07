//! The buttons and the offer that both the banner and the result card show.

use iced::Element;
use iced::widget::{Column, column, row};

use super::state::Message;
use crate::app::command::Command;
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::{Ui, ellipsize};
use crate::play::{Effect, Event, GameRef};
use crate::record::{PlayerName, Seat};
use crate::rules::ByColor;
use crate::text::say;

pub(super) fn command_button<'a>(key: &str, command: Command, ui: Ui) -> Element<'a, Message> {
    ui.wide_button(say!(ui, key), Plain, Message::Command(command))
}

/// Short names leave room for the rest of a sentence.
pub(super) fn seats_with_short_names(game: GameRef) -> ByColor<Seat> {
    let seats = game.seats();
    let short = |name: &PlayerName| PlayerName::new(&ellipsize(name.as_str(), 20));
    ByColor::from_fn(|color| match &seats[color] {
        Seat::Person(Some(name)) => Seat::Person(short(name)),
        Seat::Engine(name) => Seat::Engine(short(name).unwrap_or(name.clone())),
        other => other.clone(),
    })
}

pub(super) fn message_if_allowed(event: Event, game: GameRef) -> Option<Message> {
    game.allows(event.clone())
        .then_some(Message::Command(Command::Play(event)))
}

/// An offer that a local player must answer, or has made to a remote player.
pub(super) fn offer_prompt<'a>(game: GameRef, ui: Ui) -> Option<Column<'a, Message>> {
    let (offer, seats) = (game.open_offer()?, &seats_with_short_names(game));
    let button =
        |key, kind, event| ui.wide_button(say!(ui, key), kind, message_if_allowed(event, game));
    let (text, buttons) = if game.local_side_to_answer().is_some() {
        let answers = row![
            button("accept", Primary, Event::Answer(true)),
            button("decline", Plain, Event::Answer(false))
        ];
        let offered = Effect::Offered(offer);
        (ui.language.describe_offer_effect(&offered, seats)?, answers)
    } else {
        game.mode().remote()?;
        let name = ui.language.player_name(seats, !offer.by);
        let withdraw = button("withdraw", Plain, Event::Withdraw);
        (say!(ui, "waiting-for", name = name), row![withdraw])
    };
    let text = ui.body(text).size(14).center();
    Some(column![text, buttons.spacing(8)])
}
