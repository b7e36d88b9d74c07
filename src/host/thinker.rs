//! One question, being answered on a thread of its own.

use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use super::solver::SharedTable;
use super::{Manner, Waker};
use crate::engine::{Engine, Limits, Stop};
use crate::play::{Event, Question, Topic};
use crate::record::Skill;

/// Dropping it stops the search, and leaves an answer nowhere to go.
pub(super) struct Thinker {
    question: Question,
    answer: Receiver<Event>,
    stop: Stop,
}

impl Thinker {
    pub fn start(
        mut engine: Engine,
        question: Question,
        limits: Limits,
        manner: Manner,
        table: Option<SharedTable>,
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

            let is_exact = matches!(question.topic, Topic::Hint | Topic::Move(Skill::Unlimited));
            let table = table.filter(|_| is_exact || question.topic == Topic::Draw);
            if let Some(solution) = table.and_then(|table| table.get(manner.waits_for_table)) {
                engine.consult(solution);
            }
            let step = question.opening.as_ref().zip(question.skill());
            let choice = step.and_then(|(opening, skill)| engine.open(opening, skill, &limits));
            let thought =
                || Event::Thought(engine.think(&question.position, question.skill(), &limits));
            let answer = choice.map_or_else(thought, Event::Resolved);
            if question.topic != Topic::Hint {
                let pace = limits
                    .time
                    .map_or(manner.pace, |time| time.min(manner.pace));
                std::thread::sleep(pace.saturating_sub(began.elapsed()));
            }
            if sender.send(answer).is_ok() {
                waker();
            }
        });
        thinker
    }

    pub fn question(&self) -> &Question {
        &self.question
    }

    pub fn answer(&self) -> Option<Event> {
        self.answer.try_recv().ok()
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
