//! The card in the side panel that tells the result or puts an offer. It never hides the board.

use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use super::{BestTime, Message, Screen};
use crate::app::command::Command;
use crate::app::look::{Look, Weight, boxed, edge, shortened};
use crate::app::paint::Icon;
use crate::play::{Event, Game};
use crate::rules::{Color, Outcome};
use crate::text::{self, say};

pub fn view<'a>(screen: &'a Screen, game: &Game, look: Look) -> Option<Element<'a, Message>> {
    let content = match game.table().outcome() {
        Some(outcome) => result(screen, game, outcome, look),
        None => offer(game, game.must_answer()?, look),
    };
    let content = content.spacing(10).align_x(Center).width(Fill);
    Some(
        boxed(content, look.palette.tint, edge(look.palette.accent, 10.0))
            .padding(12)
            .into(),
    )
}

fn result<'a>(
    screen: &'a Screen,
    game: &Game,
    outcome: Outcome,
    look: Look,
) -> Column<'a, Message> {
    let (language, seats) = (look.language, game.mode().seats());
    let near = game.mode().only_person().unwrap_or(Color::Black);
    let (name, tally) = (
        |color| shortened(&language.player(seats, color), 12),
        screen.score[near],
    );
    let score = (tally.games() > 0).then(|| {
        let score = format!(
            "{}  {} : {}  {}",
            name(near),
            tally.wins,
            tally.losses,
            name(!near)
        );
        let draws =
            (tally.draws > 0).then(|| look.small(say!(look, "score-draws", count = tally.draws)));
        column![look.body(score).size(14).center(), draws].align_x(Center)
    });
    let verdict = column![
        look.title(shortened(&language.headline(outcome, seats), 50))
            .size(20)
            .center(),
        look.small(shortened(&language.cause(outcome, seats), 90))
            .center(),
    ];
    let buttons = row![
        look.wide_button(
            say!(look, "play-again"),
            Weight::Primary,
            Message::Command(Command::PlayAgain)
        ),
        look.wide_button(
            say!(look, "new-game"),
            Weight::Plain,
            Message::Command(Command::New)
        ),
    ];
    let best_time = screen.best_time.as_ref().map(|best| best_time(best, look));
    column![
        verdict.spacing(2).align_x(Center),
        score,
        best_time,
        buttons.spacing(8)
    ]
}

fn best_time(best: &BestTime, look: Look) -> Element<'_, Message> {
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
            .on_submit(Message::Sign);
        let field = row![field, look.icon_button(Icon::Check, Some(Message::Sign))];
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

fn offer<'a>(game: &Game, asked: Color, look: Look) -> Column<'a, Message> {
    let name = shortened(&look.language.player(game.mode().seats(), !asked), 24);
    let answer = |key, weight, yes| {
        look.wide_button(
            say!(look, key),
            weight,
            Message::Command(Command::Play(Event::Answer(yes))),
        )
    };
    column![
        look.body(say!(look, "draw-offered", name = name)).center(),
        row![
            answer("accept", Weight::Primary, true),
            answer("decline", Weight::Plain, false)
        ]
        .spacing(8),
    ]
}
