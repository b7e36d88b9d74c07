//! The side panel: the players, the moves, and the undo, hint, draw and resign buttons.

use std::time::Duration;

use iced::widget::text::Wrapping;
use iced::widget::{center, column, container, row, space, text};
use iced::{Center, Element, Fill, Right, border};

use super::state::{GameScreen, Message};
use super::{banner, chat};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::widgets::ButtonKind::{Flat, Plain};
use crate::app::widgets::{Ui, ellipsize, filled_container, thin_border};
use crate::play::{Event, GameRef, Mode, MoveWithCaptures, Presence};
use crate::record::OpeningEvent;
use crate::rules::{Color, Rule};
use crate::session::EngineThought;
use crate::text::{Localize, format_clock, say};

const LOW_TIME: Duration = Duration::from_secs(20);
/// Three lines, whatever is said, so that the panel keeps still.
const THOUGHT_HEIGHT: f32 = 47.0;
const THOUGHT_PLIES: usize = 6;

pub fn view<'a>(screen: &'a GameScreen, context: AppContext<'a>) -> Element<'a, Message> {
    let (game, ui) = (context.game, context.ui);
    let near = game.mode().sole_local_side().unwrap_or(Color::White);
    let net_game = context.session.net_game();
    let chat = net_game.map(|net_game| chat::view(net_game, &screen.chat_draft, ui));
    let moves = ui.card(move_list(game, ui)).padding([6, 2]);
    // Only two of moves, banner and chat fit. The chat stays second, so that it keeps the focus.
    let (upper, lower) = match (banner::view(screen, context), chat) {
        (Some(banner), Some(chat)) => (banner, Some(chat)),
        (banner, chat) => (moves.width(Fill).height(Fill).into(), banner.or(chat)),
    };
    let panel = column![
        player_card(screen, !near, context),
        upper,
        lower,
        player_card(screen, near, context),
        match game.mode {
            Mode::Watch(_) => pause_button(screen, game, ui),
            _ => action_buttons(game, ui),
        },
    ];
    panel.spacing(8).width(Fill).into()
}

fn player_card<'a>(screen: &GameScreen, color: Color, context: AppContext) -> Element<'a, Message> {
    let (game, ui) = (context.game, context.ui);
    let (p, table, seats) = (ui.palette, game.table(), &game.seats());
    let is_to_move = !game.is_over() && game.side_to_act() == color;
    let remote = game.mode().remote().filter(|remote| remote.color == color);
    let kind = match (seats[color].skill(), remote.map(|remote| remote.presence)) {
        (Some(skill), _) => ui.name("skill", skill),
        (None, _) if seats[color].engine_name().is_some() => say!(ui, "opponent-engine"),
        (None, None) => ui.name("color", color),
        (None, Some(Presence::Absent { .. })) => say!(ui, "offline"),
        (None, Some(_)) => say!(ui, "online"),
    };
    let detail = match (seats[color].is_person(), screen.score[color]) {
        (false, _) if is_to_move && !screen.is_paused => {
            format!("{kind} · {}", say!(ui, "thinking"))
        }
        (true, score) if score.games() > 0 => {
            format!("{kind} · {}", say!(ui, "wins-count", count = score.wins))
        }
        _ => kind,
    };
    let clock = game.time_left(color).map(|left| {
        let text_color = match is_to_move {
            true if left < LOW_TIME => p.warning,
            true => p.text,
            false => p.muted,
        };
        text(format_clock(left)).size(20).color(text_color)
    });
    let captured = (0..table.capture_count(color)).map(|_| ui.stone_icon(!color, 13.0));
    let columns = if clock.is_some() { 11 } else { 18 };
    let avatar = seats[color]
        .name()
        .map(|name| ui.avatar(name, context.roster(), 18.0));
    let name = ellipsize(&ui.language.player_name(seats, color), columns);
    let name = ui.body(name).size(16).wrapping(Wrapping::None);
    let detail = ui.small(detail).wrapping(Wrapping::None);
    let upper = row![avatar, name, space::horizontal(), clock]
        .spacing(5)
        .height(24);
    let lower = row![detail, space::horizontal(), row(captured).spacing(2)];
    let lines = column![upper.align_y(Center), lower.align_y(Center)];
    let content = row![ui.stone_icon(color, 28.0), container(lines).clip(true)];
    let border = match is_to_move {
        true => thin_border(p.accent, 10.0).width(2),
        false => thin_border(p.border, 10.0),
    };
    // The banner of an opening or a result needs the room.
    let has_room = !game.is_over() && game.opening_in_progress().is_none();
    let thought = (has_room && matches!(game.mode, Mode::Watch(_))).then(|| {
        let thought = context.engine.thoughts[color].as_ref();
        let words = thought.and_then(|thought| thought_text(thought, ui));
        let words = ui.small(words.unwrap_or_default()).size(12);
        container(words.wrapping(Wrapping::WordOrGlyph))
            .height(THOUGHT_HEIGHT)
            .clip(true)
    });
    let content = column![content.spacing(10).align_y(Center), thought].spacing(4);
    let card = filled_container(content, p.surface, border);
    card.padding([8, 12]).width(Fill).into()
}

