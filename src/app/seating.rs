//! How a game comes onto the table, and how its players are named.

use std::path::PathBuf;

use iced::Task;

use super::dialog::{Deed, Dialog, Question, Start, Tossing};
use super::model::{Message, Model};
use super::sound::Sound;
use super::statistics;
use super::table::{self, Notice};
use crate::coach::suggested_skill;
use crate::host::Plan;
use crate::net::News;
use crate::record::{Name, Record};
use crate::rules::{ByColor, Rule};
use crate::store;

impl Model {
    /// At the start: the file that was asked for, the game that was left, or the start dialog.
    pub fn take_up(&mut self, file: Option<PathBuf>) -> Task<Message> {
        let start = self.last_choices();
        if self.host.resume() {
            self.table = table::Screen::new(&self.host);
            self.table.tell(Notice::Resumed);
        } else {
            // There is a game behind the dialog for those who close it.
            self.host.set_paused(true);
            self.host.begin(
                start
                    .plan(self.preferences.language())
                    .record(0, &mut self.rng),
                None,
            );
            self.table = table::Screen::new(&self.host);
            self.show(Dialog::Start(start));
        }
        file.map_or_else(Task::none, |path| self.open(&path))
    }

    pub fn last_choices(&self) -> Start {
        let (games, pupil) = (self.host.history().games(), self.pupil());
        let suggest = |rule| {
            let trend = store::trend(games, rule, &pupil);
            trend
                .span
                .map(|_| (rule, suggested_skill(trend.rating, rule)))
        };
        let mut start = Start::new(&self.preferences.settings);
        start.suggestions = [Rule::Freestyle, Rule::Watermelon]
            .into_iter()
            .filter_map(suggest)
            .collect();
        start
    }

    pub fn carry_out(&mut self, plan: Plan) {
        match plan.chosen(&mut self.rng) {
            Some(chosen) => self.start_game(&plan, chosen),
            None => self.show(Dialog::Toss(Tossing::new(plan))),
        }
    }

    pub fn start_game(&mut self, plan: &Plan, chosen: usize) {
        let record = plan.record(chosen, &mut self.rng);
        self.replace_game(record, None);
        self.sound(Sound::NewGame);
    }

    /// A file that names no players goes to the last ones chosen, with the person to move.
    pub fn seat_if_empty(&self, record: &mut Record) {
        if !record.is_seated() {
            let [person, opponent] = self
                .last_choices()
                .for_a_person(record.start.rule())
                .plan(self.preferences.language())
                .players;
            record.reseat(ByColor::seen_by(record.end().to_move(), person, opponent));
        }
    }

    /// Keeps the game that is on the table, or else asks.
    pub fn replace_game(&mut self, record: Record, file: Option<PathBuf>) {
        match self.host.set_aside() {
            Ok(kept) => {
                self.begin(record, file);
                kept.inspect(|_| self.table.tell(Notice::SetAside));
            }
            Err(error) => {
                let deed = Deed::Replace(Box::new(record), file);
                self.show(Dialog::Question(Question::before(
                    deed,
                    Some(&error),
                    self.preferences.language(),
                )));
            }
        }
    }

    pub fn begin(&mut self, record: Record, file: Option<PathBuf>) {
        self.dialogs.clear();
        (self.statistics, self.practice, self.study) = (None, None, None);
        self.host.begin(record, file.as_deref());
        self.table = table::Screen::new(&self.host);
    }

    pub fn take_news(&mut self, news: News) {
        match news {
            News::NewGame => {
                let stays = |dialog: &Dialog| {
                    matches!(
                        dialog,
                        Dialog::Toss(_) | Dialog::Question(Question { deed: None, .. })
                    )
                };
                self.dialogs.retain(stays);
                self.call_back_to_the_table();
                (self.statistics, self.table) = (None, table::Screen::new(&self.host));
                self.sound(Sound::NewGame);
            }
            News::Tossed(showing) => {
                if let Some(Dialog::Toss(toss)) = self.dialogs.first_mut() {
                    toss.reveal(showing);
                }
            }
            News::Said(saying)
                if self
                    .host
                    .duel()
                    .is_some_and(|duel| duel.pact().role != saying.by) =>
            {
                self.sound(Sound::Call)
            }
            News::Crossed => self.table.tell(Notice::Crossed),
            News::Linked => self.table.forget_a_refusal(),
            News::Said(_) | News::Happened(_) => {}
        }
    }

    /// Without a new name, the player is deleted.
    pub fn rename(&mut self, old: &Name, new: Option<&Name>) {
        let done = match new {
            Some(new) => self.host.rename(old, new),
            None => self.host.history_mut().delete(old),
        };
        if let Err(error) = done {
            return self.complain(&error);
        }
        self.statistics = Some(statistics::Screen::new(self.host.history(), new));
        self.table.count_the_score(&self.host);
        self.prefer(|settings| {
            let names = settings.choices.names.iter_mut();
            names
                .filter(|name| name.as_ref() == Some(old))
                .for_each(|name| *name = new.cloned());
        });
    }
}
