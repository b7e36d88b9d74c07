//! The terminal's driver of a game.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::input::{self, Keyboard, Order};
use crate::cli::{Context, table::Progress};
use crate::host::{Host, Manner, Stage};
use crate::net::{Duel, Fault};
use crate::play::{Event, Hand, Presence};
use crate::record::{Record, printable};
use crate::text::{Worded, say};

enum Input {
    /// `None` at the end of the input.
    Line(Option<String>),
    Wake,
}

/// Where the next line is.
#[derive(PartialEq)]
enum Reading {
    NotAsked,
    Asked,
    Read(Option<String>),
}

pub(super) struct Session<'a> {
    pub host: Host,
    pub context: &'a Context,
    inputs: Receiver<Input>,
    keyboard: Keyboard,
    reading: Reading,
    /// Whether a person is typing, rather than a pipe.
    is_attended: bool,
    is_strict: bool,
}

impl<'a> Session<'a> {
    pub fn new(seed: Option<u64>, is_strict: bool, context: &'a Context) -> Self {
        let (sender, inputs) = mpsc::channel();
        let lines = sender.clone();
        let manner = Manner {
            pace: Duration::ZERO,
            waits_for_table: true,
            seed,
        };
        let waker = Arc::new(move || sender.send(Input::Wake).unwrap_or(()));
        Self {
            host: Host::new(context.home.clone(), manner, waker),
            context,
            inputs,
            keyboard: Keyboard::new(move |line| lines.send(Input::Line(line)).unwrap_or(())),
            reading: Reading::NotAsked,
            is_strict,
            is_attended: io::stdin().is_terminal(),
        }
    }

    pub fn begin(&mut self, record: Record, file: Option<&Path>) {
        self.host.begin(record, file);
        if let Some(name) = self.host.duel().and_then(|duel| duel.players()[1].name()) {
            self.context.tell(&say!(
                self.context.language,
                "play-rejoining",
                name = name.as_str()
            ));
        }
        self.show_board();
    }

    pub fn presence(&self) -> Option<Presence> {
        Some(self.host.game().mode().remote()?.presence)
    }

    /// Until something has happened.
    pub fn wait(&mut self) {
        match self.inputs.recv().expect("the host holds a sender") {
            Input::Wake => self.host.poll(),
            Input::Line(line) => self.reading = Reading::Read(line),
        }
    }

    /// Plays until the game is over or the player quits, and returns the game as it then is.
    pub fn play(mut self) -> Result<Record, String> {
        let language = self.context.language;
        self.show_reports();
        if self.is_attended {
            self.context.tell(&self.help());
        }
        let (mut progress, mut was_claimable) = (Progress::default(), false);
        while self.goes_on() && self.step().is_continue() {
            self.show_reports();
            if let Some(solver) = self.host.solver().filter(|_| !self.is_called_on()) {
                progress.show(solver.stage(), self.context);
            }
            let is_claimable = self.is_attended && self.host.game().allows(Event::Claim);
            if !std::mem::replace(&mut was_claimable, is_claimable) && is_claimable {
                self.context.tell(&say!(language, "play-claimable"));
            }
        }
        let is_forsaken = !self.is_attended && self.is_long_absent() && !self.host.game().is_over();
        let record = self.leave();
        if is_forsaken {
            Err(say!(language, "play-given-up"))
        } else {
            Ok(record)
        }
    }

    fn goes_on(&self) -> bool {
        let is_deserted = self.is_long_absent() || self.host.fault() == Some(&Fault::Left);
        match self.host.game().is_over() {
            // The other side must learn of the end, too.
            true => self.host.duel().is_some_and(|duel| !duel.is_settled()) && !is_deserted,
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
        let game = self.host.game();
        let has_the_word = game.takes_a_move().is_ok() || game.allows(Event::Answer(false));
        has_the_word && game.question().is_none()
    }

    /// Whether a pipe's turn has come while the link is down. A line for the game is then held back
    /// until the link returns, but one that quits is not.
    fn may_leave(&self) -> bool {
        let game = self.host.game();
        let is_idle = self
            .host
            .duel()
            .is_some_and(|duel| duel.pending_move().is_none() && !duel.is_tossing());
        let is_held = matches!(&self.reading, Reading::Read(Some(line)) if matches!(input::parse(line, game.table().start().rule()), Ok(Order::Game(_))));
        let is_away =
            matches!(self.presence(), Some(Presence::Absent { .. })) && self.host.fault().is_some();
        is_away && is_idle && !is_held && !game.is_over() && game.mode().is_here(game.turn())
    }

    fn step(&mut self) -> ControlFlow<()> {
        // Over the network a person may speak at any time, but a pipe's next line is for its next turn.
        let takes_a_line = self.is_called_on()
            || (self.is_attended && self.host.duel().is_some())
            || self.may_leave();
        if self.host.duel().is_some_and(Duel::wants_a_hand) {
            self.host.choose(Hand::random(&mut fastrand::Rng::new()));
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
        let key = if self.host.duel().is_some() {
            "play-help-network"
        } else {
            "play-help"
        };
        say!(self.context.language, key)
    }

    fn obey(&mut self, line: &str) -> ControlFlow<()> {
        let language = self.context.language;
        let message = match input::parse(line, self.host.game().table().start().rule()) {
            Ok(Order::Quit) => return ControlFlow::Break(()),
            Ok(Order::Nothing) => None,
            Ok(Order::Game(Event::Move(mv))) if self.is_strict => self
                .host
                .handle(Event::Insist(mv))
                .err()
                .map(|no| no.words(language)),
            Ok(Order::Game(event)) => self.host.handle(event).err().map(|no| no.words(language)),
            Ok(Order::Save(path)) => Some(self.save(path)),
            Ok(Order::Say(text)) => self.host.say(text).err().map(|no| no.words(language)),
            Ok(Order::Help) => Some(self.help()),
            Err(bad) => Some(bad.words(language) + "\n" + &self.help()),
        };
        message.inspect(|message| self.context.tell(message));
        ControlFlow::Continue(())
    }

    fn save(&mut self, path: &Path) -> String {
        let language = self.context.language;
        if path.as_os_str().is_empty() {
            return say!(language, "play-save-where");
        }
        let saved = say!(language, "saved", file = printable(&path.to_string_lossy()));
        match self
            .host
            .save_to(path, |record, format| language.for_format(record, format))
        {
            Ok(losses) if losses.is_empty() => saved,
            Ok(losses) => saved + "\n" + &language.losses(&losses),
            Err(error) => error.words(language),
        }
    }

    fn leave(mut self) -> Record {
        let language = self.context.language;
        let is_over = self.host.game().is_over();
        // A result that the history could not take must come back, not lie on the shelf.
        let kept = if is_over {
            self.host.close().map(|()| None)
        } else {
            self.host.set_aside()
        };
        match kept {
            Ok(None) => {}
            Ok(Some(path)) => {
                let file = printable(&path.to_string_lossy());
                self.context.tell(&say!(language, "play-kept", file = file));
            }
            Err(error) => self.context.tell(&error.words(language)),
        }
        self.host.set_paused(true);
        // A table that has been worked out is worth the moment that it takes to write.
        while self
            .host
            .solver()
            .is_some_and(|solver| solver.stage() == Stage::Keeping)
        {
            self.wait();
        }
        self.show_reports();
        self.host.game().record()
    }
}
