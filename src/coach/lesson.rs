//! Lessons for beginners: one small position for each idea.

use super::{Exercise, ExerciseGoal, Puzzle};
use crate::rules::{Coded, Rule, coded_enum};

coded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Lesson {
        Five = "five",
        Four = "four",
        OpenThree = "three",
        OpenFour = "open-four",
        FourThree = "four-three",
        Foul = "foul",
        Capture = "capture",
    }
}

impl Lesson {
    pub(super) fn puzzle(self) -> Puzzle {
        let text = match self {
            Self::Five => "freestyle 9 black c3,d4,e5,f6 b2,d5,e4,f5 fours 0 g7",
            Self::Four => "freestyle 9 black b5,d4,e6,f4 c5,d5,e5,f5 defence 0 g5",
            Self::OpenThree => "freestyle 9 black c4,e7,f3 e5,d5,f5 defence 0 c5",
            Self::OpenFour => "freestyle 9 black d4,e5,f6 d6,e3,g5 fours 0 g7,c3,h8",
            Self::FourThree => {
                "freestyle 9 black b5,c5,d5,e4,e6 a5,c6,d4,f7,g3 fours 0 e5,f5,e3,e2,e7"
            }
            Self::Foul => "renju 11 white d6,e6,f7,f8,k1 h4,i3,j2,c9,i9 foul 0 g5,e7,f6",
            Self::Capture => "watermelon - black 1,11,17,3,5 0,12,7,9,15 capture 0 17-16",
        };
        Puzzle::parse(text).expect("the lessons are tested")
    }

    pub fn exercise(self) -> Exercise {
        let puzzle = self.puzzle();
        let accepted = match self {
            Self::OpenFour | Self::FourThree | Self::Foul => return puzzle.exercise(),
            Self::Five | Self::Four | Self::Capture => puzzle.solution.clone(),
            Self::OpenThree => Rule::Freestyle.parse_moves("c5 g5").unwrap_or_default(),
        };
        puzzle.exercise_with_goal(ExerciseGoal::Find(accepted))
    }

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn offset_by(self, by: isize) -> Option<Self> {
        Self::all().nth(self.index().checked_add_signed(by)?)
    }
}
