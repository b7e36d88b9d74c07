//! A game's first steps under an opening rule, in which the players can exchange colours.

use std::borrow::Borrow;

use super::handling::Handled;
use super::table::Aside;
use super::{Effect, Game, GameMut, Mode, Refusal, Remote, Table};
use crate::record::Skill;
use crate::rules::gomoku::opening::{Choice, Misstep, Opening};
use crate::rules::{ByColor, Color, Move};

/// How far an undo goes.
#[derive(Clone, Copy)]
pub(super) struct WayBack {
    pub plies: usize,
    /// Of the opening's choices, if it goes that far.
    pub choices_kept: Option<usize>,
}

impl<B: Borrow<Table>, M: Borrow<Mode>, S: Borrow<Skill>> Game<B, M, S> {
    /// While it lasts. The clocks start when it is over.
    pub fn opening(&self) -> Option<&Opening> {
        self.heading()
            .opening
            .as_ref()
            .filter(|opening| opening.step().is_some() && !self.is_over())
    }

    /// The side that acts next. In an opening it may place the other side's stone.
    pub fn turn(&self) -> Color {
        self.opening()
            .and_then(Opening::step)
            .map_or(self.table().to_move(), |step| step.color())
    }

    /// The moves that are open to that side.
    pub fn moves(&self) -> Vec<Move> {
        match self.opening() {
            Some(opening) => opening
                .options()
                .into_iter()
                .filter_map(Choice::stone)
                .collect(),
            None => self.table().position().legal_moves(),
        }
    }

    /// To just before the last thing done by a side that now has such a colour.
    pub(super) fn way_back(&self, is_meant: impl Fn(Color) -> bool) -> Option<WayBack> {
        let opening = self.heading().opening.as_ref();
        let free_plies = self.table().plies() - opening.map_or(0, |opening| opening.stones().len());
        if let Some(plies) = self
            .table()
            .plies_since(&is_meant)
            .filter(|&plies| plies <= free_plies)
        {
            return Some(WayBack {
                plies,
                choices_kept: None,
            });
        }
        let mut is_swapped = false;
        let kept = opening?.choices().iter().rposition(|&(color, choice)| {
            is_swapped ^= choice == Choice::Swap;
            is_meant(if is_swapped { !color } else { color })
        })?;
        Some(WayBack {
            plies: self.table().plies() - opening?.rewound(kept).stones().len(),
            choices_kept: Some(kept),
        })
    }
}

impl GameMut<'_> {
    pub(super) fn choose(&mut self, by: Color, choice: Choice) -> Handled {
        let opening = self
            .board
            .heading
            .opening
            .as_mut()
            .ok_or(Refusal::Misstep(Misstep::NotNow))?;
        if let Some(mv) = opening.choose(choice).map_err(Refusal::Misstep)? {
            return self.play(mv);
        }
        if choice == Choice::Swap {
            self.swap_colors();
        }
        (self.board.aside, self.board.requests) = (Aside::Nothing, ByColor::default());
        Ok(vec![Effect::Chose(
            if choice == Choice::Swap { !by } else { by },
            choice,
        )])
    }

    pub(super) fn rewind_the_opening(&mut self, kept: usize) {
        if let Some(opening) = &mut self.board.heading.opening {
            let swaps = opening.choices()[kept..]
                .iter()
                .filter(|&&(_, choice)| choice == Choice::Swap);
            let is_swapped = swaps.count() % 2 == 1;
            *opening = opening.rewound(kept);
            if is_swapped {
                self.swap_colors();
            }
            self.board.forget_undone();
        }
    }

    fn swap_colors(&mut self) {
        let seats = self.seats();
        let remote = self.mode.remote().map(|remote| Remote {
            color: !remote.color,
            ..remote
        });
        self.set_seats(ByColor::from_fn(|color| seats[!color].clone()), remote);
    }
}
