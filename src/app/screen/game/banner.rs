//! The card in the side panel that tells a result, an offer, a step of the opening or a lost
//! connection. It never hides the board.

use std::time::Duration;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, column, row};
use iced::{Center, Element, Fill, Right};

use super::coach::{Coach, CoachCheck};
use super::state::{GameScreen, Message, NAME_FIELD, NewBestTime};
use crate::app::command::Command;
use crate::app::layer::Context;
use crate::app::look::{Look, Weight, boxed, edge, shortened};
use crate::app::paint::Icon;
use crate::coach::Tip;
use crate::play::{Effect, Event, GameRef, Presence};
use crate::record::{Name, Seat};
use crate::rules::gomoku::opening::{Choice, Step};
use crate::rules::{ByColor, Color, Outcome};
use crate::text::{self, Worded, say};

pub fn view<'a>(screen: &'a GameScreen, context: Context) -> Option<Element<'a, Message>> {
    let Context { game, look, .. } = context;
    let presence = game.mode().remote().map(|remote| remote.presence);
    let content = match (game.table().outcome(), presence) {
        (Some(outcome), _) => result(screen, context, outcome),
        _ if context.engine.error().is_some() => {
            look.failure(context.engine.error()?, Message::Command(Command::Retry))
        }
        (None, Some(Presence::Absent { claimable_in })) => absence(context, claimable_in, look),
        (None, _) => offer(game, look)
            .or_else(|| opening(game, look))
            .or_else(|| coach(&screen.coach, context))?,
    };
    let content = content.spacing(10).align_x(Center).width(Fill);
    Some(
        boxed(content, look.palette.tint, edge(look.palette.accent, 10.0))
            .padding(12)
            .into(),
    )
}

fn result<'a>(screen: &'a GameScreen, context: Context, outcome: Outcome) -> Column<'a, Message> {
    let Context {
        game, look, engine, ..
    } = context;
    let (language, seats) = (look.language, &short_seats(game));
    let near = game.mode().only_person().unwrap_or(Color::Black);
    let (name, tally) = (
        |color| shortened(&language.player(seats, color), 10),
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
        look.title(language.headline(outcome, seats))
            .size(20)
            .center(),
        look.small(engine.forfeit.as_ref().map_or_else(
            || language.cause(outcome, seats),
            |(name, blunder)| shortened(&language.blunder(name, blunder), 130)
        ))
        .center(),
        screen
            .is_second_result
            .then(|| look.small(say!(look, "first-result-stands")).center()),
    ];
    let can_go_on = game.mode().remote().is_none() || game.allows(Event::Rematch);
    let buttons = offer(game, look)
        .map(|offer| offer.spacing(6).align_x(Center))
        .unwrap_or_else(|| {
            let again = can_go_on.then_some(Message::Command(Command::PlayAgain));
            let buttons = row![
                look.wide_button(say!(look, "play-again"), Weight::Primary, again),
                look.wide_button(
                    say!(look, "new-game"),
                    Weight::Plain,
                    Message::Command(Command::New)
                ),
            ];
            let review = (game.table().plies() > 0).then(|| {
                look.wide_button(
                    say!(look, "menu-review"),
                    Weight::Plain,
                    Message::Command(Command::Review),
                )
            });
            column![review, buttons.spacing(8)].spacing(8)
        });
    let best_time = screen.best_time.as_ref().map(|best| best_time(best, look));
    column![
        verdict.spacing(2).align_x(Center),
        score,
        best_time,
        buttons
    ]
}

