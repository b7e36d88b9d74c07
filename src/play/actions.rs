//! The rules for moves, offers and resignation. Both ends of a network game apply the same ones.

use super::handling::EventResult;
use super::opening::UndoExtent;
use super::table::OpenHintOrOffer;
use super::{Effect, GameMut, Offer, OfferKind, PlayerAction, Refusal};
use crate::record::Assist;
use crate::rules::gomoku::opening::OpeningChoice;
use crate::rules::{ByColor, Color, DrawBy, Move, Outcome, WinBy};

/// Keeps a remote player from running down the opponent's clock with offers.
const MAX_OFFERS_PER_MOVE: u8 = 3;

impl GameMut<'_> {
    /// A refused action changes nothing.
    pub fn perform_action(&mut self, by: Color, action: PlayerAction) -> EventResult {
        self.with_end_effects(|game| game.apply_action(by, action))
    }

    pub(super) fn apply_action(&mut self, by: Color, action: PlayerAction) -> EventResult {
        use PlayerAction::*;
        let theirs = self.open_offer().filter(|offer| offer.by != by);
        let is_own_turn = by == self.side_to_act();
        match (action, theirs) {
            (Answer(true), Some(offer)) => Ok(self.accept_offer(offer)),
            (Answer(false), Some(offer)) => Ok(self.clear_pending_request(Effect::Declined(offer))),
            (Answer(_), None) | (Withdraw, Some(_)) => Err(Refusal::NoOffer),
            (Withdraw, None) => {
                let offer = self.open_offer().ok_or(Refusal::NoOffer)?;
                Ok(self.clear_pending_request(Effect::Withdrawn(offer)))
            }
            (Ask(kind), Some(offer)) if offer.is_accepted_by_counter_offer(kind) => {
                Ok(self.accept_offer(offer))
            }
            (Ask(OfferKind::Rematch), _) if !self.is_over() => Err(Refusal::NotOver),
            _ if self.is_over() && action != Ask(OfferKind::Rematch) => Err(Refusal::GameOver),
            (Move(_) | Choose(_) | Timeout, _) if !is_own_turn => Err(Refusal::NotYourTurn),
            (Move(_) | Choose(_) | Ask(_), _) if self.open_offer().is_some() => {
                Err(Refusal::OfferOpen)
            }
            (Move(mv), _) if self.opening_in_progress().is_none() => self.play(mv),
            (Move(mv), _) => self.choose_in_opening(by, OpeningChoice::Stone(mv)),
            (Choose(choice), _) => self.choose_in_opening(by, choice),
            (Ask(kind), _) => self.make_offer(Offer { by, kind }),
            (Resign, _) => self.declare_win(!by, WinBy::Resignation),
            (Timeout, _) => {
                self.set_move_time_used(self.clock_at_turn_start().ok_or(Refusal::NotOver)?);
                self.declare_win(!by, WinBy::Time)
            }
        }
    }

    pub(super) fn play(&mut self, mv: Move) -> EventResult {
        let played = self.board.play(mv).map_err(Refusal::Illegal)?;
        self.board.offers_made = ByColor::default();
        Ok(self.clear_pending_request(Effect::Played(played)))
    }

    fn make_offer(&mut self, offer: Offer) -> EventResult {
        if offer.kind == OfferKind::Undo && self.undo_extent(|color| color == offer.by).is_none() {
            return Err(Refusal::NothingToUndo);
        } else if self.mode.remote().is_some() && !self.is_over() {
            if self.board.offers_made[offer.by] == MAX_OFFERS_PER_MOVE {
                return Err(Refusal::AskedTooOften);
            }
            self.board.offers_made[offer.by] += 1;
        }
        self.board.pending = OpenHintOrOffer::Offer(offer);
        Ok(vec![Effect::Offered(offer)])
    }

    fn accept_offer(&mut self, offer: Offer) -> Vec<Effect> {
        match offer.kind {
            OfferKind::Draw => {
                self.board.declared = Some(Outcome::Draw(DrawBy::Agreement));
                Vec::new()
            }
            OfferKind::Rematch => self.clear_pending_request(Effect::RematchAgreed),
            OfferKind::Undo => {
                let extent = self.undo_extent(|color| color == offer.by);
                let effects = self.take_back(extent.expect("`make_offer` has checked it"));
                self.board.undone.clear();
                effects
            }
        }
    }

    pub(super) fn take_back(&mut self, extent: UndoExtent) -> Vec<Effect> {
        self.board.take_back(extent.plies);
        if let Some(kept) = extent.choices_kept {
            self.rewind_opening(kept);
        }
        self.board.metadata.assists.insert(Assist::Undo);
        self.board.offers_made = ByColor::default();
        self.clear_pending_request(Effect::TakenBack)
    }

    pub(super) fn declare_win(&mut self, winner: Color, cause: WinBy) -> EventResult {
        self.board.declared = Some(Outcome::Win(winner, cause));
        Ok(Vec::new())
    }

    pub(super) fn clear_pending_request(&mut self, effect: Effect) -> Vec<Effect> {
        self.board.pending = OpenHintOrOffer::Nothing;
        vec![effect]
    }
}

impl Offer {
    /// Whether a counter-offer of `kind` accepts this offer. The two sides' undos differ.
    pub fn is_accepted_by_counter_offer(self, kind: OfferKind) -> bool {
        self.kind == kind && kind != OfferKind::Undo
    }
}
