//! The window's state, and how each message updates it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use iced::futures::channel::mpsc;
use iced::{Size, Task, theme, window};

use super::action::{Action, DialogRequest, LayerInput, NetworkAction, Prompt, ScreenRequest};
use super::command::Command;
use super::dialog::Dialog;
use super::layer::AppContext;
use super::menu::{self, MenuBar, MenuMessage};
use super::preferences::EffectiveSettings;
use super::routing::{RoutedCommand, route_chosen_file, route_command};
use super::sound::SoundPlayer;
use super::stack::{LayerId, LayerMessage, LayerStack};
use super::widgets::{KeyPress, move_focus, unfocus};
use super::{files, players, reports};
use crate::net::NetEvent;
use crate::play::{Event, Game, GameMut, GameRef, Mode, Refusal, Table};
use crate::record::{Assist, Record, Skill};
use crate::rules::{Coded, Position, Rule};
use crate::session::{
    self, EngineRunner, EngineRunnerMessage, EngineRunnerOptions, NewGameSpec, Outbox, Session,
    SessionEvent,
};
use crate::store::{AppDirs, OpenedGame, StudyAutosave, Switch};
use crate::text::{Language, Localize, say};

const ENGINE_OPTIONS: EngineRunnerOptions = EngineRunnerOptions {
    min_move_time: Duration::from_millis(400),
    waits_for_tablebase: false,
    seed: None,
};

pub struct Model {
    /// `board`, `mode` and `skill` together are the game in progress.
    board: Table,
    mode: Mode,
    skill: Skill,
    engine: EngineRunner,
    session: Session,
    pub preferences: EffectiveSettings,
    pub layers: LayerStack,
    pub menu: MenuBar,
    sound_player: SoundPlayer,
    is_quitting: bool,
    /// Tasks to hand to iced at the end of this update.
    tasks: Vec<Task<Action>>,
    outbox: Outbox<Message>,
}

pub enum Message {
    Key(KeyPress),
    Command(Command),
    Menu(MenuMessage),
    /// For a screen or dialog. A click on the board arrives here, and its move goes to `play`.
    Layer(LayerMessage),
    Engine(EngineRunnerMessage),
    Session(session::Message),
    /// The results of a task or of the writer thread.
    Actions(Vec<Action>),
    Resized(Size),
    /// The new size, and whether the window is maximised.
    Measured(Size, bool),
    Rescaled(f32),
    SystemTheme(theme::Mode),
}

/// Borrows the game from a model. Unlike a method, it leaves the other fields free to be borrowed.
macro_rules! game {
    (&$model:ident) => {{
        let (board, mode, skill) = (&$model.board, &$model.mode, &$model.skill);
        GameRef { board, mode, skill }
    }};
    (&mut $model:ident) => {
        &mut GameMut {
            board: &mut $model.board,
            mode: &mut $model.mode,
            skill: &mut $model.skill,
        }
    };
}

