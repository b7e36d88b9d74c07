//! The event loop of a game in the terminal.

use std::io::{self, IsTerminal};
use std::mem;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::input::{self, StdinReader, TypedCommand};
use crate::cli::{CliContext, CliError, CliResult, tablebase::TablebaseProgressBar};
use crate::net::{NetError, NetGame};
use crate::play::{Event, Game, Hand, Presence, Refusal};
use crate::record::{Record, printable};
use crate::rules::{Position, Rule};
use crate::session::{
    self, EngineRunner, EngineRunnerMessage, EngineRunnerOptions, Outbox, Session,
};
use crate::store::{self, OpenedGame, SourceFile};
use crate::text::{Localize, say};

enum EventLoopMessage {
    /// `None` at the end of the input.
    Line(Option<String>),
    Session(session::Message),
    Engine(EngineRunnerMessage),
}

/// Whether the next line of input has been requested, and whether it has arrived.
#[derive(Default, PartialEq)]
enum StdinState {
    #[default]
    Idle,
    Requested,
    Received(Option<String>),
}

pub(super) struct TerminalGame<'a> {
    pub game: Game,
    pub session: Session,
    pub engine: EngineRunner,
    pub context: &'a CliContext,
    messages: Receiver<EventLoopMessage>,
    stdin: StdinReader,
    stdin_state: StdinState,
    /// Whether a person is typing, rather than a pipe.
    is_interactive: bool,
    is_strict: bool,
}

impl<'a> TerminalGame<'a> {
    pub fn new(seed: Option<u64>, is_strict: bool, context: &'a CliContext) -> Self {
        let (sender, messages) = mpsc::channel();
        let home = &context.home;
        let outbox = Outbox::new(move |message| drop(sender.send(message)));
        let options = EngineRunnerOptions {
            min_move_time: Duration::ZERO,
            waits_for_tablebase: true,
            seed,
        };
        Self {
            game: Game::new(&Record::new(Position::start(Rule::Freestyle))),
            session: Session::new(home.clone(), outbox.map(EventLoopMessage::Session)),
            engine: EngineRunner::new(home.clone(), options, outbox.map(EventLoopMessage::Engine)),
            context,
            messages,
            stdin: StdinReader::new(move |line| outbox.send(EventLoopMessage::Line(line))),
            stdin_state: StdinState::Idle,
            is_strict,
            is_interactive: io::stdin().is_terminal(),
        }
    }

    pub fn start_game(&mut self, record: Record, file: Option<&Path>) {
        let opened = match file {
            Some(path) => {
                OpenedGame::from_file(&self.context.home, record, &SourceFile::unchecked(path))
            }
            None => record.into(),
        };
        self.session.begin_game(&mut self.game.as_mut(), opened);
        self.session.writer.flush();
        let (context, net_game) = (self.context, self.session.net_game());
        if let Some(name) = net_game.and_then(|net_game| net_game.players()[1].name()) {
            let name = name.as_str();
            context.eprint(&say!(context.language, "play-rejoining", name = name));
        }
    }

    fn peer_presence(&self) -> Option<Presence> {
        Some(self.game.mode().remote()?.presence)
    }

    pub fn is_peer_absent(&self) -> bool {
        matches!(self.peer_presence(), Some(Presence::Absent { .. }))
    }

    pub fn has_peer_timed_out(&self) -> bool {
        let claimable_in = Duration::ZERO;
        self.peer_presence() == Some(Presence::Absent { claimable_in })
    }

    pub fn wait_and_handle_message(&mut self) {
        let query = self.game.engine_query();
        self.engine.set_query(query, self.game.as_ref());
        self.handle_message(self.messages.recv().expect("the session holds a sender"));
    }

    /// Handles queued messages and waits for their writes, so nothing is shown and then lost.
    pub fn drain_messages_and_writes(&mut self) {
        self.session.writer.flush();
        while let Ok(message) = self.messages.try_recv() {
            self.handle_message(message);
            self.session.writer.flush();
        }
    }

    fn handle_message(&mut self, message: EventLoopMessage) {
        let game = &mut self.game.as_mut();
        match message {
            EventLoopMessage::Line(line) => self.stdin_state = StdinState::Received(line),
            EventLoopMessage::Session(message) => self.session.update(game, message),
            EventLoopMessage::Engine(message) => match self.engine.update(message, game.as_ref()) {
                Ok(None) => {}
                // The engine's event is refused only if its clock ran out in the meantime.
                Ok(Some(event)) => drop(self.apply_game_event(event)),
                Err(error) => self.context.eprint(&error),
            },
        }
    }

    fn apply_game_event(&mut self, event: Event) -> Result<(), Refusal> {
        let game = &mut self.game.as_mut();
        self.session.advance_clock(game);
        let effects = game.handle(event)?;
        self.session.apply_effects(game, effects)
    }

    /// Plays until the game is over or the player quits, and returns its record.
    pub fn run(mut self) -> Result<Record, String> {
        let language = self.context.language;
        self.print_pending_events();
        if self.is_interactive {
            self.context.eprint(&self.help_text());
        }
        let (mut progress, mut was_claimable) = (TablebaseProgressBar::default(), false);
        while self.engine.error().is_none() && self.should_continue() && self.step().is_continue() {
            self.print_pending_events();
            if !self.awaits_local_player() {
                progress.update(&self.engine.tablebase.status(), self.context);
            }
            let is_claimable = self.is_interactive && self.game.allows(Event::ClaimWin);
            if !mem::replace(&mut was_claimable, is_claimable) && is_claimable {
                self.context.eprint(&say!(language, "play-claimable"));
            }
        }
        let gave_up = !self.is_interactive && self.has_peer_timed_out() && !self.game.is_over();
        let error = self.engine.error().map(|error| error.localize(language));
        let error = error.or(gave_up.then(|| say!(language, "play-given-up")));
        let record = self.shut_down();
        error.map_or(Ok(record), Err)
    }