fn thought_text(thought: &EngineThought, ui: Ui) -> Option<String> {
    let search = match thought {
        EngineThought::Message(text) => return Some(text.clone()),
        EngineThought::Search(search) => search,
    };
    let (best, depth) = (search.lines.first()?, search.depth);
    let moves = best.moves.iter().take(THOUGHT_PLIES);
    let line = Vec::from_iter(moves.map(|&mv| ui.language.move_text(mv))).join(" ");
    Some(say!(
        ui,
        "thought",
        score = best.score.localize(ui.language),
        depth,
        line
    ))
}

fn pause_button<'a>(screen: &GameScreen, game: GameRef, ui: Ui) -> Element<'a, Message> {
    let label = say!(ui, if screen.is_paused { "go-on" } else { "pause" });
    let message = (!game.is_over()).then_some(Message::TogglePause);
    let content = container(text(label).size(14)).center_x(Fill).center_y(34);
    ui.unfocusable_button(content, Plain, message).into()
}

fn move_list<'a>(game: GameRef, ui: Ui) -> Element<'a, Message> {
    let (table, language) = (game.table(), ui.language);
    let rule = table.start().rule();
    let moves = Vec::from_iter(table.moves_with_captures().enumerate());
    if moves.is_empty() {
        let key = match rule.is_watermelon() {
            _ if game.check_local_can_move().is_err() || game.opening_in_progress().is_some() => {
                None
            }
            true => Some("how-to-slide"),
            false => table.start().is_normal_start().then_some("how-to-place"),
        };
        let advice = key.map(|key| ui.small(say!(ui, key)).center());
        return center(advice).padding(16).into();
    }
    // Each move has its own number, as on the stones.
    let cell = |(ply, played): &(usize, MoveWithCaptures)| {
        let number = ui.small(ply + 1).size(12).width(24).align_x(Right);
        let captured = (!played.captured.is_empty()).then(|| {
            ui.small(format!("×{}", played.captured.len()))
                .color(ui.palette.warning)
        });
        let entry = row![
            number,
            ui.body(language.move_text(played.mv)).size(14),
            captured
        ];
        let entry = entry.spacing(7).width(104).height(24).align_y(Center);
        match ply + 1 == moves.len() {
            true => filled_container(entry, ui.palette.selected, border::rounded(5)).into(),
            false => entry.into(),
        }
    };
    let (events, seats) = (table.to_record().opening_events(), game.seats());
    let pair = |pair: &[(usize, MoveWithCaptures)]| {
        let follows = |event: &&OpeningEvent| pair.iter().any(|(ply, _)| ply + 1 == event.plies);
        let events = events.iter().filter(follows).map(|event| {
            let number = ui.small(event.plies).size(12).width(24).align_x(Right);
            row![
                number,
                ui.small(language.describe_opening_event(event, &seats))
                    .size(12)
            ]
            .spacing(7)
            .into()
        });
        column![row(pair.iter().map(cell)).spacing(6)]
            .extend(events)
            .into()
    };
    let list = column(moves.chunks(2).map(pair));
    let list = ui.scrollable(list.padding([0, 8])).anchor_bottom();
    let variant = (rule != rule.kind().default_rule()).then(|| ui.name("variant", rule));
    // Only those who play Renju or an opening rule have a use for the names.
    let is_named = rule == Rule::Renju || game.metadata().opening.is_some();
    let opening = table
        .named_opening()
        .filter(|_| is_named)
        .map(|name| name.localize(language));
    let facts: Vec<_> = variant.into_iter().chain(opening).collect();
    let heading =
        (!facts.is_empty()).then(|| container(ui.small(facts.join(" · "))).padding([2, 12]));
    column![heading, list.width(Fill)].spacing(2).into()
}

fn action_buttons<'a>(game: GameRef, ui: Ui) -> Element<'a, Message> {
    let requests = [
        ("undo", Icon::Undo, Event::Undo),
        ("hint", Icon::Hint, Event::Hint),
        ("draw", Icon::Draw, Event::OfferDraw),
        ("resign", Icon::Resign, Event::Resign),
    ];
    let button = |(key, icon, event): (&str, Icon, Event)| {
        let (p, is_allowed) = (ui.palette, game.allows(event.clone()));
        let text_color = if is_allowed { p.text } else { p.disabled };
        let content = column![
            ui.icon(icon, 20.0, text_color),
            text(say!(ui, key)).size(13)
        ];
        let content = container(content.spacing(2).align_x(Center)).center_x(Fill);
        let message = is_allowed.then_some(Message::Command(Command::Play(event)));
        ui.unfocusable_button(content.center_y(50), Flat, message)
            .into()
    };
    row(requests.map(button)).spacing(2).into()
}
