//! The terminal's driver of a game.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::input::{self, Keyboard, Order};
use crate::cli::{Context, table::Progress};
use crate::net::{Duel, Fault};
use crate::play::{Event, Game, Hand, Presence, Refusal};
use crate::record::{Loss, Record, printable};
use crate::rules::{Position, Rule};
use crate::session::{self, EngineMessage, EngineOptions, EngineRunner, Outbox, Session};
use crate::store::{self, FileError, OpenedGame};
use crate::text::{Worded, say};

enum Input {
    /// `None` at the end of the input.
    Line(Option<String>),
    Session(session::Message),
    Engine(EngineMessage),
}

/// Where the next line is.
#[derive(PartialEq)]
enum Reading {
    NotAsked,
    Asked,
    Read(Option<String>),
}

pub(super) struct Terminal<'a> {
    pub game: Game,
    pub session: Session,
    pub engine: EngineRunner,
    pub context: &'a Context,
    inputs: Receiver<Input>,
    keyboard: Keyboard,
    reading: Reading,
    /// Whether a person is typing, rather than a pipe.
    is_attended: bool,
    is_strict: bool,
}

impl<'a> Terminal<'a> {
    pub fn new(seed: Option<u64>, is_strict: bool, context: &'a Context) -> Self {
        let (sender, inputs) = mpsc::channel();
        let outbox = Outbox::new(move |input| drop(sender.send(input)));
        let options = EngineOptions {
            least_move_time: Duration::ZERO,
            waits_for_tablebase: true,
            seed,
        };
        Self {
            game: Game::new(&Record::new(Position::start(Rule::Freestyle))),
            session: Session::new(context.home.clone(), outbox.map(Input::Session)),
            engine: EngineRunner::new(context.home.clone(), options, outbox.map(Input::Engine)),
            context,
            inputs,
            keyboard: Keyboard::new(move |line| outbox.send(Input::Line(line))),
            reading: Reading::NotAsked,
            is_strict,
            is_attended: io::stdin().is_terminal(),
        }
    }

    pub fn begin(&mut self, record: Record, file: Option<&Path>) {
        let opened = match file {
            Some(path) => OpenedGame::from_file(&self.context.home, record, path),
            None => record.into(),
        };
        self.session.begin(&mut self.game.as_mut(), opened);
        self.session.writer.flush();
        if let Some(name) = self
            .session
            .duel()
            .and_then(|duel| duel.players()[1].name())
        {
            self.context.tell(&say!(
                self.context.language,
                "play-rejoining",
                name = name.as_str()
            ));
        }
    }

    pub fn presence(&self) -> Option<Presence> {
        Some(self.game.mode().remote()?.presence)
    }

    /// Waits until something has happened.
    pub fn wait(&mut self) {
        self.engine
            .think_about(self.game.question(), self.game.as_ref());
        self.receive(self.inputs.recv().expect("the session holds a sender"));
    }

    /// Waits until all that has happened is on disk, so that nothing is shown and then lost.
    pub fn flush(&mut self) {
        self.session.writer.flush();
        while let Ok(input) = self.inputs.try_recv() {
            self.receive(input);
            self.session.writer.flush();
        }
    }

    fn receive(&mut self, input: Input) {
        let game = &mut self.game.as_mut();
        match input {
            Input::Line(line) => self.reading = Reading::Read(line),
            Input::Session(message) => self.session.update(game, message),
            Input::Engine(message) => match self.engine.update(message, game.as_ref()) {
                Ok(None) => {}
                // It is refused only if the clock has run out meanwhile.
                Ok(Some(event)) => drop(self.handle(event)),
                Err(error) => self.context.tell(&error.words(self.context.language)),
            },
        }
    }

    fn handle(&mut self, event: Event) -> Result<(), Refusal> {
        let game = &mut self.game.as_mut();
        self.session.advance_clock(game);
        let effects = game.handle(event)?;
        self.session.carry_out(game, effects)
    }

    /// Plays until the game is over or the player quits, and returns the game as it then is.
    pub fn play(mut self) -> Result<Record, String> {
        let language = self.context.language;
        self.show_reports();
        if self.is_attended {
            self.context.tell(&self.help());
        }
        let (mut progress, mut was_claimable) = (Progress::default(), false);
        while self.engine.error().is_none() && self.goes_on() && self.step().is_continue() {
            self.show_reports();
            if !self.is_called_on() {
                progress.show(&self.engine.tablebase.status(), self.context);
            }
            let is_claimable = self.is_attended && self.game.allows(Event::Claim);
            if !std::mem::replace(&mut was_claimable, is_claimable) && is_claimable {
                self.context.tell(&say!(language, "play-claimable"));
            }
        }
        let is_forsaken = !self.is_attended && self.is_long_absent() && !self.game.is_over();
        let error = self.engine.error().map(|error| error.words(language));
        let record = self.leave();
        error
            .or(is_forsaken.then(|| say!(language, "play-given-up")))
            .map_or(Ok(record), Err)
    }

