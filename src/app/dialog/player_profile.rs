//! A player's page in the database: openings, swaps and offered fifth moves.

use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use super::frame::enter_or_escape;
use crate::app::action::{Action, LayerInput};
use crate::app::layer::{AppContext, Layer};
use crate::app::widgets::{Ui, ellipsize};
use crate::database::{PlayerProfile, ResultCounts};
use crate::rules::Color;
use crate::rules::gomoku::NamedOpening;
use crate::text::{Localize, say};

/// Of the swaps and the offers, the most frequent are shown.
const MAX_ROWS: usize = 30;

pub struct PlayerProfileDialog(pub Box<PlayerProfile>);

impl Layer for PlayerProfileDialog {
    /// It can only be closed.
    type Message = ();

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<()> {
        enter_or_escape(&input, (), ())
    }

    fn update(&mut self, (): (), _: AppContext) -> Vec<Action> {
        vec![Action::Close]
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, ()> {
        let (ui, profile) = (context.ui, &self.0);
        let body = column![
            openings(profile, ui),
            section("profile-swaps", swaps(profile, ui), ui),
            section("profile-offers", offers(profile), ui),
        ];
        let title = match profile.names.is_empty() {
            true => say!(ui, "none-found"),
            false => ellipsize(&profile.names.join(", "), 48),
        };
        ui.dialog(
            title,
            ui.dialog_scroll_area(body.spacing(16)),
            ui.close_button_row(()),
            680.0,
        )
    }
}

fn openings<'a>(profile: &PlayerProfile, ui: Ui) -> Column<'a, ()> {
    let results = |counts: ResultCounts| {
        let bar = (counts.games > 0).then(|| ui.result_bar(counts));
        row![ui.body(counts.games).size(14).width(44), bar]
            .align_y(Center)
            .width(Fill)
    };
    let line = |name: String, chosen: String, black, white| {
        let (name, chosen) = (
            ui.body(name).size(14).width(150),
            ui.body(chosen).size(14).width(90),
        );
        row![name, chosen, results(black), results(white)]
            .spacing(12)
            .align_y(Center)
            .into()
    };
    let heading = |key| ui.small(say!(ui, key));
    let headings = row![
        ui.body(say!(ui, "profile-openings")).width(150),
        heading("profile-chosen").width(90),
        heading("profile-as-black").width(Fill),
        heading("profile-as-white").width(Fill),
    ];
    let all = line(
        say!(ui, "profile-all"),
        String::new(),
        profile.results[Color::Black],
        profile.results[Color::White],
    );
    let each = profile.openings.iter().map(|it| {
        line(
            it.opening.localize(ui.language),
            it.chosen.to_string(),
            it.results[Color::Black],
            it.results[Color::White],
        )
    });
    column![headings.spacing(12).align_y(Center), ui.divider()]
        .extend([all])
        .extend(each)
        .spacing(4)
}

fn swaps(profile: &PlayerProfile, ui: Ui) -> Vec<[String; 2]> {
    let rows = profile.swaps.iter().map(|it| {
        let when = say!(ui, "after-move", number = it.plies);
        let when = it.opening.map_or(when.clone(), |opening| {
            format!("{} · {when}", opening.localize(ui.language))
        });
        [
            when,
            say!(ui, "swapped-in", swaps = it.swaps, chances = it.chances),
        ]
    });
    rows.collect()
}

fn offers(profile: &PlayerProfile) -> Vec<[String; 2]> {
    let rows = profile.offers.iter().map(|it| {
        let opening = NamedOpening::from_moves(&it.line.start, it.line.main_line());
        let line = opening
            .map(|it| it.to_string())
            .into_iter()
            .chain(it.line.main_line().map(|mv| mv.to_string()));
        let moves = it.moves.iter().map(|(mv, count)| format!("{mv} ×{count}"));
        [
            Vec::from_iter(line).join(" "),
            Vec::from_iter(moves).join(",  "),
        ]
    });
    rows.collect()
}

fn section<'a>(title: &str, rows: Vec<[String; 2]>, ui: Ui) -> Column<'a, ()> {
    let none = rows
        .is_empty()
        .then(|| ui.small(say!(ui, "profile-not-recorded")));
    let line = |[when, what]: [String; 2]| {
        row![ui.body(when).size(14).width(264), ui.body(what).size(14)].into()
    };
    let rows = rows.into_iter().take(MAX_ROWS).map(line);
    column![ui.body(say!(ui, title)), ui.divider(), none]
        .extend(rows)
        .spacing(4)
}
