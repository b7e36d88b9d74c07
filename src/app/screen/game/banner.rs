//! The card in the side panel that tells an offer, a step of the opening or a lost
//! connection. It never hides the board.

use std::time::Duration;

use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use super::card_parts::{command_button, message_if_allowed, offer_prompt};
use super::coach::{BlunderCheck, Coach};
use super::result;
use super::state::{GameScreen, Message};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::{Ui, ellipsize, filled_container, thin_border};
use crate::coach::HintKind;
use crate::play::{Event, GameRef, Presence};
use crate::rules::gomoku::opening::{OpeningChoice, OpeningStep};
use crate::text::{self, Localize, say};

pub fn view<'a>(screen: &'a GameScreen, context: AppContext) -> Option<Element<'a, Message>> {
    let (game, ui) = (context.game, context.ui);
    let presence = game.mode().remote().map(|remote| remote.presence);
    let content = match (game.table().outcome(), presence) {
        (Some(outcome), _) => return Some(result::view(screen, context, outcome)),
        _ if context.engine.error().is_some() => {
            ui.error_with_retry(context.engine.error()?, Message::Command(Command::Retry))
        }
        (None, Some(Presence::Absent { claimable_in })) => {
            opponent_offline_banner(context, claimable_in)
        }
        (None, _) => offer_prompt(game, ui)
            .or_else(|| opening_prompt(game, ui))
            .or_else(|| coach_banner(&screen.coach, context))?,
    };
    let content = content.spacing(10).align_x(Center).width(Fill);
    let border = thin_border(ui.palette.accent, 10.0);
    let card = filled_container(content, ui.palette.selected, border);
    Some(card.padding(12).into())
}

fn opponent_offline_banner<'a>(context: AppContext, claimable_in: Duration) -> Column<'a, Message> {
    let (game, ui, error) = (context.game, context.ui, context.session.net_error());
    let cause = error.map(|error| ui.small(error.localize(ui.language)).center());
    let claim = match claimable_in.is_zero() {
        true => say!(ui, "claim"),
        false => say!(ui, "claim-in", time = text::format_clock(claimable_in)),
    };
    let buttons = match game.table().plies() {
        0 => row![command_button("new-game", Command::NewGame, ui)],
        _ => row![
            ui.button(say!(ui, "save"), Plain, Message::Command(Command::Save)),
            ui.wide_button(claim, Primary, message_if_allowed(Event::ClaimWin, game)),
        ],
    };
    let lines = column![ui.body(say!(ui, "reconnecting")).center(), cause];
    column![lines.spacing(2).align_x(Center), buttons.spacing(8)]
}

fn opening_prompt<'a>(game: GameRef, ui: Ui) -> Option<Column<'a, Message>> {
    let opening = game.opening_in_progress()?;
    let (mut choices, can_move) = (opening.legal_choices(), game.check_local_can_move().is_ok());
    choices.retain(|choice| can_move && choice.stone().is_none());
    let button = |&choice: &OpeningChoice| {
        let is_main = matches!(choice, OpeningChoice::Stay | OpeningChoice::Swap);
        let kind = if is_main { Primary } else { Plain };
        let label = ui.language.opening_choice_label(opening, choice);
        ui.wide_button(label, kind, message_if_allowed(Event::Choose(choice), game))
    };
    let per_row = match opening.step() {
        Some(OpeningStep::DeclareCount(_)) => 4,
        _ => 2,
    };
    let rows = choices.chunks(per_row);
    let rows = rows.map(|chunk| row(chunk.iter().map(button)).spacing(6).into());
    let prompt = ellipsize(&ui.language.opening_prompt(game)?, 130);
    let text = column![
        ui.small(ui.name("opening", opening.rule())),
        ui.body(prompt).size(14).center(),
    ];
    let buttons = (!choices.is_empty()).then(|| column(rows).spacing(6));
    Some(column![text.spacing(2).align_x(Center), buttons])
}

fn coach_banner<'a>(coach: &Coach, context: AppContext) -> Option<Column<'a, Message>> {
    let (game, ui) = (context.game, context.ui);
    let position = game.table().position();
    let (title, text, buttons) = match &coach.held_move {
        Some((mv, BlunderCheck::Running(job))) if job.error().is_some() => {
            let retry = Message::Command(Command::Play(Event::Move(*mv)));
            return Some(ui.error_with_retry(job.error()?, retry));
        }
        Some((mv, BlunderCheck::Losing(why))) => (
            say!(ui, "that-loses", first = ui.language.move_text(*mv)),
            ui.language
                .losing_move_warning(why.reason, position.to_move()),
            row![
                ui.wide_button(say!(ui, "think-again"), Primary, Message::ThinkAgain),
                command_button("play-it-anyway", Command::Play(Event::Move(*mv)), ui),
            ],
        ),
        _ => {
            let hint = game
                .hint_lines()
                .first()
                .filter(|_| coach.hides_hint(context))?;
            let tip = ui.name("tip", HintKind::classify(position, hint));
            let show = command_button("show-where", Command::Play(Event::Hint), ui);
            (say!(ui, "hint"), tip, row![show])
        }
    };
    let text = ui.small(text).size(14).center();
    let lines = column![ui.body(title).center(), text].spacing(2);
    let steps = (coach.refutation()).map(|line| line.view(ui, Message::StepLine));
    Some(column![lines.align_x(Center), steps, buttons.spacing(8)])
}
