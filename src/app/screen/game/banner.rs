//! The card in the side panel that tells a result, an offer, a step of the opening or a lost
//! connection. It never hides the board.

use std::time::Duration;

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill, Right};

use super::coach::{BlunderCheck, Coach};
use super::state::{BestTimeForm, GameScreen, Message, NAME_FIELD};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::{Ui, ellipsize, filled_container, thin_border};
use crate::coach::HintKind;
use crate::play::{Effect, Event, GameRef, Presence};
use crate::record::{PlayerName, Seat};
use crate::rules::gomoku::opening::{OpeningChoice, OpeningStep};
use crate::rules::{ByColor, Color, Outcome};
use crate::text::{self, Localize, say};

pub fn view<'a>(screen: &'a GameScreen, context: AppContext) -> Option<Element<'a, Message>> {
    let (game, ui) = (context.game, context.ui);
    let presence = game.mode().remote().map(|remote| remote.presence);
    let content = match (game.table().outcome(), presence) {
        (Some(outcome), _) => result_banner(screen, context, outcome),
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

fn result_banner<'a>(
    screen: &'a GameScreen,
    context: AppContext,
    outcome: Outcome,
) -> Column<'a, Message> {
    let (game, ui, language) = (context.game, context.ui, context.ui.language);
    let seats = &seats_with_short_names(game);
    let near = game.mode().sole_local_side().unwrap_or(Color::Black);
    let tally = screen.score[near];
    let score = (tally.games() > 0).then(|| {
        let name = |color| ellipsize(&language.player_name(seats, color), 10);
        let side = |color| ui.small(name(color)).wrapping(Wrapping::None).width(Fill);
        let score = ui.body(format!("{} : {}", tally.wins, tally.losses));
        let score = row![side(near).align_x(Right), score.size(18), side(!near)];
        let draws =
            (tally.draws > 0).then(|| ui.small(say!(ui, "score-draws", count = tally.draws)));
        column![score.spacing(10).align_y(Center), draws].align_x(Center)
    });
    let headline = ui.title(language.result_headline(outcome, seats)).size(20);
    let cause = match &context.engine.forfeit {
        Some((name, error)) => ellipsize(&language.engine_error(name, error), 130),
        None => language.result_cause(outcome, seats),
    };
    let note = || ui.small(say!(ui, "first-result-stands")).center();
    let note = screen.is_second_result.then(note);
    let verdict = column![headline.center(), ui.small(cause).center(), note];
    let buttons = match offer_prompt(game, ui) {
        Some(offer) => offer.spacing(6).align_x(Center),
        None => {
            let can_rematch = game.mode().remote().is_none() || game.allows(Event::Rematch);
            let again = can_rematch.then_some(Message::Command(Command::PlayAgain));
            let buttons = row![
                ui.wide_button(say!(ui, "play-again"), Primary, again),
                command_button("new-game", Command::NewGame, ui),
            ];
            let has_moves = game.table().plies() > 0;
            let review = has_moves.then(|| command_button("menu-review", Command::Review, ui));
            column![review, buttons.spacing(8)].spacing(8)
        }
    };
    let best = screen.best_time.as_ref();
    let best = best.map(|best| best_time_form(best, ui));
    column![verdict.spacing(2).align_x(Center), score, best, buttons]
}

fn command_button<'a>(key: &str, command: Command, ui: Ui) -> Element<'a, Message> {
    ui.wide_button(say!(ui, key), Plain, Message::Command(command))
}

fn best_time_form(best: &BestTimeForm, ui: Ui) -> Column<'_, Message> {
    let (time, accent) = (text::format_stopwatch(best.time), ui.palette.accent);
    let time = ui.body(say!(ui, "best-time-is", time = time)).size(14);
    let time = row![ui.icon(Icon::Stopwatch, 16.0, accent), time.color(accent)];
    let form = best.name.as_ref().map(|name| {
        let field = ui.text_field(&say!(ui, "name"), name, Message::NameChanged);
        let save = ui.icon_button(Icon::Check, "save", Some(Message::SubmitName));
        let field = row![field.id(NAME_FIELD).on_submit(Message::SubmitName), save];
        let label = ui.small(say!(ui, "sign-the-record"));
        column![label, field.spacing(4).align_y(Center)].spacing(4)
    });
    let lines = column![time.spacing(6).align_y(Center), form];
    lines.spacing(6).align_x(Center)
}

/// Short names leave room for the rest of a sentence.
fn seats_with_short_names(game: GameRef) -> ByColor<Seat> {
    let seats = game.seats();
    let short = |name: &PlayerName| PlayerName::new(&ellipsize(name.as_str(), 20));
    ByColor::from_fn(|color| match &seats[color] {
        Seat::Person(Some(name)) => Seat::Person(short(name)),
        Seat::Engine(name) => Seat::Engine(short(name).unwrap_or(name.clone())),
        other => other.clone(),
    })
}

fn message_if_allowed(event: Event, game: GameRef) -> Option<Message> {
    game.allows(event.clone())
        .then_some(Message::Command(Command::Play(event)))
}

/// An offer that a local player must answer, or has made to a remote player.
fn offer_prompt<'a>(game: GameRef, ui: Ui) -> Option<Column<'a, Message>> {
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
    Some(column![lines.align_x(Center), buttons.spacing(8)])
}
