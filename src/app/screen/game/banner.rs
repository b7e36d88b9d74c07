//! The card in the side panel that tells a result, an offer, a step of the opening or a lost
//! connection. It never hides the board.

use std::time::Duration;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, column, row};
use iced::{Center, Element, Fill, Right};

use super::coach::{Coach, MoveCheck};
use super::state::{GameScreen, Message, NAME_FIELD, NewBestTime};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::widgets::{ButtonKind, Ui, ellipsize, filled_box, thin_border};
use crate::coach::HintKind;
use crate::play::{Effect, Event, GameRef, Presence};
use crate::record::{PlayerName, Seat};
use crate::rules::gomoku::opening::{OpeningChoice, OpeningStep};
use crate::rules::{ByColor, Color, Outcome};
use crate::text::{self, Localize, say};

pub fn view<'a>(screen: &'a GameScreen, context: AppContext) -> Option<Element<'a, Message>> {
    let AppContext { game, look, .. } = context;
    let presence = game.mode().remote().map(|remote| remote.presence);
    let content = match (game.table().outcome(), presence) {
        (Some(outcome), _) => game_result(screen, context, outcome),
        _ if context.engine.error().is_some() => {
            look.error_with_retry(context.engine.error()?, Message::Command(Command::Retry))
        }
        (None, Some(Presence::Absent { claimable_in })) => {
            opponent_offline(context, claimable_in, look)
        }
        (None, _) => offer_prompt(game, look)
            .or_else(|| opening_prompt(game, look))
            .or_else(|| coach_advice(&screen.coach, context))?,
    };
    let content = content.spacing(10).align_x(Center).width(Fill);
    Some(
        filled_box(
            content,
            look.palette.selected,
            thin_border(look.palette.accent, 10.0),
        )
        .padding(12)
        .into(),
    )
}

fn game_result<'a>(
    screen: &'a GameScreen,
    context: AppContext,
    outcome: Outcome,
) -> Column<'a, Message> {
    let AppContext {
        game, look, engine, ..
    } = context;
    let (language, seats) = (look.language, &seats_with_short_names(game));
    let near = game.mode().sole_local_side().unwrap_or(Color::Black);
    let (name, tally) = (
        |color| ellipsize(&language.player_name(seats, color), 10),
        screen.score[near],
    );
    let score = (tally.games() > 0).then(|| {
        let side = |color| look.small(name(color)).wrapping(Wrapping::None).width(Fill);
        let score = row![
            side(near).align_x(Right),
            look.body(format!("{} : {}", tally.wins, tally.losses))
                .size(18),
            side(!near)
        ];
        let draws =
            (tally.draws > 0).then(|| look.small(say!(look, "score-draws", count = tally.draws)));
        column![score.spacing(10).align_y(Center), draws].align_x(Center)
    });
    let verdict = column![
        look.title(language.result_headline(outcome, seats))
            .size(20)
            .center(),
        look.small(engine.forfeit.as_ref().map_or_else(
            || language.result_cause(outcome, seats),
            |(name, blunder)| ellipsize(&language.engine_error(name, blunder), 130)
        ))
        .center(),
        screen
            .is_second_result
            .then(|| look.small(say!(look, "first-result-stands")).center()),
    ];
    let can_go_on = game.mode().remote().is_none() || game.allows(Event::Rematch);
    let buttons = offer_prompt(game, look)
        .map(|offer| offer.spacing(6).align_x(Center))
        .unwrap_or_else(|| {
            let again = can_go_on.then_some(Message::Command(Command::PlayAgain));
            let buttons = row![
                look.wide_button(say!(look, "play-again"), ButtonKind::Primary, again),
                look.wide_button(
                    say!(look, "new-game"),
                    ButtonKind::Plain,
                    Message::Command(Command::NewGame)
                ),
            ];
            let review = (game.table().plies() > 0).then(|| {
                look.wide_button(
                    say!(look, "menu-review"),
                    ButtonKind::Plain,
                    Message::Command(Command::Review),
                )
            });
            column![review, buttons.spacing(8)].spacing(8)
        });
    let best_time = screen
        .best_time
        .as_ref()
        .map(|best| best_time_form(best, look));
    column![
        verdict.spacing(2).align_x(Center),
        score,
        best_time,
        buttons
    ]
}

fn best_time_form(best: &NewBestTime, look: Ui) -> Element<'_, Message> {
    let news = look.body(say!(
        look,
        "best-time-is",
        time = text::format_stopwatch(best.time)
    ));
    let news = row![
        look.icon(Icon::Stopwatch, 16.0, look.palette.accent),
        news.size(14).color(look.palette.accent)
    ];
    let signature = best.name.as_ref().map(|name| {
        let field = look
            .text_field(&say!(look, "name"), name, Message::NameChanged)
            .id(NAME_FIELD)
            .on_submit(Message::SubmitName);
        let field = row![
            field,
            look.icon_button(Icon::Check, "save", Some(Message::SubmitName))
        ];
        column![
            look.small(say!(look, "sign-the-record")),
            field.spacing(4).align_y(Center)
        ]
        .spacing(4)
    });
    column![news.spacing(6).align_y(Center), signature]
        .spacing(6)
        .align_x(Center)
        .into()
}

