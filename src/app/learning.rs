//! Into reviews, puzzles and lessons, and what is kept of them.

use iced::Task;

use super::command::Command;
use super::model::{Message, Model};
use super::practice::{self, Action, Screen, Sitting, Source};
use super::study::Page;
use crate::coach::{Exercise, Lesson, Puzzle, Stage};
use crate::record::Name;
use crate::rules::{Coded, Color, Rule};
use crate::store::{self, FileError, Switch};

impl Model {
    /// The one who sits first in the start dialog.
    pub fn pupil(&self) -> Name {
        let usual = || Name::new(&self.preferences.language().default_name(0));
        self.preferences.settings.choices.names[0]
            .clone()
            .or_else(usual)
            .expect("the default is a name")
    }

    /// In the study that is open, or else in one of the game on the table.
    pub fn turn_the_study_to(&mut self, page: Page) {
        if self.study.is_none() {
            self.study_the_game();
        }
        self.dialogs.clear();
        self.statistics = None;
        let Some(screen) = &mut self.study else {
            return;
        };
        if page == Page::Review && screen.study.review().is_empty() {
            let kept = store::kept_review(&self.home, &screen.study.record());
            kept.into_iter()
                .for_each(|remark| screen.study.add_remark(remark));
            screen.show_the_review();
        }
        screen.turn_to(page);
    }

    pub fn is_practising(&self) -> bool {
        self.practice.is_some() && self.dialogs.is_empty() && self.statistics.is_none()
    }

    fn practise(&mut self, source: Source, exercise: Exercise) {
        self.dialogs.clear();
        (self.statistics, self.practice) = (None, Some(Screen::new(source, exercise)));
    }

    pub fn teach(&mut self, lesson: Lesson) {
        self.practise(Source::Lesson(lesson), lesson.exercise());
    }

    pub fn pose_a_puzzle(&mut self, rule: Rule) {
        let player = self.pupil();
        if self.preferences.settings.choices.names[0].is_none() {
            // Or the rating would stay behind with the usual name of another language.
            self.prefer(|settings| settings.choices.names[0] = Some(player.clone()));
        }
        let practice = self.host.history().practice();
        let Some(puzzle) = practice.next(&player, rule, &mut self.rng).cloned() else {
            return;
        };
        let sitting = Sitting {
            is_own: practice.has_missed(&player, &puzzle),
            rating: practice.trend(&player).rating,
            new_rating: None,
            puzzle,
            player,
        };
        self.host.fetch_solution(rule);
        let exercise = sitting.puzzle.exercise();
        self.practise(Source::Puzzle(sitting.into()), exercise);
    }

    /// The move in this place of the game that is being studied.
    pub fn try_again(&mut self, ply: usize) {
        let Some(screen) = &mut self.study else {
            return;
        };
        let (record, mut later) = (screen.study.record(), screen.mistakes());
        later.retain(|&other| other > ply);
        screen.study.go_to_ply(ply + 1);
        if let Some(remark) = record.review.get(ply) {
            self.practise(
                Source::Mistake { ply, later },
                Exercise::of_a_mistake(&record, ply, remark),
            );
        }
    }

    pub fn update_practice(&mut self, message: practice::Message) -> Task<Message> {
        let confirms = self.preferences.settings.is_on(Switch::ConfirmMoves);
        let action = self
            .practice
            .as_mut()
            .and_then(|screen| screen.update(message, &mut self.host, confirms));
        let Some((action, left)) = action.and_then(|action| Some((action, self.practice.take()?)))
        else {
            return Task::none();
        };
        match (action, left.source) {
            (Action::Close, _) => {}
            (Action::Lesson(lesson), _) => self.teach(lesson),
            (Action::Puzzles(rule), _) => self.pose_a_puzzle(rule),
            (Action::Next, Source::Puzzle(sitting)) => {
                self.pose_a_puzzle(sitting.puzzle.start.rule())
            }
            (Action::Next, Source::Mistake { later, .. }) => later
                .into_iter()
                .take(1)
                .for_each(|ply| self.try_again(ply)),
            (Action::Next, Source::Lesson(lesson)) => match lesson.step(1) {
                Some(next) => self.teach(next),
                None => return self.perform(Command::New),
            },
        }
        Task::none()
    }

    /// Follows the coach's work on every screen, and keeps what has come of it.
    pub fn attend_to_the_coach(&mut self) {
        self.attend_to_the_table();
        let sound = self.practice.as_mut().and_then(Screen::attend);
        sound.into_iter().for_each(|sound| self.sound(sound));
        if self.study.is_none() && self.practice.is_none() {
            self.host.spare_the_solution();
        }
        let is_shown =
            self.dialogs.is_empty() && self.statistics.is_none() && self.practice.is_none();
        let has_reviewed = self
            .study
            .as_mut()
            .is_some_and(|screen| screen.attend(&mut self.host, is_shown));
        let kept = if has_reviewed {
            self.keep_the_review()
        } else {
            self.rate_the_attempt()
        };
        kept.unwrap_or_else(|error| self.complain(&error));
    }

    /// Wins are noted as missed only in the games of this history, and not in those of strangers.
    fn keep_the_review(&mut self) -> Result<(), FileError> {
        let Some(record) = self.study.as_ref().map(|screen| screen.study.record()) else {
            return Ok(());
        };
        let history = self.host.history_mut();
        if record.heading.id.is_some_and(|id| history.has_game(id)) {
            for (color, player) in
                Color::all().filter_map(|color| Some((color, record.seats[color].name()?)))
            {
                Puzzle::missed(&record, color)
                    .iter()
                    .try_for_each(|puzzle| history.add_missed(player, puzzle))?;
            }
        }
        store::keep_review(&self.home, &record)
    }

    /// The first wrong move or hint decides it, as does the end.
    fn rate_the_attempt(&mut self) -> Result<(), FileError> {
        let Some(Screen {
            source: Source::Puzzle(sitting),
            exercise,
            ..
        }) = &mut self.practice
        else {
            return Ok(());
        };
        if sitting.new_rating.is_some() || exercise.is_clean() && *exercise.stage() != Stage::Solved
        {
            return Ok(());
        }
        let history = self.host.history_mut();
        let added = history.add_attempt(&sitting.player, &sitting.puzzle, exercise.is_clean());
        sitting.new_rating = Some(history.practice().trend(&sitting.player).rating);
        added
    }
}