    fn goes_on(&self) -> bool {
        let is_deserted = self.is_long_absent() || self.session.fault() == Some(&Fault::Left);
        match self.game.is_over() {
            // The other side must learn of the end, too.
            true => {
                self.session
                    .duel()
                    .is_some_and(|duel| !duel.is_settled(self.game.as_ref()))
                    && !is_deserted
            }
            false => self.is_attended || !is_deserted,
        }
    }

    fn is_long_absent(&self) -> bool {
        self.presence()
            == Some(Presence::Absent {
                claimable_in: Duration::ZERO,
            })
    }

    /// Whether the game waits for a person here.
    fn is_called_on(&self) -> bool {
        let game = self.game.as_ref();
        let has_the_word = game.takes_a_move().is_ok() || game.allows(Event::Answer(false));
        has_the_word && game.question().is_none()
    }

    /// Whether a pipe's turn has come while the link is down. A line for the game is then held back
    /// until the link returns, but one that quits is not.
    fn may_leave(&self) -> bool {
        let game = self.game.as_ref();
        let is_idle = self
            .session
            .duel()
            .is_some_and(|duel| duel.pending_move(game.as_ref()).is_none() && !duel.is_tossing());
        let is_held = matches!(&self.reading, Reading::Read(Some(line)) if matches!(input::parse(line, game.table().start().rule()), Ok(Order::Game(_))));
        let is_away = matches!(self.presence(), Some(Presence::Absent { .. }))
            && self.session.fault().is_some();
        is_away && is_idle && !is_held && !game.is_over() && game.mode().is_here(game.turn())
    }

    fn step(&mut self) -> ControlFlow<()> {
        // Over the network a person may speak at any time, but a pipe's next line is for its next turn.
        let takes_a_line = self.is_called_on()
            || (self.is_attended && self.session.duel().is_some())
            || self.may_leave();
        if self.session.duel().is_some_and(Duel::wants_a_hand) {
            let hand = Hand::random(&mut fastrand::Rng::new());
            self.session.choose_hand(&mut self.game.as_mut(), hand);
        } else if !takes_a_line || self.reading == Reading::Asked {
            self.wait();
        } else if let Reading::Read(line) = std::mem::replace(&mut self.reading, Reading::NotAsked)
        {
            return line.map_or(ControlFlow::Break(()), |line| self.obey(&line));
        } else {
            self.reading = Reading::Asked;
            self.keyboard.ask();
        }
        ControlFlow::Continue(())
    }

    fn help(&self) -> String {
        let key = if self.session.duel().is_some() {
            "play-help-network"
        } else {
            "play-help"
        };
        say!(self.context.language, key)
    }

    fn obey(&mut self, line: &str) -> ControlFlow<()> {
        let language = self.context.language;
        let message = match input::parse(line, self.game.table().start().rule()) {
            Ok(Order::Quit) => return ControlFlow::Break(()),
            Ok(Order::Nothing) => None,
            Ok(Order::Game(Event::Move(mv))) if self.is_strict => self
                .handle(Event::Insist(mv))
                .err()
                .map(|no| no.words(language)),
            Ok(Order::Game(event)) => self.handle(event).err().map(|no| no.words(language)),
            Ok(Order::Save(path)) => Some(self.save(path)),
            Ok(Order::Say(text)) => self
                .session
                .say(&mut self.game.as_mut(), text)
                .err()
                .map(|no| no.words(language)),
            Ok(Order::Help) => Some(self.help()),
            Err(bad) => Some(bad.words(language) + "\n" + &self.help()),
        };
        if let Some(message) = message {
            self.context.tell(&message);
        }
        ControlFlow::Continue(())
    }

    fn save(&mut self, path: &Path) -> String {
        let language = self.context.language;
        if path.as_os_str().is_empty() {
            return say!(language, "play-save-where");
        }
        let saved = say!(language, "saved", file = printable(&path.to_string_lossy()));
        match self.write(path) {
            Ok(losses) if losses.is_empty() => saved,
            Ok(losses) => saved + "\n" + &language.losses(&losses),
            Err(error) => error.words(language),
        }
    }

    /// Returns what the file's format leaves out.
    fn write(&mut self, path: &Path) -> Result<Vec<Loss>, FileError> {
        self.session.advance_clock(&mut self.game.as_mut());
        let (home, record) = (&self.context.home, self.game.record());
        let reviewed = store::with_cached_review(home, record.clone());
        let losses = store::save_game(
            path,
            &self
                .context
                .language
                .for_format(reviewed, store::format_of(path)?),
        )?;
        if store::is_own_file(home, path) {
            self.session.on_saved().send((record, path.into()));
        }
        Ok(losses)
    }

    fn leave(mut self) -> Record {
        let game = &mut self.game.as_mut();
        // A result that the history could not take must come back at the next start.
        if game.is_over() {
            self.session.close(game);
            self.session.hang_up();
        } else {
            self.session.set_aside(game);
        }
        self.session.set_paused(game, true);
        self.engine.think_about(None, self.game.as_ref());
        self.flush();
        // The history tells of a best time, and a new tablebase is worth the moment that it takes to write.
        while self.session.history.is_reading() || self.engine.tablebase.is_being_cached() {
            self.receive(self.inputs.recv().expect("the session holds a sender"));
        }
        self.show_reports();
        self.game.record()
    }
}
