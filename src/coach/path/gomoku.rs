//! The path through Gomoku, which ends in Renju.

use super::{PathChapter, PathStep};
use crate::coach::LessonGoal::{Defend, Foul, Make, NearCentre, Opening, Win};
use crate::coach::{LessonTask, PuzzleTheme};
use crate::engine::ThreatShape::{DoubleFour, DoubleThree, Five, Four, FourThree, OpenFour, Three};
use crate::rules::Rule::{Freestyle, Renju};

pub(super) const CHAPTERS: &[PathChapter] = &[
    PathChapter {
        code: "first-stones",
        steps: FIRST_STONES,
    },
    PathChapter {
        code: "threes",
        steps: THREES,
    },
    PathChapter {
        code: "double-threats",
        steps: DOUBLE_THREATS,
    },
    PathChapter {
        code: "forced-wins",
        steps: FORCED_WINS,
    },
    PathChapter {
        code: "defence",
        steps: DEFENCE,
    },
    PathChapter {
        code: "renju",
        steps: RENJU,
    },
];

const FIRST_STONES: &[PathStep] = &[
    PathStep::lesson(
        "five",
        &[
            LessonTask::new(
                "five-row",
                "freestyle 9 black c5,d5,e5,f5 b5,d4,e6,f4",
                Make(Five),
                "g5",
            ),
            LessonTask::new(
                "five-diagonal",
                "freestyle 9 black c3,d4,e5,f6 b2,d5,e4,f5",
                Make(Five),
                "g7",
            ),
            LessonTask::new(
                "five-gap",
                "freestyle 9 black e3,e4,e6,e7 d4,d6,f3,f6",
                Make(Five),
                "e5",
            ),
        ],
    ),
    PathStep::lesson(
        "block-four",
        &[
            LessonTask::new(
                "block-four",
                "freestyle 9 black b5,d4,e6,f4 c5,d5,e5,f5",
                Defend,
                "g5",
            ),
            LessonTask::new(
                "block-gap",
                "freestyle 9 black d5,e4,f6,g6 c7,d6,f4,g3",
                Defend,
                "e5",
            ),
        ],
    ),
    PathStep::lesson(
        "win-first",
        &[LessonTask::new(
            "win-first",
            "freestyle 9 black d3,d4,d5,d6,f2 d2,f3,f4,f5,f6",
            Make(Five),
            "d7",
        )],
    ),
    PathStep::puzzles("find-five", Freestyle, Some(PuzzleTheme::AtOnce), 1..=1, 0),
    PathStep::puzzles(
        "find-block",
        Freestyle,
        Some(PuzzleTheme::Defence),
        1..=1,
        0,
    ),
];

const THREES: &[PathStep] = &[
    PathStep::lesson(
        "open-four",
        &[
            LessonTask::new(
                "open-four",
                "freestyle 9 black d4,e5,f6 d6,e3,g5",
                Make(OpenFour),
                "g7 c3",
            )
            .then("c3 h8"),
            LessonTask::new(
                "open-four-gap",
                "freestyle 9 black c5,d5,f5 d4,e7,f3",
                Make(OpenFour),
                "e5",
            )
            .then("b5 g5"),
        ],
    ),
    PathStep::lesson(
        "make-three",
        &[LessonTask::new(
            "make-three",
            "freestyle 9 black d5,e5 d4,f7",
            Make(Three),
            "f5 c5 b5 g5",
        )],
    ),
    PathStep::lesson(
        "block-three",
        &[
            LessonTask::new(
                "block-three",
                "freestyle 9 black c4,e7,f3 d5,e5,f5",
                Defend,
                "c5 g5",
            ),
            LessonTask::new(
                "block-split-three",
                "freestyle 9 black d4,e3,f8 c6,d6,f6",
                Defend,
                "e6 b6 g6",
            ),
        ],
    ),
    PathStep::lesson(
        "race",
        &[LessonTask::new(
            "race",
            "freestyle 9 black d3,e3,f3 d6,e6,f6",
            Make(OpenFour),
            "g3 c3",
        )
        .then("h3 c3")],
    ),
    PathStep::puzzles("win-in-two", Freestyle, Some(PuzzleTheme::Fours), 2..=2, 0),
];

const DOUBLE_THREATS: &[PathStep] = &[
    PathStep::lesson(
        "make-four",
        &[LessonTask::new(
            "make-four",
            "freestyle 9 black c5,d5,e5 b5,d6,e3",
            Make(Four),
            "f5 g5",
        )],
    ),
    PathStep::lesson(
        "double-three",
        &[LessonTask::new(
            "double-three",
            "freestyle 9 black c5,d5,e6,e7 c7,d3,g3,g6",
            Make(DoubleThree),
            "e5",
        )
        .then("f5 e4 e3 e8")],
    ),
    PathStep::lesson(
        "four-three",
        &[LessonTask::new(
            "four-three",
            "freestyle 9 black b5,c5,d5,e4,e6 a5,c6,d4,f7,g3",
            Make(FourThree),
            "e5",
        )
        .then("f5 e3 e2 e7")],
    ),
    PathStep::lesson(
        "double-four",
        &[LessonTask::new(
            "double-four",
            "freestyle 9 black b5,c5,d5,e6,e7,e8 a5,c7,d3,e9,g2,g6",
            Make(DoubleFour),
            "e5",
        )
        .then("f5 e4")],
    ),
    PathStep::puzzles("win-in-three", Freestyle, None, 3..=3, 0),
];

