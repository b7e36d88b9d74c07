//! One question, being answered on a thread of its own.

use std::sync::PoisonError;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use super::guests::Guest;
use super::solver::SharedSolution;
use super::{Manner, Waker};
use crate::engine::{Analysis, Engine, Limits, Stop};
use crate::gomocup::Blunder;
use crate::play::{Event, Question, Topic};
use crate::record::Skill;

/// Who is asked.
pub(super) enum Adviser {
    Own(Engine, Option<SharedSolution>),
    Guest(Guest),
    /// An engine that the user has yet to add. No answer comes.
    Nobody,
}

/// Dropping it stops the search, and leaves an answer nowhere to go.
pub(super) struct Thinker {
    question: Question,
    answer: Receiver<Result<Event, Blunder>>,
    stop: Stop,
}

impl Thinker {
    pub fn start(
        adviser: Adviser,
        question: Question,
        limits: Limits,
        manner: Manner,
        waker: Waker,
    ) -> Self {
        let (sender, answer) = mpsc::channel();
        let thinker = Self {
            question: question.clone(),
            answer,
            stop: limits.stop.clone(),
        };
        std::thread::spawn(move || {
            let began = Instant::now();
            let answer = adviser.answer(&question, &limits, manner)?;
            if question.topic != Topic::Hint {
                let pace = limits
                    .time
                    .map_or(manner.pace, |time| time.min(manner.pace));
                std::thread::sleep(pace.saturating_sub(began.elapsed()));
            }
            sender.send(answer).ok().map(|()| waker())
        });
        thinker
    }

    pub fn question(&self) -> &Question {
        &self.question
    }

    pub fn answer(&self) -> Option<Result<Event, Blunder>> {
        self.answer.try_recv().ok()
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl Adviser {
    fn answer(
        self,
        question: &Question,
        limits: &Limits,
        manner: Manner,
    ) -> Option<Result<Event, Blunder>> {
        match (self, &question.topic) {
            (Self::Guest(guest), Topic::EngineMove(_, moves)) => {
                let mut player = guest.lock().unwrap_or_else(PoisonError::into_inner);
                let chosen = player.choose(&question.position, moves, limits.time?, &limits.stop);
                Some(chosen.map(|mv| Event::Thought(Analysis::of(mv))))
            }
            (Self::Own(mut engine, table), topic) => {
                let is_exact = matches!(
                    topic,
                    Topic::Hint | Topic::Draw | Topic::Move(Skill::Unlimited)
                );
                let solution = table
                    .filter(|_| is_exact)
                    .and_then(|table| table.get(manner.waits_for_table));
                solution
                    .into_iter()
                    .for_each(|solution| engine.consult(solution));
                let step = question.opening.as_ref().zip(question.skill());
                let choice = step.and_then(|(opening, skill)| engine.open(opening, skill, limits));
                let thought =
                    || Event::Thought(engine.think(&question.position, question.skill(), limits));
                Some(Ok(choice.map_or_else(thought, Event::Resolved)))
            }
            (Self::Guest(_) | Self::Nobody, _) => None,
        }
    }
}
