//! Wins that need quiet moves, or are too long for the proof-number search alone.
//!
//! The alpha-beta search proposes the attacker's move, and every legal reply is then refuted in
//! turn, until a win by threats remains. A wrong proposal can only make the proof fail.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use rayon::prelude::*;

use super::prove_vct;
use crate::engine::gomoku::{GomokuEngine, SearchBoard};
use crate::engine::limits::ThreadBudget;
use crate::engine::{Limits, Score, ScoredLine};
use crate::rules::{Move, Position};

/// The attacker's least winning chance at which a proof is attempted.
const MIN_CHANCE: f64 = 0.9;
/// After a failure, each step gets this many times the nodes.
const NODE_GROWTH: u64 = 4;
const ROUNDS: u32 = 3;
/// A step's nodes are divided by this for the first look at a position.
const FIRST_LOOK_DIVISOR: u64 = 50;
/// A thread that waits for a reply takes up others, on top of its stack.
const STACK_BYTES: usize = 64 << 20;

/// A win from a position with the attacker to move.
#[derive(Clone)]
struct Proof {
    /// Against the longest defence, up to the five.
    line: Vec<Move>,
    /// `None` for a win by threats.
    strategy: Option<Arc<Strategy>>,
}

/// A proposed move that won, and what followed those replies that needed another.
struct Strategy {
    attack: Move,
    replies: StrategiesByReply,
}

type StrategiesByReply = HashMap<Move, Arc<Strategy>>;

pub(super) struct GuidedProver<'a> {
    limits: &'a Limits,
    started: Instant,
    nodes: AtomicU64,
    /// For one search, or one attempt at a win by threats.
    step_nodes: u64,
    /// One for each thread.
    engines: Vec<Mutex<GomokuEngine>>,
    proofs: Mutex<HashMap<u64, Proof>>,
}

impl<'a> GuidedProver<'a> {
    pub fn new(limits: &'a Limits, step_nodes: u64) -> Self {
        Self {
            limits,
            started: Instant::now(),
            nodes: AtomicU64::new(0),
            step_nodes,
            engines: Vec::from_iter((0..limits.threads).map(|_| Mutex::default())),
            proofs: Mutex::default(),
        }
    }

