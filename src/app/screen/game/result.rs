//! The card that tells how a game has ended, and offers what to do next.

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill, Right};

use super::card_parts::{command_button, offer_prompt, seats_with_short_names};
use super::state::{GameScreen, Message};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::{ellipsize, filled_container, thin_border};
use crate::play::Event;
use crate::record::Skill;
use crate::rules::{Color, Outcome};
use crate::text::{format_stopwatch, say};

pub fn view<'a>(
    screen: &GameScreen,
    context: AppContext,
    outcome: Outcome,
) -> Element<'a, Message> {
    let (game, ui, p) = (context.game, context.ui, context.ui.palette);
    let seats = &seats_with_short_names(game);
    let is_won = outcome
        .winner()
        .is_some_and(|winner| game.mode.is_local_person(winner));
    let trophy = is_won.then(|| ui.icon(Icon::Trophy, 26.0, p.trophy));
    let headline = ui
        .title(ui.language.result_headline(outcome, seats))
        .size(20);
    let cause = match &context.engine.forfeit {
        Some((name, error)) => ellipsize(&ui.language.engine_error(name, error), 130),
        None => ui.language.result_cause(outcome, seats),
    };
    let note = || ui.small(say!(ui, "first-result-stands")).center();
    let best_time = screen.best_time.map(|time| {
        let words = ui.small(say!(ui, "best-time-is", time = format_stopwatch(time)));
        words.color(p.accent).center()
    });
    let verdict = column![
        row![trophy, headline.center()].spacing(8).align_y(Center),
        ui.small(cause).center(),
        screen.is_second_result.then(note),
        best_time,
    ];
    let buttons = offer_prompt(game, ui).unwrap_or_else(|| next_steps(context, outcome, is_won));
    let content = column![
        verdict.spacing(2).align_x(Center),
        score(screen, context),
        buttons.spacing(6).align_x(Center)
    ];
    let (background, border) = match is_won {
        true => (p.selected, thin_border(p.trophy, 10.0).width(2)),
        false => (p.sunken, thin_border(p.border, 10.0)),
    };
    let content = content.spacing(8).align_x(Center).width(Fill);
    filled_container(content, background, border)
        .padding(10)
        .into()
}

/// The wins of the two players against each other.
fn score<'a>(screen: &GameScreen, context: AppContext) -> Option<Column<'a, Message>> {
    let (ui, seats) = (context.ui, context.game.seats());
    let near = context
        .game
        .mode()
        .sole_local_side()
        .unwrap_or(Color::Black);
    let tally = Some(screen.score[near]).filter(|tally| tally.games() > 0)?;
    let name = |color| ellipsize(&ui.language.player_name(&seats, color), 10);
    let side = |color| ui.small(name(color)).wrapping(Wrapping::None).width(Fill);
    let wins = ui.body(format!("{} : {}", tally.wins, tally.losses));
    let wins = row![side(near).align_x(Right), wins.size(18), side(!near)];
    let draws = (tally.draws > 0).then(|| ui.small(say!(ui, "score-draws", count = tally.draws)));
    Some(column![wins.spacing(10).align_y(Center), draws].align_x(Center))
}

/// A win over the computer invites the next skill, and a loss a look at its cause.
fn next_steps<'a>(context: AppContext, outcome: Outcome, is_won: bool) -> Column<'a, Message> {
    let (game, ui) = (context.game, context.ui);
    let beaten = game.computer_skill().filter(|_| is_won);
    let skills = Skill::available(game.board.start().rule());
    let next_skill = beaten.and_then(|beaten| skills.iter().find(|&&skill| skill > beaten));
    let next_skill = next_skill.map(|&skill| {
        let label = say!(ui, "play-next-skill", skill = ui.name("skill", skill));
        ui.wide_button(label, Plain, Message::Command(Command::PlayAgainst(skill)))
    });
    let is_lost = !is_won && outcome.winner().is_some() && game.mode.sole_local_side().is_some();
    let review = if is_lost {
        "why-did-i-lose"
    } else {
        "menu-review"
    };
    let review = (game.board.plies() > 0).then(|| command_button(review, Command::Review, ui));
    let can_rematch = game.mode().remote().is_none() || game.allows(Event::Rematch);
    let again = can_rematch.then_some(Message::Command(Command::PlayAgain));
    let games = row![
        ui.wide_button(say!(ui, "play-again"), Primary, again),
        command_button("new-game", Command::NewGame, ui),
    ];
    column![next_skill, review, games.spacing(6)]
}