    fn should_continue(&self) -> bool {
        let has_peer_left = self.session.net_error() == Some(&NetError::PeerLeft);
        let is_peer_gone = has_peer_left || self.has_peer_timed_out();
        // A network game runs on after its end, until the peer has confirmed the result.
        let is_unconfirmed = |net_game: &NetGame| !net_game.is_end_confirmed(self.game.as_ref());
        match self.game.is_over() {
            true => !is_peer_gone && self.session.net_game().is_some_and(is_unconfirmed),
            false => !is_peer_gone || self.is_interactive,
        }
    }

    fn awaits_local_player(&self) -> bool {
        let game = self.game.as_ref();
        let may_act = game.check_local_can_move().is_ok() || game.allows(Event::Answer(false));
        may_act && game.engine_query().is_none()
    }

    /// Whether to read piped input on its turn although the connection is down. This lets `quit`
    /// through, while a game command is held until the connection returns.
    fn should_read_while_offline(&self) -> bool {
        let (game, rule) = (self.game.as_ref(), self.game.table().start().rule());
        let is_idle = |net: &NetGame| net.pending_move(game).is_none() && !net.is_tossing();
        let is_for_game = |line| matches!(input::parse(line, rule), Ok(TypedCommand::Game(_)));
        self.is_peer_absent()
            && self.session.net_error().is_some()
            && self.session.net_game().is_some_and(is_idle)
            && !matches!(&self.stdin_state, StdinState::Received(Some(line)) if is_for_game(line))
            && !game.is_over()
            && game.mode().is_local_person(game.side_to_act())
    }

    fn step(&mut self) -> ControlFlow<()> {
        // In a network game a person may type at any time, but piped input waits for its turn.
        let wants_line = self.awaits_local_player()
            || (self.is_interactive && self.session.net_game().is_some())
            || self.should_read_while_offline();
        if self
            .session
            .net_game()
            .is_some_and(NetGame::needs_toss_hand)
        {
            let hand = Hand::random(&mut fastrand::Rng::new());
            self.session.choose_hand(&mut self.game.as_mut(), hand);
        } else if !wants_line || self.stdin_state == StdinState::Requested {
            self.wait_and_handle_message();
        } else if let StdinState::Received(line) = mem::take(&mut self.stdin_state) {
            return line.map_or(ControlFlow::Break(()), |line| self.handle_line(&line));
        } else {
            self.stdin_state = StdinState::Requested;
            self.stdin.request_line();
        }
        ControlFlow::Continue(())
    }

    fn help_text(&self) -> String {
        match self.session.net_game() {
            Some(_) => say!(self.context.language, "play-help-network"),
            None => say!(self.context.language, "play-help"),
        }
    }

    fn handle_line(&mut self, line: &str) -> ControlFlow<()> {
        match input::parse(line, self.game.table().start().rule()) {
            Ok(TypedCommand::Quit) => return ControlFlow::Break(()),
            Ok(command) => {
                if let Err(CliError(error)) = self.execute(command) {
                    self.context.eprint(&*error);
                }
            }
            Err(error) => {
                self.context.eprint(&error);
                self.context.eprint(&self.help_text());
            }
        }
        ControlFlow::Continue(())
    }

    fn execute(&mut self, command: TypedCommand) -> CliResult<()> {
        match command {
            TypedCommand::Game(Event::Move(mv)) if self.is_strict => {
                self.apply_game_event(Event::MoveEvenIfFoul(mv))?
            }
            TypedCommand::Game(event) => self.apply_game_event(event)?,
            TypedCommand::Save(path) => self.save(path)?,
            TypedCommand::Say(text) => self.session.send_chat(&mut self.game.as_mut(), text)?,
            TypedCommand::Help => self.context.eprint(&self.help_text()),
            TypedCommand::Blank | TypedCommand::Quit => {}
        }
        Ok(())
    }

    fn save(&mut self, path: &Path) -> CliResult<()> {
        let (context, file) = (self.context, printable(&path.to_string_lossy()));
        if path.as_os_str().is_empty() {
            return Err(say!(context.language, "play-save-where").into());
        }
        self.session.advance_clock(&mut self.game.as_mut());
        let (home, record) = (&context.home, self.game.record());
        let omissions =
            context.save_game(path, store::with_cached_review(home, record.clone()), false)?;
        if store::can_save_in_place(home, path) {
            self.session
                .on_saved()
                .send((record, SourceFile::unchecked(path)));
        }
        context.eprint(&say!(context.language, "saved", file = file));
        context.warn_of_omissions(&omissions);
        Ok(())
    }

    fn shut_down(mut self) -> Record {
        let game = &mut self.game.as_mut();
        // A result that could not be added to the history must be restored at the next start.
        // A claimed game is set aside instead, so that the same command begins a new one.
        if game.is_over() && !self.session.net_game().is_some_and(NetGame::has_open_claim) {
            self.session.close(game);
            self.session.disconnect();
        } else {
            self.session.leave_game(game);
        }
        self.session.set_paused(game, true);
        self.engine.set_query(None, self.game.as_ref());
        self.drain_messages_and_writes();
        // Wait for the history, which may report a best time, and for a new tablebase to be cached.
        while self.session.history.is_reading() || self.engine.tablebase.is_being_cached() {
            self.handle_message(self.messages.recv().expect("the session holds a sender"));
        }
        self.print_pending_events();
        self.game.record()
    }
}
