//! The host's part in a game over the network: it carries out what the duel puts out.

use std::path::PathBuf;
use std::time::Instant;

use super::connection::{Connection, Lobby, Phase};
use super::{Host, Report};
use crate::net::{
    Duel, Fault, Lookout, Meeting, News, Output, Pact, PeerId, Route, Step, link_file,
};
use crate::play::{Effect, Hand, Refusal};
use crate::store::{self, FileError, Home, Notes};

/// A flood of signals must not keep the front end from its own work.
const SIGNALS_AT_ONCE: usize = 128;

/// The unfinished games that were played by this route, newest first.
pub(crate) fn played_by(route: &Route, home: &Home) -> Vec<(PathBuf, Pact)> {
    let found = store::shelved(home).filter_map(|path| {
        let (earlier, pact, _) = link_file::parse(&Notes::read(&path)?.ok()?)?;
        route.repeats(&earlier).then_some((path, pact))
    });
    found.collect()
}

impl Host {
    /// Begins to listen or to call. The game on the table is set aside when the new one begins.
    pub fn meet(&mut self, meeting: Meeting, route: Route) {
        self.hang_up();
        self.connection = Some(Connection::open(
            Phase::Meeting(meeting),
            route,
            &self.waker,
        ));
    }

    pub fn hang_up(&mut self) {
        self.connection = None;
    }

    pub fn look_around(&self) -> Result<Lookout, Fault> {
        Lookout::new(self.waker.clone())
    }

    pub fn lobby(&self) -> Option<Lobby> {
        self.connection.as_ref()?.lobby()
    }

    pub fn duel(&self) -> Option<&Duel> {
        match &self.connection.as_ref()?.phase {
            Phase::Duel(duel) => Some(duel),
            Phase::Meeting(_) => None,
        }
    }

    /// Why the other player cannot be reached, if that is known.
    pub fn fault(&self) -> Option<&Fault> {
        self.connection.as_ref()?.fault.as_ref()
    }

    /// The guest's yes to the terms.
    pub fn join(&mut self) {
        self.in_the_meeting(Meeting::join);
    }

    pub fn admit(&mut self, peer: PeerId, yes: bool) {
        self.in_the_meeting(|meeting| meeting.admit(peer, yes));
    }

    pub fn choose(&mut self, hand: Hand) {
        self.in_the_duel(|duel| duel.choose(hand));
        self.settle();
    }

    pub fn say(&mut self, text: &str) -> Result<(), Refusal> {
        self.in_the_duel(|duel| duel.say(text))
            .unwrap_or(Err(Refusal::NobodyListens))
    }

    /// Takes up the network game that the autosave belongs to, if it does.
    pub(super) fn rejoin(&mut self) {
        let recall = |lines: &[u8]| {
            let (route, pact, notes) = link_file::parse(lines)?;
            Some((Duel::new(pact, notes).ok()?, route))
        };
        let recalled = self.keeper.recall(recall);
        let Some((duel, route)) = recalled.and_then(|recalled| self.or_report(recalled)) else {
            return;
        };
        self.game = duel.game();
        self.keeper
            .note_change(self.game.is_over().then(|| self.game.record()));
        if duel.is_settled() {
            return self.keeper.end_notes();
        }
        self.connection = Some(Connection::open(
            Phase::Duel(duel.into()),
            route,
            &self.waker,
        ));
        self.told = Some(Instant::now());
    }

    pub(super) fn listen(&mut self) {
        for _ in 0..SIGNALS_AT_ONCE {
            if self.over_the_wire(Connection::listen).flatten().is_none() {
                return;
            }
        }
        (self.waker)();
    }

    pub(super) fn in_the_duel<T>(&mut self, act: impl FnOnce(&mut Duel) -> T) -> Option<T> {
        self.over_the_wire(|connection| match &mut connection.phase {
            Phase::Duel(duel) => Some(act(duel)),
            Phase::Meeting(_) => None,
        })?
    }

    fn in_the_meeting(&mut self, act: impl FnOnce(&mut Meeting) -> Vec<Step>) {
        self.over_the_wire(|connection| {
            if let Phase::Meeting(meeting) = &mut connection.phase {
                let steps = act(meeting);
                connection.take(steps);
            }
        });
        self.settle();
    }

    /// Does something with the connection, and then all that follows from it.
    fn over_the_wire<T>(&mut self, act: impl FnOnce(&mut Connection) -> T) -> Option<T> {
        let mut connection = self.connection.take()?;
        let (was_meeting, fault) = (
            matches!(connection.phase, Phase::Meeting(_)),
            connection.fault.clone(),
        );
        let result = act(&mut connection);
        if let Phase::Duel(duel) = &mut connection.phase {
            let before = std::mem::replace(&mut self.game, duel.game());
            if was_meeting {
                let kept = self.keeper.set_aside(&before, false);
                self.or_report(kept);
                self.solver = None;
                self.begin_duel(duel.pact().clone(), connection.route.clone());
            }
            let outputs = duel.outputs();
            self.carry_out(outputs, &mut connection);
            let parted = connection
                .fault
                .clone()
                .filter(|now| fault.as_ref() != Some(now));
            self.reports.extend(parted.map(Report::Parted));
        }
        self.connection = Some(connection);
        Some(result)
    }

    fn begin_duel(&mut self, pact: Pact, route: Route) {
        self.keeper.begin(None);
        let begun = self.keeper.begin_notes(&self.game);
        self.or_report(begun);
        self.take_note(&link_file::header_line(&route, &pact));
        self.told = Some(Instant::now());
        self.reports.push(Report::Network(News::NewGame));
    }

    fn carry_out(&mut self, outputs: Vec<Output>, connection: &mut Connection) {
        let mut is_milestone = false;
        for output in outputs {
            match output {
                Output::Keep(note) => self.take_note(&link_file::change_line(note)),
                Output::Send(message) => connection.send(message),
                Output::Tell(News::Happened(effect)) => {
                    let is_decided = effect == Effect::Decided;
                    self.keeper
                        .note_change(is_decided.then(|| self.game.record()));
                    is_milestone |= is_decided;
                    self.reports.push(Report::Happened(effect));
                }
                Output::Tell(news) => {
                    connection.fault.take_if(|_| news == News::Linked);
                    if news == News::NewGame {
                        self.keeper.note_rematch();
                        is_milestone = true;
                    }
                    self.reports.push(Report::Network(news));
                }
            }
        }
        // Between these the notes are enough, and much quicker.
        if is_milestone {
            self.keeper.keep(&self.game, &mut self.reports);
        }
    }

    fn take_note(&mut self, line: &[u8]) {
        let taken = self.keeper.take_note(line);
        self.or_report(taken);
    }

    fn or_report<T>(&mut self, result: Result<T, FileError>) -> Option<T> {
        result
            .map_err(|error| self.reports.push(Report::Trouble(error)))
            .ok()
    }
}