fn best_time(best: &NewBestTime, look: Look) -> Element<'_, Message> {
    let news = look.body(say!(
        look,
        "best-time-is",
        time = text::stopwatch(best.time)
    ));
    let news = row![
        look.icon(Icon::Stopwatch, 16.0, look.palette.accent),
        news.size(14).color(look.palette.accent)
    ];
    let signature = best.name.as_ref().map(|name| {
        let field = look
            .field(&say!(look, "name"), name, Message::TypeName)
            .id(NAME_FIELD)
            .on_submit(Message::Sign);
        let field = row![
            field,
            look.icon_button(Icon::Check, "save", Some(Message::Sign))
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
fn short_seats(game: GameRef) -> ByColor<Seat> {
    let seats = game.seats();
    ByColor::from_fn(|color| match &seats[color] {
        Seat::Person(Some(name)) => Seat::Person(Name::new(&shortened(name.as_str(), 20))),
        Seat::Engine(name) => {
            Seat::Engine(Name::new(&shortened(name.as_str(), 20)).unwrap_or(name.clone()))
        }
        other => other.clone(),
    })
}

fn asking(event: Event, game: GameRef) -> Option<Message> {
    game.allows(event.clone())
        .then_some(Message::Command(Command::Play(event)))
}

/// One that a person here must answer, or has made to a player who may take a while.
fn offer<'a>(game: GameRef, look: Look) -> Option<Column<'a, Message>> {
    let (offer, seats) = (game.offer()?, &short_seats(game));
    let button =
        |key, weight, event| look.wide_button(say!(look, key), weight, asking(event, game));
    let (words, buttons) = if game.must_answer().is_some() {
        let answers = row![
            button("accept", Weight::Primary, Event::Answer(true)),
            button("decline", Weight::Plain, Event::Answer(false))
        ];
        (
            look.language.offer(&Effect::Offered(offer), seats)?,
            answers,
        )
    } else {
        game.mode().remote()?;
        let name = look.language.player(seats, !offer.by);
        (
            say!(look, "waiting-for", name = name),
            row![button("withdraw", Weight::Plain, Event::Withdraw)],
        )
    };
    Some(column![
        look.body(words).size(14).center(),
        buttons.spacing(8)
    ])
}

fn absence<'a>(context: Context, claimable_in: Duration, look: Look) -> Column<'a, Message> {
    let cause = context
        .session
        .fault()
        .map(|fault| look.small(fault.words(look.language)).center());
    let claim = match claimable_in.is_zero() {
        true => say!(look, "claim"),
        false => say!(look, "claim-in", time = text::clock(claimable_in)),
    };
    let buttons = match context.game.table().plies() {
        0 => row![look.wide_button(
            say!(look, "new-game"),
            Weight::Plain,
            Message::Command(Command::New)
        )],
        _ => row![
            look.button(
                say!(look, "save"),
                Weight::Plain,
                Message::Command(Command::Save)
            ),
            look.wide_button(claim, Weight::Primary, asking(Event::Claim, context.game)),
        ],
    };
    let lines = column![look.body(say!(look, "reconnecting")).center(), cause];
    column![lines.spacing(2).align_x(Center), buttons.spacing(8)]
}

fn opening<'a>(game: GameRef, look: Look) -> Option<Column<'a, Message>> {
    let opening = game.opening()?;
    let options = if game.takes_a_move().is_ok() {
        opening.options()
    } else {
        Vec::new()
    };
    let options: Vec<_> = options
        .into_iter()
        .filter(|choice| choice.stone().is_none())
        .collect();
    let button = |&choice: &Choice| {
        let weight = if matches!(choice, Choice::Stay | Choice::Swap) {
            Weight::Primary
        } else {
            Weight::Plain
        };
        look.wide_button(
            look.language.option(opening, choice),
            weight,
            asking(Event::Choose(choice), game),
        )
    };
    let abreast = if matches!(opening.step(), Some(Step::Count(_))) {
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
        look.body(shortened(&look.language.instruction(game)?, 130))
            .size(14)
            .center(),
    ];
    let buttons = (!options.is_empty()).then(|| Column::with_children(rows).spacing(6));
    Some(column![words.spacing(2).align_x(Center), buttons])
}

fn coach<'a>(coach: &Coach, context: Context) -> Option<Column<'a, Message>> {
    let Context { game, look, .. } = context;
    let (position, ask) = (game.table().position(), |event| {
        Message::Command(Command::Play(event))
    });
    let (title, words, buttons) = match &coach.held {
        Some((mv, CoachCheck::UnderWay(job))) if job.error().is_some() => {
            return Some(look.failure(job.error()?, ask(Event::Move(*mv))));
        }
        Some((mv, CoachCheck::Failed(why))) => (
            say!(look, "that-loses", first = look.language.word(*mv)),
            look.language.warning_of(why.reason, position.to_move()),
            row![
                look.wide_button(
                    say!(look, "think-again"),
                    Weight::Primary,
                    Message::ThinkAgain
                ),
                look.wide_button(
                    say!(look, "play-it-anyway"),
                    Weight::Plain,
                    ask(Event::Move(*mv))
                ),
            ],
        ),
        _ => (
            say!(look, "hint"),
            look.name(
                "tip",
                Tip::of(
                    position,
                    game.hint()
                        .first()
                        .filter(|_| coach.hides_the_hint(context))?,
                ),
            ),
            row![look.wide_button(say!(look, "show-where"), Weight::Plain, ask(Event::Hint))],
        ),
    };
    let told = column![
        look.body(title).center(),
        look.small(words).size(14).center()
    ];
    Some(column![told.spacing(2).align_x(Center), buttons.spacing(8)])
}
