//! Beside the board: the players, the moves, and what a player can ask for.

use std::time::Duration;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, center, column, container, row, space, text};
use iced::{Center, Element, Fill, Right, border};

use super::state::{GameScreen, Message};
use super::{banner, chat};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::widgets::{ButtonKind, Ui, ellipsize, filled_box, thin_border};
use crate::play::{Event, GameRef, Presence};
use crate::rules::Color;
use crate::text::{self as words, Localize, say};

const LOW_TIME: Duration = Duration::from_secs(20);

pub fn view<'a>(screen: &'a GameScreen, context: AppContext<'a>) -> Element<'a, Message> {
    let AppContext { game, look, .. } = context;
    // In Watermelon Chess, each card is on the side where its stones begin.
    let near = game
        .mode()
        .sole_local_side()
        .filter(|_| !game.table().start().rule().is_watermelon())
        .unwrap_or(Color::White);
    let (banner, chat) = (
        banner::view(screen, context),
        context
            .session
            .net_game()
            .map(|duel| chat::view(duel, &screen.chat_draft, look)),
    );
    let moves = look
        .card(move_list(game, look))
        .padding([6, 2])
        .width(Fill)
        .height(Fill);
    // A small window has room for two of the three. The chat stays second, and so keeps the keyboard.
    let (upper, lower) = match (banner, chat) {
        (Some(banner), Some(chat)) => (banner, Some(chat)),
        (banner, chat) => (moves.into(), banner.or(chat)),
    };
    let panel = column![
        player_card(screen, game, !near, look),
        upper,
        lower,
        player_card(screen, game, near, look),
        action_buttons(game, look),
    ];
    panel.spacing(8).width(Fill).into()
}

fn player_card<'a>(
    screen: &GameScreen,
    game: GameRef,
    color: Color,
    look: Ui,
) -> Element<'a, Message> {
    let (p, table, seats) = (look.palette, game.table(), &game.seats());
    let has_the_move = !game.is_over() && game.side_to_act() == color;
    let remote = game.mode().remote().filter(|remote| remote.color == color);
    let kind = match (seats[color].skill(), remote.map(|remote| remote.presence)) {
        (Some(skill), _) => look.name("skill", skill),
        (None, _) if seats[color].engine_name().is_some() => say!(look, "opponent-engine"),
        (None, None) => say!(look, "person"),
        (None, Some(Presence::Absent { .. })) => say!(look, "offline"),
        (None, Some(_)) => say!(look, "online"),
    };
    let detail = match (seats[color].is_person(), screen.score[color]) {
        (false, _) if has_the_move => format!("{kind} · {}", say!(look, "thinking")),
        (true, score) if score.games() > 0 => format!("{kind} · {score}"),
        _ => kind,
    };
    let clock = game.time_left(color).map(|left| {
        let ink = match has_the_move {
            true if left < LOW_TIME => p.warning,
            true => p.text,
            false => p.muted,
        };
        text(words::format_clock(left)).size(20).color(ink)
    });
    let captives = (0..table.captures(color)).map(|_| look.stone_icon(!color, 13.0));
    let name = ellipsize(
        &look.language.player_name(seats, color),
        if clock.is_some() { 14 } else { 21 },
    );
    let lines = column![
        row![
            look.body(name).size(16).wrapping(Wrapping::None),
            space::horizontal(),
            clock
        ]
        .height(24)
        .align_y(Center),
        row![
            look.small(detail).wrapping(Wrapping::None),
            space::horizontal(),
            Row::with_children(captives).spacing(2)
        ]
        .align_y(Center),
    ];
    let content = row![look.stone_icon(color, 28.0), container(lines).clip(true)]
        .spacing(10)
        .align_y(Center);
    let border = if has_the_move {
        thin_border(p.accent, 10.0).width(2)
    } else {
        thin_border(p.border, 10.0)
    };
    filled_box(content, p.surface, border)
        .padding([8, 12])
        .width(Fill)
        .into()
}

fn move_list<'a>(game: GameRef, look: Ui) -> Element<'a, Message> {
    let table = game.table();
    let moves: Vec<_> = table.turns().map(|(_, turn)| turn.mv).enumerate().collect();
    if moves.is_empty() {
        let key = if table.start().rule().is_watermelon() {
            "how-to-slide"
        } else {
            "how-to-place"
        };
        let advice = game
            .check_can_move()
            .ok()
            .filter(|()| {
                game.opening().is_none()
                    && (table.start().rule().is_watermelon() || table.start().is_normal_start())
            })
            .map(|()| look.small(say!(look, key)).center());
        return center(advice).padding(16).into();
    }
    // Each move has its own number, as on the stones.
    let cell = |&(ply, mv): &(usize, crate::rules::Move)| {
        let number = look.small(ply + 1).size(12).width(24).align_x(Right);
        let entry = row![number, look.body(look.language.move_text(mv)).size(14)]
            .spacing(10)
            .width(104)
            .height(24)
            .align_y(Center);
        match ply + 1 == moves.len() {
            true => filled_box(entry, look.palette.selected, border::rounded(5)).into(),
            false => entry.into(),
        }
    };
    let lines = moves
        .chunks(2)
        .map(|pair| Row::with_children(pair.iter().map(cell)).spacing(6).into());
    let list = Column::with_children(lines).padding([0, 8]);
    let rule = Some(table.start().rule())
        .filter(|&rule| rule != rule.kind().default_rule())
        .map(|rule| look.name("variant", rule));
    let facts: Vec<_> = rule
        .into_iter()
        .chain(
            table
                .named_opening()
                .map(|opening| opening.localize(look.language)),
        )
        .collect();
    let heading =
        (!facts.is_empty()).then(|| container(look.small(facts.join(" · "))).padding([2, 12]));
    column![heading, look.scrollable(list).anchor_bottom().width(Fill)]
        .spacing(2)
        .into()
}

fn action_buttons<'a>(game: GameRef, look: Ui) -> Element<'a, Message> {
    let requests = [
        ("undo", Icon::Undo, Event::Undo),
        ("hint", Icon::Hint, Event::Hint),
        ("draw", Icon::Draw, Event::OfferDraw),
        ("resign", Icon::Resign, Event::Resign),
    ];
    let button = |(key, icon, event): (&str, Icon, Event)| {
        let is_allowed = game.allows(event.clone());
        let ink = if is_allowed {
            look.palette.text
        } else {
            look.palette.disabled
        };
        let face = column![look.icon(icon, 20.0, ink), text(say!(look, key)).size(13)];
        let face = container(face.spacing(2).align_x(Center))
            .center_x(Fill)
            .center_y(50);
        look.mouse_button(
            face,
            ButtonKind::Flat,
            is_allowed.then_some(Message::Command(Command::Play(event))),
        )
        .into()
    };
    Row::with_children(requests.map(button)).spacing(2).into()
}