impl Model {
    pub fn boot(
        home: AppDirs,
        file: Option<PathBuf>,
        language: Option<Language>,
    ) -> (Self, Task<Message>) {
        let (sender, messages) = mpsc::unbounded();
        let outbox = Outbox::new(move |message| drop(sender.unbounded_send(message)));
        let (preferences, settings_error) = EffectiveSettings::load(&home, language);
        let Game { board, mode, skill } = Game::new(&Record::new(Position::start(Rule::Freestyle)));
        let mut model = Self {
            board,
            mode,
            skill,
            engine: EngineRunner::new(home.clone(), ENGINE_OPTIONS, outbox.map(Message::Engine)),
            session: Session::new(home.clone(), outbox.map(Message::Session)),
            preferences,
            layers: LayerStack::new(outbox.map(Message::Layer)),
            menu: MenuBar::default(),
            sound_player: SoundPlayer::default(),
            is_quitting: false,
            tasks: Vec::new(),
            outbox,
        };
        model.engine.apply_settings(&model.preferences.settings);
        model.session.history.start_reading();

        let language = model.preferences.language();
        let resumed = OpenedGame::last_left_open(&home).transpose();
        let (resumed, game_error) =
            resumed.map_or_else(|error| (None, Some(error)), |game| (game, None));
        let mut actions = match resumed {
            Some(game) => vec![
                Action::StartGame(game.into()),
                Action::StatusText(say!(language, "resumed")),
            ],
            None => {
                // Start a game behind the dialog, in case the user cancels it.
                let choices = &model.preferences.settings.new_game;
                let plan =
                    NewGameSpec::new(choices, choices.players(language.default_player_names()));
                let game = Box::new(plan.to_record(0, &mut fastrand::Rng::new()).into());
                vec![Action::StartGame(game), Action::Command(Command::NewGame)]
            }
        };
        let mut later = Vec::from_iter(file.map(Command::OpenFile).map(Action::Command));
        let errors = settings_error.into_iter().chain(game_error);
        later.extend(errors.map(|error| Prompt::file_error(&error, language).into()));
        later.extend(model.preferences.missing_font_prompt());
        match StudyAutosave::last_left_open(&home) {
            Some(study) => actions.push(files::resume_study(study, later, language)),
            None => actions.extend(later),
        }

        let scale = window::latest().and_then(window::scale_factor);
        let tasks = [
            model.update(Message::Actions(actions)),
            Task::stream(messages),
            scale.map(Message::Rescaled),
            #[cfg(target_os = "macos")]
            super::mac_menu::install(
                say!(language, "menu-quit"),
                model.outbox.map(Message::Command),
            ),
            iced::system::theme().map(Message::SystemTheme),
        ];
        (model, Task::batch(tasks))
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let (front, had_menu) = (self.layers.front_id(), self.menu.is_open());
        let study_autosave = self.layers.study().map(|study| study.autosave.clone());
        match message {
            Message::Key(key) => self.handle_key(key),
            Message::Command(command) => self.run_command(command),
            Message::Menu(MenuMessage::Choose(command)) => self.run_command(command),
            Message::Menu(message) => self.menu.update(message),
            Message::Layer(message) => self.update_layer(message),
            Message::Engine(message) => self.handle_engine_message(message),
            Message::Session(message) => {
                self.update_game(|game, session| session.update(game, message))
            }
            Message::Actions(actions) => self.perform_all(actions),
            Message::Resized(size) => {
                let is_maximized = window::latest().and_then(window::is_maximized);
                return is_maximized.map(move |is_maximized| Message::Measured(size, is_maximized));
            }
            Message::Measured(size, is_maximized) => {
                self.preferences.window.resize(size, is_maximized)
            }
            Message::Rescaled(scale) => self.preferences.scale = scale,
            Message::SystemTheme(mode) => self.preferences.system_theme = mode,
        }
        let front_changed = self.layers.front_id() != front || self.menu.is_open() != had_menu;
        if front_changed {
            self.handle_front_layer_change(front);
        }
        let open = self
            .layers
            .study()
            .map(|study| Arc::as_ptr(&study.autosave));
        if let Some(closed) = study_autosave.filter(|before| open != Some(Arc::as_ptr(before))) {
            self.session.writer.queue(move || closed.discard());
        }
        let mut task =
            Task::batch(self.tasks.drain(..)).map(|action| Message::Actions(vec![action]));
        // A field behind a new dialog or menu must not keep the keyboard focus.
        if front_changed {
            task = unfocus().chain(task);
        }
        // After moving the focus, iced redraws only when the next message comes.
        if task.units() > 0 {
            task = task.chain(Task::done(Message::Actions(Vec::new())));
        }
        task
    }

    /// Applies a move or a request to the game, whether a person or the engine made it.
    fn play(&mut self, event: Event) {
        let played = self.update_game(|game, session| {
            session.advance_clock(game);
            let effects = game.handle(event)?;
            session.apply_effects(game, effects)
        });
        self.show_refusal(played);
    }

    /// Asks the engine for what the game now waits for. A hidden local game is paused.
    fn ask_engine(&mut self) {
        let is_shown = self.layers.is_game_in_front() && !self.is_quitting;
        let is_running =
            is_shown && !self.layers.game.is_paused || self.session.net_game().is_some();
        let game = game!(&self);
        self.engine
            .set_query(game.engine_query().filter(|_| is_running), game);

        let is_coached = is_shown && self.layers.game.is_coach_on(self.context());
        let game = game!(&mut self);
        self.session
            .set_paused(game, !is_running || self.engine.error().is_some());
        if is_coached {
            game.record_assist(Assist::Coach);
        }
    }

    fn handle_engine_message(&mut self, message: EngineRunnerMessage) {
        match self.engine.update(message, game!(&self)) {
            Ok(Some(event)) => self.play(event),
            Ok(None) => self.ask_engine(),
            Err(error) => {
                self.perform(Prompt::file_error(&error, self.preferences.language()).into())
            }
        }
    }

    /// Runs `change` on the game, then asks the engine and handles the session's new events.
    fn update_game<T>(&mut self, change: impl FnOnce(&mut GameMut, &mut Session) -> T) -> T {
        let result = change(game!(&mut self), &mut self.session);
        self.ask_engine();
        for event in self.session.take_events() {
            self.handle_session_event(event);
        }
        let net_game = self.session.net_game();
        if net_game.is_some_and(|game| game.needs_toss_hand()) && self.layers.is_game_in_front() {
            self.perform(Action::OpenDialog(DialogRequest::Toss(None)));
        }
        result
    }

