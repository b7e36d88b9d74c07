//! The top of the side panel: what is being practised, and by whom.

use iced::widget::{Column, Row, column, row, space};
use iced::{Center, Fill, border};

use super::source::{ExerciseSource, PathPlace};
use super::state::{Message, PracticeScreen};
use crate::app::layer::AppContext;
use crate::app::player_picker;
use crate::app::widgets::{Ui, ellipsize, filled_container};
use crate::coach::{ExerciseState, PathStep, PuzzleTheme};
use crate::players::{PuzzleChoice, ShownRating};
use crate::rules::Rule;
use crate::text::say;

pub fn view<'a>(screen: &PracticeScreen, context: AppContext<'a>) -> Column<'a, Message> {
    let (ui, is_solved) = (
        context.ui,
        *screen.exercise.state() == ExerciseState::Solved,
    );
    let heading = match &screen.source {
        &ExerciseSource::Lesson(_, place) | &ExerciseSource::Puzzle(_, Some(place)) => {
            path_heading(place, is_solved, ui)
        }
        ExerciseSource::Puzzle(attempt, None) => {
            let top = match attempt.choice {
                PuzzleChoice::Rated(rule, theme) => puzzle_pickers(rule, theme, ui),
                _ => column![ui.title(say!(ui, "daily-puzzle"))],
            };
            let players = player_picker::narrow_view(context).map(Message::Command);
            column![players, top, rating_row(attempt.rating, ui)]
        }
        ExerciseSource::Problem {
            problem,
            indices,
            place,
            ..
        } => {
            let number = say!(
                ui,
                "problem-number",
                number = place + 1,
                all = indices.len()
            );
            let title = problem
                .title
                .as_ref()
                .map(|title| ui.body(ellipsize(title, 90)));
            column![ui.title(number), title]
        }
        ExerciseSource::Mistake { later, .. } => {
            let left = ui.small(say!(ui, "mistakes-left", count = later.len()));
            column![ui.title(say!(ui, "try-again")), left]
        }
    };
    heading.spacing(6)
}

fn path_heading<'a>(place: PathPlace, is_solved: bool, ui: Ui) -> Column<'a, Message> {
    let (step, p) = (place.step, ui.palette);
    let (number, all) = (step.number(), PathStep::all(step.game_kind()).count());
    let segment = |index| {
        let is_done = index < place.index + usize::from(is_solved);
        let color = if is_done { p.accent } else { p.border };
        let bar = filled_container(space(), color, border::rounded(3));
        bar.width(Fill).height(6).into()
    };
    let count = step.exercise_count();
    let part = say!(ui, "lesson-part", number = place.index + 1, all = count);
    column![
        row![
            ui.small(say!(ui, "lesson-number", number, all)).width(Fill),
            (count > 1).then(|| ui.small(part))
        ],
        ui.title(ui.language.path_step_name(step)),
        Row::with_children((0..count).map(segment)).spacing(4),
    ]
}

fn puzzle_pickers<'a>(rule: Rule, theme: Option<PuzzleTheme>, ui: Ui) -> Column<'a, Message> {
    let rules = [
        (Rule::Freestyle, "puzzles-gomoku"),
        (Rule::Renju, "puzzles-renju"),
        (Rule::Watermelon, "puzzles-watermelon"),
    ];
    let rules = rules.map(|(rule, key)| (rule, say!(ui, key)));
    let themes = PuzzleTheme::available(rule).iter().copied().map(Some);
    let themes: Vec<_> = [None].into_iter().chain(themes).collect();
    let name = theme.map_or_else(|| say!(ui, "all-themes"), |it| ui.name("theme-name", it));
    let rule = rule.puzzle_set_rule();
    column![
        ui.segmented_control(rules, rule, |rule| Message::Puzzles(rule, None)),
        ui.carousel(name, &themes, &theme, |theme| Message::Puzzles(rule, theme)),
    ]
    .spacing(6)
}

fn rating_row<'a>(rating: ShownRating, ui: Ui) -> Row<'a, Message> {
    let (value, change) = match rating {
        ShownRating::Provisional { puzzles_left } => {
            return row![ui.small(say!(ui, "puzzle-rating-after", count = puzzles_left))];
        }
        ShownRating::Established { value, change } => (value, change),
    };
    let color = if change > 0 {
        ui.palette.accent
    } else {
        ui.palette.muted
    };
    let signed = format!("{change:+}").replace('-', "−");
    let change = (change != 0).then(|| ui.body(signed).size(14).color(color));
    let label = ui.small(say!(ui, "your-puzzle-rating")).width(Fill);
    row![label, change, ui.body(value)]
        .spacing(8)
        .align_y(Center)
}