const FORCED_WINS: &[PathStep] = &[
    PathStep::lesson(
        "fours",
        &[LessonTask::new(
            "fours",
            "freestyle 9 black c3,d3,d6,e3,e6,f4,f5 b3,b8,c8,d8,e4,e5,f2",
            Win,
            "f3",
        )
        .then("g3 f6 f7 c6 b6 g6")],
    ),
    PathStep::puzzles("by-fours", Freestyle, Some(PuzzleTheme::Fours), 4..=4, 0),
    PathStep::lesson(
        "threats",
        &[LessonTask::new(
            "threats",
            "freestyle 9 black b3,c3,c5,d3,d5,e6 a3,c4,d4,d6,g2,g7",
            Win,
            "e5",
        )
        .then("f5 e3 f3 e4 e2 e7")],
    ),
    PathStep::puzzles("by-threats", Freestyle, Some(PuzzleTheme::Threes), 4..=4, 0),
    PathStep::puzzles("long-fours", Freestyle, Some(PuzzleTheme::Fours), 5..=7, 0),
];

const DEFENCE: &[PathStep] = &[
    PathStep::lesson(
        "right-end",
        &[LessonTask::new(
            "right-end",
            "freestyle 9 black c7,d6,e4,f6,h4 d5,e5,f5,g6,g7",
            Defend,
            "g5",
        )],
    ),
    PathStep::lesson(
        "stop-fork",
        &[LessonTask::new(
            "stop-fork",
            "freestyle 9 black a5,c6,d4,f7,g3 b5,c5,d5,e4,e6",
            Defend,
            "e5 e3 e7 f5",
        )],
    ),
    PathStep::lesson(
        "counter-four",
        &[LessonTask::new(
            "counter-four",
            "freestyle 9 black b5,b6,b7,d3,e7,f6,h8 b4,c7,d6,e5,f2,g2,h2",
            Defend,
            "b8",
        )],
    ),
    PathStep::puzzles(
        "only-defence",
        Freestyle,
        Some(PuzzleTheme::Defence),
        1..=1,
        500,
    ),
    PathStep::puzzles(
        "long-threats",
        Freestyle,
        Some(PuzzleTheme::Threes),
        5..=7,
        0,
    ),
];

const RENJU: &[PathStep] = &[
    PathStep::lesson(
        "fouls",
        &[
            LessonTask::new(
                "foul-threes",
                "renju 9 black c5,d5,e6,e7 c7,d3,g3,g6",
                Foul,
                "e5",
            ),
            LessonTask::new(
                "foul-fours",
                "renju 9 black b4,c4,d4,e5,e6,e7 a4,c6,d2,e8,g2,g6",
                Foul,
                "e4",
            ),
            LessonTask::new(
                "foul-overline",
                "renju 9 black b5,c5,d5,f5,g5 c4,d6,e3,f7,g4",
                Foul,
                "e5",
            ),
        ],
    ),
    PathStep::lesson(
        "foul-trap",
        &[LessonTask::new(
            "foul-trap",
            "renju 11 white d6,e6,f7,f8,k1 h4,i3,j2,c9,i9",
            Win,
            "g5",
        )
        .then("e7 f6")],
    ),
    PathStep::puzzles("by-foul", Renju, Some(PuzzleTheme::Foul), 2..=5, 0),
    PathStep::lesson(
        "renju-start",
        &[
            LessonTask::new("first-stone", "renju 15 black  ", NearCentre(0), "h8"),
            LessonTask::new(
                "second-stone",
                "renju 15 white h8 ",
                NearCentre(1),
                "h9 i9 i8 i7 h7 g7 g8 g9",
            ),
            LessonTask::new(
                "third-stone",
                "renju 15 black h8 h9",
                NearCentre(2),
                "i8 f6 f7 f8 f9 f10 g6 g7 g8 g9 g10 h6 h7 h10 i6 i7 i9 i10 j6 j7 j8 j9 j10",
            ),
        ],
    ),
    PathStep::lesson(
        "openings",
        &[
            LessonTask::new("kagetsu", "renju 15 black h8 h9", Opening("D4"), "i9 g9"),
            LessonTask::new("hogetsu", "renju 15 black h8 i9", Opening("I7"), "i7 g9"),
        ],
    ),
];