    fn handle_session_event(&mut self, event: SessionEvent) {
        match event {
            SessionEvent::NewGame => self.layers.reset_game_screen(),
            SessionEvent::Network(NetEvent::NewGame) => {
                self.layers.retain_dialogs(Dialog::stays_open_on_new_game);
                self.layers.reset_game_screen();
            }
            SessionEvent::Closed(_) if !self.is_quitting => return,
            _ => {}
        }
        let (layers, context) = self.layers_and_context();
        let mut actions = layers.game.handle_session_event(&event, context);
        actions.extend(reports::actions_for_session_event(event, context));
        self.perform_all(actions);
    }

    fn show_refusal(&mut self, result: Result<(), Refusal>) {
        if let Err(refusal) = result {
            let actions = self.layers.game.show_refusal(refusal);
            self.perform_all(actions);
        }
    }

    fn handle_key(&mut self, key: KeyPress) {
        if let Some(command) = Command::from_shortcut(key) {
            self.run_command(command);
        } else if self.menu.is_open() || key == menu::MENU_KEY {
            match self.menu.message_for_key(key, &self.layers, self.context()) {
                Some(MenuMessage::Choose(command)) => self.run_command(command),
                Some(message) => self.menu.update(message),
                None => {}
            }
        } else if matches!(key, KeyPress::Tab | KeyPress::BackTab) {
            self.tasks
                .push(move_focus(if key == KeyPress::Tab { 1 } else { -1 }));
        } else {
            self.send_layer_input(self.layers.front_id(), LayerInput::Key(key));
        }
    }

    fn run_command(&mut self, command: Command) {
        self.menu.update(MenuMessage::Close);
        let target = route_command(&command, &self.layers, self.context());
        match (target, command) {
            (Some(RoutedCommand::Layer(message)), _) => self.update_layer(message),
            (Some(RoutedCommand::Window(action)), _) => self.perform(action),
            // The game will refuse the event, and the status bar then shows why.
            (None, Command::Play(event)) if self.layers.is_game_in_front() => self.play(event),
            (None, _) => {}
        }
    }

    fn send_layer_input(&mut self, layer: LayerId, input: LayerInput) {
        if let Some(message) = self.layers.message_for_input(layer, input, self.context()) {
            self.update_layer(message);
        }
    }

    fn update_layer(&mut self, message: LayerMessage) {
        let (layers, context) = self.layers_and_context();
        let actions = layers.update(message, context);
        self.perform_all(actions);
    }

    /// Another screen, dialog or menu has come to the front, in place of `before`.
    fn handle_front_layer_change(&mut self, before: LayerId) {
        if self.layers.front_id() != before {
            self.send_layer_input(before, LayerInput::Hidden);
        }
        let is_connecting = self
            .layers
            .has_dialog_matching(|d| matches!(d, Dialog::Network(_)));
        self.update_game(|_, session| {
            if session.lobby_status().is_some() && !is_connecting {
                session.disconnect();
            }
        });
        if self.layers.screens().next().is_none() && !self.board.start().rule().is_watermelon() {
            self.engine.tablebase.unload();
        }
        if !self.menu.is_open() {
            self.send_layer_input(self.layers.front_id(), LayerInput::Shown);
        }
    }