/// With names short enough to leave room for the rest of a sentence.
fn seats_with_short_names(game: GameRef) -> ByColor<Seat> {
    let seats = game.seats();
    ByColor::from_fn(|color| match &seats[color] {
        Seat::Person(Some(name)) => Seat::Person(PlayerName::new(&ellipsize(name.as_str(), 20))),
        Seat::Engine(name) => {
            Seat::Engine(PlayerName::new(&ellipsize(name.as_str(), 20)).unwrap_or(name.clone()))
        }
        other => other.clone(),
    })
}

fn message_if_allowed(event: Event, game: GameRef) -> Option<Message> {
    game.allows(event.clone())
        .then_some(Message::Command(Command::Play(event)))
}

/// One that a person here must answer, or has made to a player who may take a while.
fn offer_prompt<'a>(game: GameRef, look: Ui) -> Option<Column<'a, Message>> {
    let (offer, seats) = (game.offer()?, &seats_with_short_names(game));
    let button = |key, weight, event| {
        look.wide_button(say!(look, key), weight, message_if_allowed(event, game))
    };
    let (words, buttons) = if game.side_to_answer().is_some() {
        let answers = row![
            button("accept", ButtonKind::Primary, Event::Answer(true)),
            button("decline", ButtonKind::Plain, Event::Answer(false))
        ];
        (
            look.language
                .describe_offer(&Effect::Offered(offer), seats)?,
            answers,
        )
    } else {
        game.mode().remote()?;
        let name = look.language.player_name(seats, !offer.by);
        (
            say!(look, "waiting-for", name = name),
            row![button("withdraw", ButtonKind::Plain, Event::Withdraw)],
        )
    };
    Some(column![
        look.body(words).size(14).center(),
        buttons.spacing(8)
    ])
}

fn opponent_offline<'a>(
    context: AppContext,
    claimable_in: Duration,
    look: Ui,
) -> Column<'a, Message> {
    let cause = context
        .session
        .net_error()
        .map(|fault| look.small(fault.localize(look.language)).center());
    let claim = match claimable_in.is_zero() {
        true => say!(look, "claim"),
        false => say!(look, "claim-in", time = text::format_clock(claimable_in)),
    };
    let buttons = match context.game.table().plies() {
        0 => row![look.wide_button(
            say!(look, "new-game"),
            ButtonKind::Plain,
            Message::Command(Command::NewGame)
        )],
        _ => row![
            look.button(
                say!(look, "save"),
                ButtonKind::Plain,
                Message::Command(Command::Save)
            ),
            look.wide_button(
                claim,
                ButtonKind::Primary,
                message_if_allowed(Event::ClaimWin, context.game)
            ),
        ],
    };
    let lines = column![look.body(say!(look, "reconnecting")).center(), cause];
    column![lines.spacing(2).align_x(Center), buttons.spacing(8)]
}

fn opening_prompt<'a>(game: GameRef, look: Ui) -> Option<Column<'a, Message>> {
    let opening = game.opening()?;
    let options = if game.check_can_move().is_ok() {
        opening.legal_choices()
    } else {
        Vec::new()
    };
    let options: Vec<_> = options
        .into_iter()
        .filter(|choice| choice.stone().is_none())
        .collect();
    let button = |&choice: &OpeningChoice| {
        let weight = if matches!(choice, OpeningChoice::Stay | OpeningChoice::Swap) {
            ButtonKind::Primary
        } else {
            ButtonKind::Plain
        };
        look.wide_button(
            look.language.opening_option(opening, choice),
            weight,
            message_if_allowed(Event::Choose(choice), game),
        )
    };
    let abreast = if matches!(opening.step(), Some(OpeningStep::DeclareCount(_))) {
        4
    } else {
        2
    };
    let rows = options.chunks(abreast).map(|options| {
        Row::with_children(options.iter().map(button))
            .spacing(6)
            .into()
    });
    let words = column![
        look.small(look.name("opening", opening.rule())),
        look.body(ellipsize(&look.language.opening_prompt(game)?, 130))
            .size(14)
            .center(),
    ];
    let buttons = (!options.is_empty()).then(|| Column::with_children(rows).spacing(6));
    Some(column![words.spacing(2).align_x(Center), buttons])
}

fn coach_advice<'a>(coach: &Coach, context: AppContext) -> Option<Column<'a, Message>> {
    let AppContext { game, look, .. } = context;
    let (position, ask) = (game.table().position(), |event| {
        Message::Command(Command::Play(event))
    });
    let (title, words, buttons) = match &coach.held_move {
        Some((mv, MoveCheck::Running(job))) if job.error().is_some() => {
            return Some(look.error_with_retry(job.error()?, ask(Event::Move(*mv))));
        }
        Some((mv, MoveCheck::Losing(why))) => (
            say!(look, "that-loses", first = look.language.move_text(*mv)),
            look.language.move_warning(why.reason, position.to_move()),
            row![
                look.wide_button(
                    say!(look, "think-again"),
                    ButtonKind::Primary,
                    Message::ThinkAgain
                ),
                look.wide_button(
                    say!(look, "play-it-anyway"),
                    ButtonKind::Plain,
                    ask(Event::Move(*mv))
                ),
            ],
        ),
        _ => (
            say!(look, "hint"),
            look.name(
                "tip",
                HintKind::classify(
                    position,
                    game.hint().first().filter(|_| coach.hides_hint(context))?,
                ),
            ),
            row![look.wide_button(
                say!(look, "show-where"),
                ButtonKind::Plain,
                ask(Event::Hint)
            )],
        ),
    };
    let told = column![
        look.body(title).center(),
        look.small(words).size(14).center()
    ];
    Some(column![told.spacing(2).align_x(Center), buttons.spacing(8)])
}
