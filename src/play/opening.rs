//! A game's first steps under an opening rule, in which the players can exchange colours.

use std::borrow::Borrow;

use super::handling::EventResult;
use super::table::PendingRequest;
use super::{Effect, Game, GameMut, Mode, Refusal, RemotePlayer, Table};
use crate::record::Skill;
use crate::rules::gomoku::opening::{Opening, OpeningChoice, OpeningError};
use crate::rules::{ByColor, Color, Move};

/// How far an undo goes.
#[derive(Clone, Copy)]
pub(super) struct UndoExtent {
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
    pub fn side_to_act(&self) -> Color {
        self.opening()
            .and_then(Opening::step)
            .map_or(self.table().to_move(), |step| step.color())
    }

    /// The moves that are open to that side.
    pub fn legal_moves(&self) -> Vec<Move> {
        match self.opening() {
            Some(opening) => opening
                .legal_choices()
                .into_iter()
                .filter_map(OpeningChoice::stone)
                .collect(),
            None => self.table().position().legal_moves(),
        }
    }

    /// To just before the last thing done by a side that now has such a colour.
    pub(super) fn undo_extent(&self, is_undoer: impl Fn(Color) -> bool) -> Option<UndoExtent> {
        let opening = self.heading().opening.as_ref();
        let free_plies = self.table().plies() - opening.map_or(0, |opening| opening.stones().len());
        if let Some(plies) = self
            .table()
            .plies_to_undo(&is_undoer)
            .filter(|&plies| plies <= free_plies)
        {
            return Some(UndoExtent {
                plies,
                choices_kept: None,
            });
        }
        let mut is_swapped = false;
        let kept = opening?.choices().iter().rposition(|&(color, choice)| {
            is_swapped ^= choice == OpeningChoice::Swap;
            is_undoer(if is_swapped { !color } else { color })
        })?;
        Some(UndoExtent {
            plies: self.table().plies() - opening?.rewound(kept).stones().len(),
            choices_kept: Some(kept),
        })
    }
}

impl GameMut<'_> {
    pub(super) fn choose_in_opening(&mut self, by: Color, choice: OpeningChoice) -> EventResult {
        let opening = self
            .board
            .metadata
            .opening
            .as_mut()
            .ok_or(Refusal::Opening(OpeningError::WrongStep))?;
        if let Some(mv) = opening.choose(choice).map_err(Refusal::Opening)? {
            return self.play(mv);
        }
        if choice == OpeningChoice::Swap {
            self.swap_colors();
        }
        (self.board.pending, self.board.offers_made) =
            (PendingRequest::Nothing, ByColor::default());
        Ok(vec![Effect::Chose(
            if choice == OpeningChoice::Swap {
                !by
            } else {
                by
            },
            choice,
        )])
    }

    pub(super) fn rewind_opening(&mut self, kept: usize) {
        if let Some(opening) = &mut self.board.metadata.opening {
            let swaps = opening.choices()[kept..]
                .iter()
                .filter(|&&(_, choice)| choice == OpeningChoice::Swap);
            let is_swapped = swaps.count() % 2 == 1;
            *opening = opening.rewound(kept);
            if is_swapped {
                self.swap_colors();
            }
            self.board.clear_redo();
        }
    }

    fn swap_colors(&mut self) {
        let seats = self.seats();
        let remote = self.mode.remote().map(|remote| RemotePlayer {
            color: !remote.color,
            ..remote
        });
        self.set_seats(ByColor::from_fn(|color| seats[!color].clone()), remote);
    }
}