    fn perform_all(&mut self, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.perform(action);
        }
    }

    fn perform(&mut self, action: Action) {
        let language = self.preferences.language();
        if self
            .layers
            .study()
            .is_some_and(|study| study.would_lose_changes(&action))
        {
            return self.perform(Prompt::unsaved_study(action, language).into());
        }
        match action {
            Action::Command(command) => self.run_command(command),
            Action::Play(event) => self.play(event),
            Action::MarkAssisted(assist) => self.update_game(|game, _| game.record_assist(assist)),
            Action::StartGame(opened) => {
                self.layers.close_all_above_game();
                self.update_game(|game, session| session.begin_game(game, *opened));
            }
            Action::Network(action) => self.perform_network_action(action),
            // `LayerStack::update` has already removed the layer.
            Action::Close => {}
            Action::OpenScreen(ScreenRequest::Study(_)) if !self.context().allows_study() => {
                let reason = Refusal::OfflineOnly.localize(language);
                self.perform(Prompt::notice(say!(language, "menu-study"), reason).into());
            }
            Action::OpenScreen(request) => {
                // Another window may have finished games meanwhile.
                self.session.history.start_reading();
                let (layers, context) = self.layers_and_context();
                layers.open_screen(request, context);
            }
            Action::OpenDialog(request) => {
                // A dialog cancels quitting, so that an error while saving is seen.
                self.is_quitting = false;
                let (layers, context) = self.layers_and_context();
                layers.open_dialog(request, context);
            }
            Action::Broadcast(input) => {
                for layer in self.layers.ids() {
                    self.send_layer_input(layer, input.clone());
                }
            }
            Action::StatusText(text) => {
                self.send_layer_input(self.layers.front_screen_id(), LayerInput::StatusText(text))
            }
            Action::Sound(sound) if self.preferences.settings.is_on(Switch::Sound) => {
                self.sound_player.play(sound)
            }
            Action::Sound(_) => {}
            Action::ChooseFile(purpose) => {
                let is_choosing = |dialog: &Dialog| matches!(dialog, Dialog::SystemFile(_));
                if !self.layers.has_dialog_matching(is_choosing) {
                    self.perform_all(files::choose_file(purpose, self.context()));
                }
            }
            Action::UseFile(purpose, path) => {
                self.perform(route_chosen_file(purpose, path, self.context()))
            }
            Action::ChangeSettings(change) => {
                let before = players::preferences_in(&self.preferences.settings);
                let store = self.preferences.change_and_save(change);
                self.engine.apply_settings(&self.preferences.settings);
                self.ask_engine();
                self.perform(store);
                self.perform_all(players::keep_preferences(&before, self.context()));
                let text_size = self.preferences.settings.text_size;
                if text_size.percent() > before.text_percent {
                    self.tasks
                        .push(self.preferences.window.make_room_for(text_size));
                }
            }
            Action::SetLanguage(language) => {
                self.preferences.language_override = None;
                let code = language.map(Language::code);
                self.perform(Action::change_settings(move |settings| {
                    settings.language = code.map(Into::into)
                }));
                self.perform_all(self.preferences.missing_font_prompt());
            }
            Action::EditHistory(edit) => {
                self.perform_all(players::update_chosen_names(&edit, self.context()));
                self.perform_all(players::move_drill_cards(&edit));
                self.session.edit_history(edit)
            }
            Action::Write(write) => {
                let (home, outbox) = (self.session.home.clone(), self.outbox.map(Message::Actions));
                let or_error = move |error| vec![Prompt::file_error(&error, language).into()];
                let work = move || outbox.send(write(&home).unwrap_or_else(or_error));
                self.session.writer.queue(work);
            }
            Action::Resume(actions) => self.perform_all(actions.take()),
            Action::RunTask(task) => self.tasks.push(task),
            Action::AddedToDesktopMenu => self.preferences.is_missing_from_menu = false,
            Action::PauseChanged => self.ask_engine(),
            Action::RetryFailedJobs => {
                self.engine.reset();
                self.update_game(|_, session| session.history.start_reading());
            }
            Action::SaveAndQuit if self.is_quitting => {
                let keys = ["still-saving-title", "still-saving-text", "quit-anyway"];
                let exit = vec![Action::RunTask(iced::exit())];
                self.perform(Prompt::confirmation(keys, "", exit, language).into());
            }
            Action::SaveAndQuit => {
                self.perform_all(self.preferences.save_window_size());
                self.is_quitting = true;
                self.update_game(|game, session| session.close(game));
            }
            Action::Exit => {
                self.session.disconnect();
                self.perform(Action::write(|_| Ok(vec![Action::RunTask(iced::exit())])));
            }
        }
    }

    fn perform_network_action(&mut self, action: NetworkAction) {
        let done = self.update_game(|game, session| {
            match action {
                NetworkAction::Connect(handshake, route) => {
                    session.connect(game, *handshake, route)
                }
                NetworkAction::Join => session.request_join(game),
                NetworkAction::Admit(peer, yes) => session.answer_join(game, peer, yes),
                NetworkAction::ChooseHand(hand) => session.choose_hand(game, hand),
                NetworkAction::SendChat(text) => return session.send_chat(game, &text),
                NetworkAction::Disconnect => session.disconnect(),
            }
            Ok(())
        });
        self.show_refusal(done);
    }

    pub fn context(&self) -> AppContext<'_> {
        self.preferences
            .app_context(game!(&self), &self.session, &self.engine)
    }

    fn layers_and_context(&mut self) -> (&mut LayerStack, AppContext<'_>) {
        let game = game!(&self);
        let context = self
            .preferences
            .app_context(game, &self.session, &self.engine);
        (&mut self.layers, context)
    }
}
