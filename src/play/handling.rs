//! How a game handles each event.

use std::time::Duration;

use super::engine_query::accepts_draw;
use super::opening::UndoExtent;
use super::table::OpenHintOrOffer;
use super::{
    Effect, Event, Game, GameMut, Mode, OfferKind, PlayerAction, Presence, QueryKind, Refusal,
    RemotePlayer,
};
use crate::engine::SearchResult;
use crate::record::{Assist, GameId, PlayerName, Seat, Skill};
use crate::rules::{ByColor, Color, DrawBy, Move, Outcome, WinBy};

pub(super) type EventResult = Result<Vec<Effect>, Refusal>;
type SideAction = (Color, PlayerAction);

impl GameMut<'_> {
    /// A refused event changes nothing.
    pub fn handle(&mut self, event: Event) -> EventResult {
        if let Some((by, action)) = self.action_for_event(&event)? {
            if self.mode.remote().is_none() {
                return self.perform_action(by, action);
            }
            // Over the network an action takes effect once it is in the shared log: only check it.
            self.cloned().as_mut().perform_action(by, action)?;
            return Ok(vec![Effect::Send(action)]);
        }
        self.with_end_effects(|game| match event {
            Event::ClaimWin => game.claim_win(),
            Event::TimePassed(time) => game.advance_clock(time),
            _ if game.mode.remote().is_some() => Err(Refusal::OfflineOnly),
            Event::Undo => game.undo(),
            Event::Redo => game.redo(),
            Event::Hint => game.request_hint(),
            Event::Analyzed(analysis) => Ok(game.receive_hint(analysis)),
            Event::ChangeSkill(skill) => game.change_skill(skill),
            Event::Forfeit => game.forfeit_external_engine(),
            _ => Err(Refusal::NetworkOnly),
        })
    }

    pub fn replace(&mut self, game: Game) {
        (*self.board, *self.mode, *self.skill) = (game.board, game.mode, game.skill);
    }

    pub(super) fn set_seats(&mut self, seats: ByColor<Seat>, remote: Option<RemotePlayer>) {
        let (mode, skill) = Mode::new(seats, remote);
        *self.mode = mode;
        *self.skill = skill.unwrap_or(*self.skill);
    }

    fn map_seats(&mut self, change: impl Fn(&Seat) -> Option<Seat>) {
        let seats = self.seats();
        let changed = |color| change(&seats[color]).unwrap_or_else(|| seats[color].clone());
        self.set_seats(ByColor::from_fn(changed), self.mode.remote());
    }

    /// Replaces an old revision of a skill, or a skill that this game lacks, as a file may name.
    pub(super) fn replace_unavailable_skills(&mut self) {
        let rule = self.board.start().rule();
        self.map_seats(|seat| Some(Seat::computer(seat.skill()?.round_down_to_available(rule))));
    }

    /// Applies a rename that was made in the statistics, unless both sides would have one name.
    pub fn rename_player(&mut self, old: &PlayerName, new: &PlayerName) {
        let seats = self.seats();
        if [Color::Black, Color::White]
            .iter()
            .any(|&color| seats[color].name() == Some(new))
        {
            return;
        }
        self.map_seats(|seat| (seat.name() == Some(old)).then(|| Seat::Person(Some(new.clone()))));
    }

    pub fn set_remote(&mut self, remote: RemotePlayer) {
        self.set_seats(self.seats(), Some(remote));
    }

    /// Sets the time used on this move, as far as the clock allows.
    pub fn set_move_time_used(&mut self, time: Duration) {
        if self.board.side_on_the_clock().is_some() {
            let allowed = self.clock_at_turn_start().unwrap_or(time);
            self.board.thinking_time = time.min(allowed);
        }
    }

    pub fn record_assist(&mut self, assist: Assist) {
        if !self.is_over() {
            self.board.metadata.assists.insert(assist);
        }
    }

    /// The action that an event stands for, with its side. `None` if the event is purely local.
    fn action_for_event(&self, event: &Event) -> Result<Option<SideAction>, Refusal> {
        let (mover, is_online) = (self.side_to_act(), self.mode.remote().is_some());
        let on_own_turn = |action| self.check_local_can_move().map(|()| action);
        let action = match *event {
            Event::Move(Move::PASS) | Event::MoveEvenIfFoul(Move::PASS)
                if self.seats()[!mover].engine_name().is_some() && self.legal_moves().len() > 1 =>
            {
                return Err(Refusal::NoPassWithEngine);
            }
            Event::Move(mv) => {
                self.check_local_can_move()?;
                if let Some(foul) = self.board.position().foul(mv) {
                    return Err(Refusal::Foul(mv, foul.kind));
                }
                PlayerAction::Move(mv)
            }
            Event::MoveEvenIfFoul(mv) => on_own_turn(PlayerAction::Move(mv))?,
            Event::Choose(choice) => on_own_turn(PlayerAction::Choose(choice))?,
            Event::EngineChose(choice) => {
                let opening = self.engine_query().and_then(|query| query.opening);
                opening.ok_or(Refusal::NotYourTurn)?;
                return Ok(Some((mover, PlayerAction::Choose(choice))));
            }
            Event::OfferDraw if is_online => PlayerAction::Ask(OfferKind::Draw),
            Event::OfferDraw if self.seats()[!mover].engine_name().is_some() => {
                return Err(Refusal::NoDrawWithEngine);
            }
            Event::OfferDraw
                if self.board.plies() == 0
                    && self.board.start().is_normal_start()
                    && !self.is_over() =>
            {
                return Err(Refusal::NoDrawYet);
            }
            Event::OfferDraw => on_own_turn(PlayerAction::Ask(OfferKind::Draw))?,
            Event::Undo if is_online => PlayerAction::Ask(OfferKind::Undo),
            Event::Rematch if is_online => PlayerAction::Ask(OfferKind::Rematch),
            Event::Answer(yes) => PlayerAction::Answer(yes),
            Event::Withdraw => PlayerAction::Withdraw,
            Event::Resign => PlayerAction::Resign,
            Event::Analyzed(ref analysis) => return self.action_for_analysis(analysis),
            _ => return Ok(None),
        };
        self.check_remote_ready()?;
        let side = match action {
            PlayerAction::Resign => self.local_side_to_resign(),
            _ => self.local_acting_side(),
        };
        Ok(Some((side.ok_or(Refusal::NotYourTurn)?, action)))
    }

    fn action_for_analysis(&self, analysis: &SearchResult) -> Result<Option<SideAction>, Refusal> {
        let kind = self.engine_query().ok_or(Refusal::NotYourTurn)?.kind;
        let computer = self
            .open_offer()
            .map_or(self.side_to_act(), |offer| !offer.by);
        let action = match kind {
            QueryKind::Move(_) | QueryKind::EngineMove(..) => {
                PlayerAction::Move(analysis.best_move().ok_or(Refusal::GameOver)?)
            }
            QueryKind::Draw => PlayerAction::Answer(accepts_draw(self.board, computer, analysis)),
            QueryKind::Hint => return Ok(None),
        };
        Ok(Some((computer, action)))
    }

    /// Runs `change`, and adds the effects of the game's end if it ended the game.
    pub(super) fn with_end_effects(
        &mut self,
        change: impl FnOnce(&mut Self) -> EventResult,
    ) -> EventResult {
        let was_over = self.is_over();
        let mut effects = change(self)?;
        if let Some(outcome) = self.board.outcome().filter(|_| !was_over) {
            self.board.pending = OpenHintOrOffer::Nothing;
            effects.push(Effect::Ended(outcome));
            if !std::mem::replace(&mut self.board.metadata.had_result, true) {
                self.board.can_withdraw_result = outcome == Outcome::Draw(DrawBy::Agreement);
                effects.push(Effect::FirstResult);
            }
        }
        Ok(effects)
    }

    /// Withdraws a declared result, or else takes back the last move or choice of a local person.
    fn undo(&mut self) -> EventResult {
        if self.board.can_withdraw_result {
            return Ok(self.withdraw_agreed_draw());
        }
        let extent = match self.board.declared.and(self.local_acting_side()) {
            Some(_) => Some(UndoExtent::default()),
            None => self.undo_extent(|color| self.mode.is_local_person(color)),
        };
        let effects = self.take_back(extent.ok_or(Refusal::NothingToUndo)?);
        self.replace_unavailable_skills();
        Ok(effects)
    }

    /// No move is taken back, so the game is not aided, and its next result counts.
    fn withdraw_agreed_draw(&mut self) -> Vec<Effect> {
        (self.board.declared, self.board.can_withdraw_result) = (None, false);
        let metadata = &mut self.board.metadata;
        let withdrawn = metadata.id.map(Effect::ResultWithdrawn);
        metadata.id = metadata.id.map(|id| GameId(id.0.wrapping_add(1)));
        metadata.had_result = false;
        withdrawn.into_iter().chain([Effect::TakenBack]).collect()
    }

    /// Replays undone moves up to a local person's next turn.
    fn redo(&mut self) -> EventResult {
        if self.board.undone.is_empty() {
            return Err(Refusal::NothingToRedo);
        }
        self.check_local_can_move()?;
        self.board.pending = OpenHintOrOffer::Nothing;
        let mut effects = Vec::new();
        while let Some(played) = self.board.redo() {
            effects.push(Effect::Played(played));
            if self.mode.is_local_person(self.board.to_move()) {
                break;
            }
        }
        Ok(effects)
    }

    fn request_hint(&mut self) -> EventResult {
        self.check_local_can_move()?;
        if self.opening_in_progress().is_some() {
            return Err(Refusal::NoHintInOpening);
        }
        self.board.pending = OpenHintOrOffer::HintWanted;
        Ok(Vec::new())
    }

    fn receive_hint(&mut self, analysis: SearchResult) -> Vec<Effect> {
        self.board.pending = OpenHintOrOffer::Hint(analysis.lines);
        self.board.metadata.assists.insert(Assist::Hint);
        vec![Effect::Hinted]
    }

    fn claim_win(&mut self) -> EventResult {
        let claimable = Presence::Absent {
            claimable_in: Duration::ZERO,
        };
        match self.mode.remote() {
            _ if self.is_over() => Err(Refusal::GameOver),
            Some(remote) if remote.presence == claimable && self.board.plies() > 0 => {
                self.declare_win(!remote.color, WinBy::Absence)
            }
            _ => Err(Refusal::NothingToClaim),
        }
    }

    fn forfeit_external_engine(&mut self) -> EventResult {
        match self.engine_query().map(|query| query.kind) {
            Some(QueryKind::EngineMove(..)) => {
                self.declare_win(!self.side_to_act(), WinBy::Forfeit)
            }
            _ => Err(Refusal::NotYourTurn),
        }
    }

    fn change_skill(&mut self, skill: Skill) -> EventResult {
        let old = self.computer_skill().ok_or(Refusal::NoComputer)?;
        let skill = skill.round_down_to_available(self.board.start().rule());
        if self.is_over() {
            return Err(Refusal::GameOver);
        } else if skill == old {
            return Ok(Vec::new());
        }
        self.map_seats(|seat| seat.skill().map(|_| Seat::computer(skill)));
        if self.board.plies() > 0 {
            self.board.metadata.assists.insert(Assist::SkillChange);
        }
        Ok(vec![Effect::SkillChanged(skill)])
    }

    fn advance_clock(&mut self, time: Duration) -> EventResult {
        if !self.is_over() {
            self.set_move_time_used(self.board.thinking_time + time);
            if self.is_out_of_time() {
                return self.apply_action(self.side_to_act(), PlayerAction::Timeout);
            }
        }
        Ok(Vec::new())
    }
}
