//! Problems six to a page of A4, followed by their answers.

use super::diagram::Diagram;
use super::drawing::Drawing;
use crate::app::widgets::ellipsize;
use crate::coach::Problem;
use crate::rules::{Color, Move};
use crate::text::{Language, say};

const PAGE: (f32, f32) = (595.0, 842.0);
const COLUMNS: usize = 2;
const PER_PAGE: usize = 6;
const CELL: (f32, f32) = (255.0, 242.0);
const BOARD_SIDE: f32 = 196.0;
/// The top of the first row.
const TOP: f32 = 74.0;
/// An answer's caption lists at most this many moves.
const MAX_LISTED_MOVES: usize = 11;

/// Each problem comes with its solution, which may be empty.
pub fn worksheet_pages(
    title: &str,
    problems: &[(Problem, Vec<Move>)],
    language: Language,
) -> impl Iterator<Item = Drawing> {
    let page = move |is_answers: bool, first: usize| {
        let mut page = Drawing::new(PAGE.0, PAGE.1);
        let heading = if is_answers {
            say!(language, "answers-to", title)
        } else {
            title.into()
        };
        page.text(
            &heading,
            (PAGE.0 / 2.0, 46.0),
            18.0,
            2.0 * CELL.0,
            Color::Black,
        );
        for (place, (problem, solution)) in problems[first..].iter().take(PER_PAGE).enumerate() {
            let diagram = diagram(first + place + 1, problem, solution, is_answers, language);
            let left = PAGE.0 / 2.0 + CELL.0 * ((place % COLUMNS) as f32 - 1.0);
            page.add(
                diagram.draw(BOARD_SIDE, CELL.0),
                (left, TOP + CELL.1 * (place / COLUMNS) as f32),
            );
        }
        page
    };
    let firsts = (0..problems.len()).step_by(PER_PAGE);
    [false, true]
        .into_iter()
        .flat_map(move |is_answers| firsts.clone().map(move |first| page(is_answers, first)))
}

fn diagram(
    number: usize,
    problem: &Problem,
    solution: &[Move],
    is_answer: bool,
    language: Language,
) -> Diagram {
    let mut diagram = Diagram::new(problem.position.clone());
    diagram.kept_in_view = solution.iter().filter_map(|mv| mv.target()).collect();
    let [task, detail] = if is_answer {
        diagram.add_numbered_moves(solution);
        let moves = solution
            .iter()
            .take(MAX_LISTED_MOVES)
            .map(|&mv| language.move_text(mv));
        let more = (solution.len() > MAX_LISTED_MOVES).then(|| "…".into());
        let line = Vec::from_iter(moves.chain(more)).join(" ");
        [
            if line.is_empty() {
                say!(language, "sound-none")
            } else {
                line
            },
            String::new(),
        ]
    } else {
        [
            language.problem_task(problem),
            ellipsize(problem.title.as_deref().unwrap_or_default(), 56),
        ]
    };
    diagram.caption = vec![format!("{number}. {task}"), detail];
    diagram
}
