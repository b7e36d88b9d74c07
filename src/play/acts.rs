//! What the two sides may do to each other. These rules are the same on both ends of a network.

use super::handling::Handled;
use super::opening::WayBack;
use super::table::Aside;
use super::{Act, Effect, GameMut, Offer, Refusal, Request};
use crate::record::Aid;
use crate::rules::gomoku::opening::Choice;
use crate::rules::{ByColor, Color, DrawBy, Move, Outcome, WinBy};

/// Between two moves, so that a stranger cannot run the other's clock down by asking.
const MOST_REQUESTS: u8 = 3;

impl GameMut<'_> {
    /// A refused act changes nothing.
    pub fn act(&mut self, by: Color, act: Act) -> Handled {
        self.judging(|game| game.carry_out(by, act))
    }

    pub(super) fn carry_out(&mut self, by: Color, act: Act) -> Handled {
        let theirs = self.offer().filter(|offer| offer.by != by);
        let has_the_move = by == self.turn();
        match (act, theirs) {
            (Act::Answer(true), Some(offer)) => Ok(self.accept(offer)),
            (Act::Answer(false), Some(offer)) => Ok(self.close(Effect::Declined(offer))),
            (Act::Answer(_), None) | (Act::Withdraw, Some(_)) => Err(Refusal::NoOffer),
            (Act::Withdraw, None) => {
                let offer = self.offer().ok_or(Refusal::NoOffer)?;
                Ok(self.close(Effect::Withdrawn(offer)))
            }
            (Act::Ask(request), Some(offer)) if offer.is_met_by(request) => Ok(self.accept(offer)),
            (Act::Ask(Request::Rematch), _) if !self.is_over() => Err(Refusal::NotOver),
            _ if self.is_over() && act != Act::Ask(Request::Rematch) => Err(Refusal::GameOver),
            (Act::Move(_) | Act::Choose(_) | Act::Timeout, _) if !has_the_move => {
                Err(Refusal::NotYourTurn)
            }
            (Act::Move(_) | Act::Choose(_) | Act::Ask(_), _) if self.offer().is_some() => {
                Err(Refusal::OfferOpen)
            }
            (Act::Move(mv), _) if self.opening().is_some() => self.choose(by, Choice::Stone(mv)),
            (Act::Move(mv), _) => self.play(mv),
            (Act::Choose(choice), _) => self.choose(by, choice),
            (Act::Ask(request), _) => self.ask(Offer { by, request }),
            (Act::Resign, _) => Ok(self.declare(Outcome::Win(!by, WinBy::Resignation))),
            (Act::Timeout, _) => {
                self.set_thinking(self.allowance().ok_or(Refusal::NotOver)?);
                Ok(self.declare(Outcome::Win(!by, WinBy::Time)))
            }
        }
    }

    pub(super) fn play(&mut self, mv: Move) -> Handled {
        let played = self.board.play(mv).map_err(Refusal::Illegal)?;
        self.board.requests = ByColor::default();
        Ok(self.close(Effect::Played(played)))
    }

    fn ask(&mut self, offer: Offer) -> Handled {
        if offer.request == Request::Undo && self.way_back(|color| color == offer.by).is_none() {
            return Err(Refusal::NothingToUndo);
        } else if self.mode.remote().is_some() && !self.is_over() {
            if self.board.requests[offer.by] == MOST_REQUESTS {
                return Err(Refusal::AskedTooOften);
            }
            self.board.requests[offer.by] += 1;
        }
        self.board.aside = Aside::Offer(offer);
        Ok(vec![Effect::Offered(offer)])
    }

    fn accept(&mut self, offer: Offer) -> Vec<Effect> {
        match offer.request {
            Request::Draw => self.declare(Outcome::Draw(DrawBy::Agreement)),
            Request::Rematch => self.close(Effect::RematchAgreed),
            Request::Undo => {
                let way = self
                    .way_back(|color| color == offer.by)
                    .expect("it was there when they asked");
                let effects = self.take_back(way);
                self.board.forget_undone();
                effects
            }
        }
    }

    pub(super) fn take_back(&mut self, way: WayBack) -> Vec<Effect> {
        self.board.take_back(way.plies);
        if let Some(kept) = way.choices_kept {
            self.rewind_the_opening(kept);
        }
        self.board.heading.aids.insert(Aid::Undo);
        self.board.requests = ByColor::default();
        self.close(Effect::TakenBack)
    }

    pub(super) fn declare(&mut self, outcome: Outcome) -> Vec<Effect> {
        self.board.declare(outcome);
        Vec::new()
    }

    fn close(&mut self, effect: Effect) -> Vec<Effect> {
        self.board.aside = Aside::Nothing;
        vec![effect]
    }
}

impl Offer {
    /// Whether the other side, by asking for this, asks for the very same.
    pub fn is_met_by(self, request: Request) -> bool {
        self.request == request && request != Request::Undo
    }
}
