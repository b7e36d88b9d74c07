//! A game's first steps under an opening rule, in which the players can exchange colours.

use std::borrow::Borrow;

use super::handling::EventResult;
use super::{Effect, Game, GameMut, Mode, Refusal, RemotePlayer, Table};
use crate::record::Skill;
use crate::rules::gomoku::opening::{Opening, OpeningChoice, OpeningError};
use crate::rules::{ByColor, Color, Move};

/// How far an undo goes.
#[derive(Clone, Copy, Default)]
pub(super) struct UndoExtent {
    pub plies: usize,
    /// How many of the opening's choices remain, if the undo reaches into the opening.
    pub choices_kept: Option<usize>,
}

impl<B: Borrow<Table>, M: Borrow<Mode>, S: Borrow<Skill>> Game<B, M, S> {
    /// The opening, while it is in progress.
    pub fn opening_in_progress(&self) -> Option<&Opening> {
        let opening = self.metadata().opening.as_ref();
        opening.filter(|opening| opening.step().is_some() && !self.is_over())
    }

    /// The side that acts next. In an opening it may place the other side's stone.
    pub fn side_to_act(&self) -> Color {
        let step = self.opening_in_progress().and_then(Opening::step);
        step.map_or(self.table().to_move(), |step| step.acting_color())
    }

    /// The moves of the side to act, within the limits of the opening rule.
    pub fn legal_moves(&self) -> Vec<Move> {
        let Some(opening) = self.opening_in_progress() else {
            return self.table().position().legal_moves();
        };
        let choices = opening.legal_choices().into_iter();
        choices.filter_map(OpeningChoice::stone).collect()
    }

    /// The undo of the last move or choice by a player whose present colour passes `is_undoer`.
    pub(super) fn undo_extent(&self, is_undoer: impl Fn(Color) -> bool) -> Option<UndoExtent> {
        let (table, opening) = (self.table(), self.metadata().opening.as_ref());
        if let Some(plies) = table.plies_to_undo(&is_undoer)
            && plies <= table.plies() - table.opening_plies()
        {
            return Some(UndoExtent {
                plies,
                choices_kept: None,
            });
        }
        let kept = opening?.choosers().into_iter().rposition(is_undoer)?;
        Some(UndoExtent {
            plies: table.plies() - opening?.rewound(kept).stones().len(),
            choices_kept: Some(kept),
        })
    }
}

impl GameMut<'_> {
    pub(super) fn choose_in_opening(
        &mut self,
        mut by: Color,
        choice: OpeningChoice,
    ) -> EventResult {
        let opening = self.board.metadata.opening.as_mut();
        let opening = opening.ok_or(Refusal::Opening(OpeningError::WrongStep))?;
        let placed = opening.choose(choice).map_err(Refusal::Opening)?;
        if let Some(times) = &mut self.board.metadata.clock_details.opening_times {
            times.push(std::mem::take(&mut self.board.thinking_time));
        }
        if let Some(mv) = placed {
            return self.play(mv);
        }
        if choice == OpeningChoice::Swap {
            self.swap_colors();
            by = !by;
        }
        self.board.offers_made = ByColor::default();
        Ok(self.clear_pending_request(Effect::Chose(by, choice)))
    }

    pub(super) fn rewind_opening(&mut self, kept: usize) {
        if let Some(opening) = &mut self.board.metadata.opening {
            let swaps = opening.choices()[kept..]
                .iter()
                .filter(|&&(_, choice)| choice == OpeningChoice::Swap);
            let is_swapped = swaps.count() % 2 == 1;
            *opening = opening.rewound(kept);
            if let Some(times) = &mut self.board.metadata.clock_details.opening_times {
                times.truncate(kept);
            }
            if is_swapped {
                self.swap_colors();
            }
            self.board.undone.clear();
        }
    }

    fn swap_colors(&mut self) {
        let mut seats = self.seats();
        seats.swap();
        self.board.metadata.swap_clocks();
        let remote = self.mode.remote().map(|remote| RemotePlayer {
            color: !remote.color,
            ..remote
        });
        self.set_seats(seats, remote);
    }
}
