//! The terminal's driver of a game.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::input::{self, StdinReader, TypedCommand};
use crate::cli::{CliContext, tablebase::TablebaseProgressBar};
use crate::net::{NetError, NetGame};
use crate::play::{Event, Game, Hand, Presence, Refusal};
use crate::record::{Omission, Record, printable};
use crate::rules::{Position, Rule};
use crate::session::{self, EngineMessage, EngineOptions, EngineRunner, Outbox, Session};
use crate::store::{self, FileError, OpenedGame};
use crate::text::{Localize, say};

enum TerminalMessage {
    /// `None` at the end of the input.
    Line(Option<String>),
    Session(session::Message),
    Engine(EngineMessage),
}

/// Where the next line is.
#[derive(PartialEq)]
enum StdinState {
    Idle,
    Requested,
    Received(Option<String>),
}

pub(super) struct TerminalGame<'a> {
    pub game: Game,
    pub session: Session,
    pub engine: EngineRunner,
    pub context: &'a CliContext,
    messages: Receiver<TerminalMessage>,
    stdin: StdinReader,
    stdin_state: StdinState,
    /// Whether a person is typing, rather than a pipe.
    is_interactive: bool,
    is_strict: bool,
}

impl<'a> TerminalGame<'a> {
    pub fn new(seed: Option<u64>, is_strict: bool, context: &'a CliContext) -> Self {
        let (sender, inputs) = mpsc::channel();
        let outbox = Outbox::new(move |input| drop(sender.send(input)));
        let options = EngineOptions {
            min_move_time: Duration::ZERO,
            waits_for_tablebase: true,
            seed,
        };
        Self {
            game: Game::new(&Record::new(Position::start(Rule::Freestyle))),
            session: Session::new(context.home.clone(), outbox.map(TerminalMessage::Session)),
            engine: EngineRunner::new(
                context.home.clone(),
                options,
                outbox.map(TerminalMessage::Engine),
            ),
            context,
            messages: inputs,
            stdin: StdinReader::new(move |line| outbox.send(TerminalMessage::Line(line))),
            stdin_state: StdinState::Idle,
            is_strict,
            is_interactive: io::stdin().is_terminal(),
        }
    }

    pub fn start_game(&mut self, record: Record, file: Option<&Path>) {
        let opened = match file {
            Some(path) => OpenedGame::from_file(&self.context.home, record, path),
            None => record.into(),
        };
        self.session.begin_game(&mut self.game.as_mut(), opened);
        self.session.writer.flush();
        if let Some(name) = self
            .session
            .net_game()
            .and_then(|duel| duel.players()[1].name())
        {
            self.context.eprint(&say!(
                self.context.language,
                "play-rejoining",
                name = name.as_str()
            ));
        }
    }

    pub fn peer_presence(&self) -> Option<Presence> {
        Some(self.game.mode().remote()?.presence)
    }

    /// Waits until something has happened.
    pub fn wait_for_message(&mut self) {
        self.engine
            .set_question(self.game.engine_query(), self.game.as_ref());
        self.handle_message(self.messages.recv().expect("the session holds a sender"));
    }

    /// Waits until all that has happened is on disk, so that nothing is shown and then lost.
    pub fn flush(&mut self) {
        self.session.writer.flush();
        while let Ok(input) = self.messages.try_recv() {
            self.handle_message(input);
            self.session.writer.flush();
        }
    }

    fn handle_message(&mut self, input: TerminalMessage) {
        let game = &mut self.game.as_mut();
        match input {
            TerminalMessage::Line(line) => self.stdin_state = StdinState::Received(line),
            TerminalMessage::Session(message) => self.session.update(game, message),
            TerminalMessage::Engine(message) => match self.engine.update(message, game.as_ref()) {
                Ok(None) => {}
                // It is refused only if the clock has run out meanwhile.
                Ok(Some(event)) => drop(self.handle_event(event)),
                Err(error) => self.context.eprint(&error.localize(self.context.language)),
            },
        }
    }

    fn handle_event(&mut self, event: Event) -> Result<(), Refusal> {
        let game = &mut self.game.as_mut();
        self.session.advance_clock(game);
        let effects = game.handle(event)?;
        self.session.apply_effects(game, effects)
    }

    /// Plays until the game is over or the player quits, and returns the game as it then is.
    pub fn run(mut self) -> Result<Record, String> {
        let language = self.context.language;
        self.show_reports();
        if self.is_interactive {
            self.context.eprint(&self.help_text());
        }
        let (mut progress, mut was_claimable) = (TablebaseProgressBar::default(), false);
        while self.engine.error().is_none() && self.should_continue() && self.step().is_continue() {
            self.show_reports();
            if !self.awaits_local_player() {
                progress.show(&self.engine.tablebase.status(), self.context);
            }
            let is_claimable = self.is_interactive && self.game.allows(Event::ClaimWin);
            if !std::mem::replace(&mut was_claimable, is_claimable) && is_claimable {
                self.context.eprint(&say!(language, "play-claimable"));
            }
        }
        let is_forsaken = !self.is_interactive && self.has_peer_timed_out() && !self.game.is_over();
        let error = self.engine.error().map(|error| error.localize(language));
        let record = self.shut_down();
        error
            .or(is_forsaken.then(|| say!(language, "play-given-up")))
            .map_or(Ok(record), Err)
    }