    /// A win for either side, scored for the side to move.
    pub fn prove(mut self, position: &Position) -> Option<ScoredLine> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.limits.threads);
        let pool = pool.stack_size(STACK_BYTES).build().ok()?;
        let scored = |moves: Vec<Move>, score: fn(u16) -> Score| ScoredLine {
            score: score(moves.len() as u16),
            moves,
        };
        (0..ROUNDS).find_map(|_| {
            let found = pool.install(|| match self.search(position)?.score.win_chance() > 0.5 {
                true => Some(scored(self.attack(position, None)?.line, Score::Win)),
                false => Some(scored(self.refute_all(position, None)?.0, Score::Loss)),
            });
            self.step_nodes *= NODE_GROWTH;
            found
        })
    }

    /// `known` won in a similar position. Most replies to a quiet move change nothing.
    fn attack(&self, position: &Position, known: Option<&Strategy>) -> Option<Proof> {
        let hash = SearchBoard::new(position.as_gomoku()?).hash();
        if let Some(proof) = lock(&self.proofs).get(&hash) {
            return Some(proof.clone());
        }
        let proposed = || {
            let best = self.search(position)?;
            (best.score.win_chance() >= MIN_CHANCE).then_some(())?;
            self.prove_move(position, best.moves[0], None)
        };
        let repeated = known.and_then(|known| self.repeat(position, Some(known)));
        let proof = repeated
            .or_else(|| self.repeat(position, None))
            .or_else(proposed)?;
        if proof.strategy.is_some() {
            lock(&self.proofs).insert(hash, proof.clone());
        }
        Some(proof)
    }

    /// Follows the strategy, or looks for a win by threats, and asks for no new proposal.
    fn repeat(&self, position: &Position, strategy: Option<&Strategy>) -> Option<Proof> {
        let Some(strategy) = strategy else {
            return self.by_threats(position, self.step_nodes);
        };
        self.by_threats(position, self.step_nodes / FIRST_LOOK_DIVISOR)
            .or_else(|| self.prove_move(position, strategy.attack, Some(strategy)))
    }

    fn prove_move(
        &self,
        position: &Position,
        attack: Move,
        repeated: Option<&Strategy>,
    ) -> Option<Proof> {
        let next = after(position, attack).filter(|_| attack != Move::PASS)?;
        let (line, replies) = match next.outcome() {
            Some(end) => (end.winner() == Some(position.to_move())).then(Default::default)?,
            None => self.refute_all(&next, repeated)?,
        };
        Some(Proof {
            line: [vec![attack], line].concat(),
            strategy: Some(Arc::new(Strategy { attack, replies })),
        })
    }

    /// The longest defence with its refutation, if every move loses, a pass included.
    fn refute_all(
        &self,
        position: &Position,
        repeated: Option<&Strategy>,
    ) -> Option<(Vec<Move>, StrategiesByReply)> {
        let refute = |reply: Move, known: Option<&Strategy>| {
            let next = after(position, reply).filter(|next| next.outcome().is_none())?;
            let proof = match repeated {
                Some(strategy) => self.repeat(&next, strategy.replies.get(&reply).map(Arc::as_ref)),
                None => self.attack(&next, known),
            };
            Some((reply, proof?))
        };
        let mut replies = position.legal_moves();

        // The best defence comes first, since it is the likeliest to hold.
        let mut proofs = Vec::new();
        if repeated.is_none() {
            let best = self.search(position)?;
            (best.score.win_chance() <= 1.0 - MIN_CHANCE).then_some(())?;
            replies.retain(|&reply| reply != best.moves[0]);
            proofs.push(refute(best.moves[0], None)?);
        }
        // The last is a pass or near a corner, and what wins against it wins against most.
        let mut known = None;
        if let Some(reply) = replies.pop() {
            let (reply, proof) = refute(reply, None)?;
            known.clone_from(&proof.strategy);
            proofs.push((reply, proof));
        }
        let rest = replies
            .into_par_iter()
            .map(|reply| refute(reply, known.as_deref()));
        proofs.extend(rest.collect::<Option<Vec<_>>>()?);

        let (reply, longest) = proofs
            .iter()
            .rev()
            .max_by_key(|(_, proof)| proof.line.len())?;
        let line = [&[*reply], &longest.line[..]].concat();
        let strategies = proofs
            .into_iter()
            .filter_map(|(reply, it)| Some((reply, it.strategy?)));
        Some((line, strategies.collect()))
    }

    fn by_threats(&self, position: &Position, nodes: u64) -> Option<Proof> {
        let mut budget = ThreadBudget::new(&self.step_limits(nodes)?);
        let found = prove_vct(
            &SearchBoard::new(position.as_gomoku()?),
            position.to_move(),
            &mut budget,
        );
        self.nodes.fetch_add(budget.nodes + 1, Relaxed);
        Some(Proof {
            line: found?.moves,
            strategy: None,
        })
    }

    fn search(&self, position: &Position) -> Option<ScoredLine> {
        let (limits, rng) = (
            self.step_limits(self.step_nodes)?,
            &mut fastrand::Rng::with_seed(0),
        );
        let mut engine = lock(&self.engines[rayon::current_thread_index()?]);
        let mut found = engine.search(position.as_gomoku()?, None, None, &limits, rng);
        self.nodes.fetch_add(found.nodes, Relaxed);
        found.lines.pop()
    }

    /// `None` once the limits of the whole proof are reached.
    fn step_limits(&self, nodes: u64) -> Option<Limits> {
        let all_nodes = self.limits.nodes.unwrap_or(u64::MAX);
        let nodes_left = all_nodes.checked_sub(self.nodes.load(Relaxed))?;
        let time = match self.limits.time {
            Some(all) => Some(all.checked_sub(self.started.elapsed())?),
            None => None,
        };
        (!self.limits.stop.is_raised()).then(|| Limits {
            time,
            nodes: Some(nodes.min(nodes_left)),
            stop: self.limits.stop.clone(),
            ..Limits::default()
        })
    }
}

fn after(position: &Position, mv: Move) -> Option<Position> {
    let mut next = position.clone();
    next.play(mv).ok().map(|_| next)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
