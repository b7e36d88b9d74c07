//! The path through Watermelon Chess.

use super::{PathChapter, PathStep};
use crate::coach::LessonGoal::{Capture, Escape, Reach, Win};
use crate::coach::{LessonTask, PuzzleTheme};
use crate::rules::Rule::Watermelon;

pub(super) const CHAPTERS: &[PathChapter] = &[
    PathChapter {
        code: "captures",
        steps: CAPTURES,
    },
    PathChapter {
        code: "traps",
        steps: TRAPS,
    },
];

const CAPTURES: &[PathStep] = &[
    PathStep::lesson(
        "slide",
        &[
            LessonTask::new(
                "slide",
                "watermelon - black 1,2,3,4,5,13 7,8,9,10,11,15",
                Reach(17),
                "13-17",
            ),
            LessonTask::new(
                "slide-centre",
                "watermelon - black 1,2,3,4,5,17 7,8,9,10,11,19",
                Reach(20),
                "17-20",
            ),
        ],
    ),
    PathStep::lesson(
        "capture-stone",
        &[LessonTask::new(
            "capture-stone",
            "watermelon - black 1,3,4,11,16 0,6,7,8,15",
            Capture,
            "16-12",
        )],
    ),
    PathStep::lesson(
        "capture-group",
        &[LessonTask::new(
            "capture-group",
            "watermelon - black 1,3,5,11,17 0,7,9,12,15",
            Capture,
            "17-16",
        )],
    ),
    PathStep::lesson(
        "last-capture",
        &[LessonTask::new(
            "last-capture",
            "watermelon - black 2,8,10,19 5,9,17",
            Capture,
            "19-15",
        )],
    ),
    PathStep::puzzles(
        "find-capture",
        Watermelon,
        Some(PuzzleTheme::AtOnce),
        1..=1,
        0,
    ),
];

const TRAPS: &[PathStep] = &[
    PathStep::lesson(
        "escape",
        &[LessonTask::new(
            "escape",
            "watermelon - black 0,5,6,7 1,9,11,16",
            Escape,
            "0-12",
        )],
    ),
    PathStep::lesson(
        "trap",
        &[LessonTask::new(
            "trap",
            "watermelon - black 2,11,16,20 1,14,19",
            Win,
            "16-12",
        )
        .then("1-0 2-1")],
    ),
    PathStep::puzzles("trap-in-two", Watermelon, None, 2..=2, 0),
    PathStep::puzzles(
        "group-captures",
        Watermelon,
        Some(PuzzleTheme::Capture),
        3..=4,
        0,
    ),
    PathStep::puzzles("squeezes", Watermelon, Some(PuzzleTheme::Squeeze), 3..=5, 0),
];