    fn should_continue(&self) -> bool {
        let is_deserted =
            self.has_peer_timed_out() || self.session.net_error() == Some(&NetError::PeerLeft);
        match self.game.is_over() {
            // The other side must learn of the end, too.
            true => {
                self.session
                    .net_game()
                    .is_some_and(|duel| !duel.is_end_confirmed(self.game.as_ref()))
                    && !is_deserted
            }
            false => self.is_interactive || !is_deserted,
        }
    }

    fn has_peer_timed_out(&self) -> bool {
        self.peer_presence()
            == Some(Presence::Absent {
                claimable_in: Duration::ZERO,
            })
    }

    /// Whether the game waits for a person here.
    fn awaits_local_player(&self) -> bool {
        let game = self.game.as_ref();
        let has_the_word = game.check_can_move().is_ok() || game.allows(Event::Answer(false));
        has_the_word && game.engine_query().is_none()
    }

    /// Whether a pipe's turn has come while the link is down. A line for the game is then held back
    /// until the link returns, but one that quits is not.
    fn may_quit_while_offline(&self) -> bool {
        let game = self.game.as_ref();
        let is_idle = self
            .session
            .net_game()
            .is_some_and(|duel| duel.pending_move(game.as_ref()).is_none() && !duel.is_tossing());
        let is_held = matches!(&self.stdin_state, StdinState::Received(Some(line)) if matches!(input::parse(line, game.table().start().rule()), Ok(TypedCommand::Game(_))));
        let is_away = matches!(self.peer_presence(), Some(Presence::Absent { .. }))
            && self.session.net_error().is_some();
        is_away
            && is_idle
            && !is_held
            && !game.is_over()
            && game.mode().is_local_person(game.side_to_act())
    }

    fn step(&mut self) -> ControlFlow<()> {
        // Over the network a person may speak at any time, but a pipe's next line is for its next turn.
        let takes_a_line = self.awaits_local_player()
            || (self.is_interactive && self.session.net_game().is_some())
            || self.may_quit_while_offline();
        if self.session.net_game().is_some_and(NetGame::needs_hand) {
            let hand = Hand::random(&mut fastrand::Rng::new());
            self.session.choose_hand(&mut self.game.as_mut(), hand);
        } else if !takes_a_line || self.stdin_state == StdinState::Requested {
            self.wait_for_message();
        } else if let StdinState::Received(line) =
            std::mem::replace(&mut self.stdin_state, StdinState::Idle)
        {
            return line.map_or(ControlFlow::Break(()), |line| self.handle_line(&line));
        } else {
            self.stdin_state = StdinState::Requested;
            self.stdin.request_line();
        }
        ControlFlow::Continue(())
    }

    fn help_text(&self) -> String {
        let key = if self.session.net_game().is_some() {
            "play-help-network"
        } else {
            "play-help"
        };
        say!(self.context.language, key)
    }

    fn handle_line(&mut self, line: &str) -> ControlFlow<()> {
        let language = self.context.language;
        let message = match input::parse(line, self.game.table().start().rule()) {
            Ok(TypedCommand::Quit) => return ControlFlow::Break(()),
            Ok(TypedCommand::Blank) => None,
            Ok(TypedCommand::Game(Event::Move(mv))) if self.is_strict => self
                .handle_event(Event::MoveEvenIfFoul(mv))
                .err()
                .map(|no| no.localize(language)),
            Ok(TypedCommand::Game(event)) => self
                .handle_event(event)
                .err()
                .map(|no| no.localize(language)),
            Ok(TypedCommand::Save(path)) => Some(self.save(path)),
            Ok(TypedCommand::Say(text)) => self
                .session
                .send_chat(&mut self.game.as_mut(), text)
                .err()
                .map(|no| no.localize(language)),
            Ok(TypedCommand::Help) => Some(self.help_text()),
            Err(bad) => Some(bad.localize(language) + "\n" + &self.help_text()),
        };
        if let Some(message) = message {
            self.context.eprint(&message);
        }
        ControlFlow::Continue(())
    }

    fn save(&mut self, path: &Path) -> String {
        let language = self.context.language;
        if path.as_os_str().is_empty() {
            return say!(language, "play-save-where");
        }
        let saved = say!(language, "saved", file = printable(&path.to_string_lossy()));
        match self.write_game(path) {
            Ok(losses) if losses.is_empty() => saved,
            Ok(losses) => saved + "\n" + &language.describe_losses(&losses),
            Err(error) => error.localize(language),
        }
    }

    /// Returns what the file's format leaves out.
    fn write_game(&mut self, path: &Path) -> Result<Vec<Omission>, FileError> {
        self.session.advance_clock(&mut self.game.as_mut());
        let (home, record) = (&self.context.home, self.game.record());
        let reviewed = store::with_cached_review(home, record.clone());
        let losses = store::save_game(
            path,
            &self
                .context
                .language
                .export_review(reviewed, store::format_of(path)?),
        )?;
        if store::can_save_in_place(home, path) {
            self.session.on_saved().send((record, path.into()));
        }
        Ok(losses)
    }

    fn shut_down(mut self) -> Record {
        let game = &mut self.game.as_mut();
        // A result that the history could not take must come back at the next start.
        if game.is_over() {
            self.session.close(game);
            self.session.disconnect();
        } else {
            self.session.leave_game(game);
        }
        self.session.set_paused(game, true);
        self.engine.set_question(None, self.game.as_ref());
        self.flush();
        // The history tells of a best time, and a new tablebase is worth the moment that it takes to write.
        while self.session.history.is_reading() || self.engine.tablebase.is_being_cached() {
            self.handle_message(self.messages.recv().expect("the session holds a sender"));
        }
        self.show_reports();
        self.game.record()
    }
}
