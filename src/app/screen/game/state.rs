//! The game screen's state, and its handling of clicks, keys and commands.

use std::time::Duration;

use super::coach::{self, Coach, MoveCheckUpdate};
use super::notice::GameNotice;
use crate::app::action::{Action, NetworkAction, Prompt, SaveRequest, StudyTab};
use crate::app::board::{
    BoardGesture, BoardScene, MoveAnimation, MoveInput, MoveInputError, MoveInputResult,
};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::screen::file_commands;
use crate::app::sound::Sound;
use crate::app::widgets::{KeyPress, ellipsize};
use crate::net::{MAX_CHAT_CHARS, NetEvent};
use crate::play::{Effect, Event, GameRef, Mode, Refusal};
use crate::players::{self, Tally};
use crate::record::Assist;
use crate::rules::gomoku::opening::OpeningChoice;
use crate::rules::{ByColor, Move, Spot};
use crate::session::{NewGameSpec, Outbox, SessionEvent};
use crate::store::Switch;

pub struct GameScreen {
    pub(super) coach: Coach,
    pub(super) input: MoveInput,
    pub(super) notice: Option<GameNotice>,
    animation: Option<MoveAnimation>,
    /// A dragged stone is already at its target, so its move needs no slide animation.
    dragged_move: Option<Move>,
    /// The head-to-head score of the two players.
    pub(super) score: ByColor<Tally>,
    /// The game had ended once before, and that result is the one in the score.
    pub(super) is_second_result: bool,
    /// The winner's thinking time, if it is a new best time.
    pub(super) best_time: Option<Duration>,
    pub(super) chat_draft: String,
    /// The user has paused a game that they watch.
    pub is_paused: bool,
    outbox: Outbox<Message>,
}

#[derive(Clone)]
pub enum Message {
    Board(BoardGesture),
    Key(KeyPress),
    Command(Command),
    ChatChanged(String),
    SendChat,
    MoveChecked(MoveCheckUpdate),
    ThinkAgain,
    TogglePause,
    StepLine(usize),
    StatusText(String),
    Hidden,
    HistoryChanged,
}

impl GameScreen {
    pub fn new(outbox: Outbox<Message>) -> Self {
        Self {
            coach: Coach::default(),
            input: MoveInput::default(),
            notice: None,
            animation: None,
            dragged_move: None,
            score: ByColor::default(),
            is_second_result: false,
            best_time: None,
            chat_draft: String::new(),
            is_paused: false,
            outbox,
        }
    }

    pub fn is_coach_on(&self, context: AppContext) -> bool {
        coach::is_on(context)
    }

    pub fn show_refusal(&mut self, refusal: Refusal) -> Vec<Action> {
        self.notice = Some(GameNotice::BadMove(MoveInputError::Refused(refusal)));
        vec![Action::Sound(Sound::Refusal)]
    }

    pub fn handle_session_event(
        &mut self,
        event: &SessionEvent,
        context: AppContext,
    ) -> Vec<Action> {
        let game = context.game;
        match *event {
            SessionEvent::Game(ref effect) => {
                return Vec::from_iter(self.handle_effect(effect, context).map(Action::Sound));
            }
            SessionEvent::NewGame | SessionEvent::Network(NetEvent::NewGame) => {
                self.refresh_head_to_head(context)
            }
            SessionEvent::BestTime(id, time)
                if game.metadata().id == Some(id) && game.is_over() =>
            {
                self.best_time = Some(time);
            }
            SessionEvent::KeptUnfinished(_) => self.notice = Some(GameNotice::SavedAsUnfinished),
            SessionEvent::Network(NetEvent::ActionDropped) => {
                self.notice = Some(GameNotice::RequestsCrossed)
            }
            SessionEvent::Network(NetEvent::Connected)
                if matches!(self.notice, Some(GameNotice::BadMove(_))) =>
            {
                self.notice = None
            }
            _ => {}
        }
        Vec::new()
    }

    fn handle_effect(&mut self, effect: &Effect, context: AppContext) -> Option<Sound> {
        self.notice = GameNotice::from_effect(effect);
        if let Effect::Played(_) | Effect::TakenBack | Effect::Ended(_) | Effect::Chose(..) = effect
        {
            self.input.deselect();
            self.coach = Coach::default();
        }
        if let Effect::Chose(..) | Effect::TakenBack | Effect::SkillChanged(_) = effect {
            self.refresh_head_to_head(context);
        }
        match effect {
            Effect::Played(played) => {
                let was_dragged = self.dragged_move.take() == Some(played.mv);
                self.animation = Some(MoveAnimation::start(played, was_dragged));
                return Some(Sound::of_move(played));
            }
            Effect::TakenBack => (self.animation, self.best_time) = (None, None),
            Effect::Ended(outcome) => {
                self.is_second_result = true;
                return Some(match outcome.winner() {
                    Some(winner) if context.game.mode.is_local_person(winner) => Sound::Won,
                    Some(_) => Sound::Lost,
                    None => Sound::Drawn,
                });
            }
            Effect::Chose(_, choice) => {
                return Some(choice.stone().map_or(Sound::Attention, |_| Sound::Stone));
            }
            Effect::FirstResult => self.is_second_result = false,
            _ => {}
        }
        None
    }

    fn refresh_head_to_head(&mut self, AppContext { game, session, .. }: AppContext) {
        let games = session.history.contents.games();
        self.score = players::head_to_head(games, game.board.start().rule(), &game.seats());
    }

    pub(super) fn handle(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let game = context.game;
        match message {
            Message::ThinkAgain | Message::Board(_) if self.coach.is_warning() => {
                self.coach.held_move = None;
                self.input.deselect();
            }
            Message::Board(BoardGesture::Click(spot)) => {
                let must_confirm = context.settings.is_on(Switch::ConfirmMoves);
                let input = self.input.click(spot, game, must_confirm);
                return self.handle_move_input(input, context);
            }
            Message::Board(BoardGesture::Drag(mv)) => {
                self.dragged_move = game.allows(Event::Move(mv)).then_some(mv);
                return self.handle_move_input(Ok(Some(mv)), context);
            }
            Message::Key(key) => return self.handle_key(key, context),
            Message::Command(command) => return self.run_command(command, context),
            Message::ChatChanged(draft) => {
                self.chat_draft = draft.chars().take(MAX_CHAT_CHARS).collect()
            }
            Message::SendChat => {
                let text = std::mem::take(&mut self.chat_draft);
                return vec![Action::Network(NetworkAction::SendChat(text))];
            }
            Message::MoveChecked(update) => {
                if let Some(mv) = self.coach.finish_blunder_check(update) {
                    return vec![Action::Play(apply_strict_fouls(Event::Move(mv), context))];
                }
            }
            Message::TogglePause => {
                self.is_paused = !self.is_paused;
                return vec![Action::PauseChanged];
            }
            Message::StepLine(count) => self.coach.step_refutation(count),
            Message::StatusText(text) => self.notice = Some(GameNotice::Text(text)),
            Message::Hidden => self.coach = Coach::default(),
            Message::HistoryChanged => self.refresh_head_to_head(context),
            Message::ThinkAgain => {}
        }
        Vec::new()
    }

    fn handle_key(&mut self, key: KeyPress, context: AppContext) -> Vec<Action> {
        let (game, is_entering_move) = (context.game, self.input.is_using_keys());
        let is_warning = self.coach.is_warning();
        if key == KeyPress::Enter
            && let Some(event) = parse_opening_choice(&self.input.typed, game)
        {
            self.input.typed.clear();
            return self.submit_event(event, context);
        }
        let input = match key {
            KeyPress::Enter if is_warning && !self.input.typed.is_empty() => {
                self.input.press_key(key, game)
            }
            KeyPress::Enter | KeyPress::Escape if is_warning => {
                return self.handle(Message::ThinkAgain, context);
            }
            // Not while a move is being entered: the user may not have seen the result or offer.
            KeyPress::Enter if game.is_over() && !is_entering_move => {
                return self.run_command(Command::PlayAgain, context);
            }
            KeyPress::Enter if game.local_side_to_answer().is_some() && !is_entering_move => {
                return self.submit_event(Event::Answer(true), context);
            }
            KeyPress::Enter if game.is_over() => {
                self.input = MoveInput::default();
                return self.show_refusal(Refusal::GameOver);
            }
            KeyPress::Enter if matches!(game.mode, Mode::Watch(_)) => {
                return self.handle(Message::TogglePause, context);
            }
            KeyPress::Escape if game.local_side_to_answer().is_some() => {
                return self.submit_event(Event::Answer(false), context);
            }
            KeyPress::Arrow(_) if game.is_over() => return Vec::new(),
            _ => self.input.press_key(key, game),
        };
        self.handle_move_input(input, context)
    }

    fn handle_move_input(&mut self, input: MoveInputResult, context: AppContext) -> Vec<Action> {
        self.notice = input.clone().err().map(GameNotice::BadMove);
        match input {
            Ok(Some(mv)) => self.submit_event(Event::Move(mv), context),
            Ok(None) => Vec::new(),
            Err(_) => vec![Action::Sound(Sound::Refusal)],
        }
    }

    fn submit_event(&mut self, event: Event, context: AppContext) -> Vec<Action> {
        let event = apply_strict_fouls(event, context);
        let outbox = self.outbox.map(Message::MoveChecked);
        let is_held = self.coach.intercept(&event, context, outbox);
        Vec::from_iter((!is_held).then_some(Action::Play(event)))
    }

    fn run_command(&mut self, command: Command, context: AppContext) -> Vec<Action> {
        let (game, session, language) = (context.game, context.session, context.ui.language);
        let study = |tab| vec![Action::open_study(game.record(), tab)];
        let remember_skill = |skill| {
            let choice = (game.board.start().rule().kind(), skill);
            Action::change_settings(move |settings| settings.new_game.skills.extend([choice]))
        };
        let is_assist = matches!(
            command,
            Command::Study | Command::Analyse | Command::Explore | Command::Review | Command::SetUp
        );
        let mut actions = match command {
            Command::Play(Event::Resign) => {
                let loser = game.local_side_to_resign().unwrap_or(game.side_to_act());
                let name = ellipsize(&language.player_name(&game.seats(), loser), 24);
                let keys = ["resign-title", "resign-text", "resign"];
                let resign = vec![Action::Play(Event::Resign)];
                vec![
                    Prompt::confirmation(keys, &name, resign, language)
                        .confirmed_by_enter()
                        .into(),
                ]
            }
            // At one screen the other person's answer is the second step.
            Command::Play(Event::OfferDraw) if game.mode.sole_local_side().is_some() => {
                let keys = ["draw-title", "draw-text", "menu-offer-draw"];
                let offer = vec![Action::Play(Event::OfferDraw)];
                vec![
                    Prompt::confirmation(keys, "", offer, language)
                        .confirmed_by_enter()
                        .into(),
                ]
            }
            Command::Play(event @ Event::ChangeSkill(skill)) => {
                vec![remember_skill(skill), Action::Play(event)]
            }
            Command::Play(event) => self.submit_event(event, context),
            Command::PlayAgain if game.mode.remote().is_some() => {
                self.submit_event(Event::Rematch, context)
            }
            Command::PlayAgain => Action::toss_or_start_game(NewGameSpec::for_rematch(game)),
            Command::PlayAgainst(skill) => {
                let plan = NewGameSpec::for_rematch(game).against(skill);
                [remember_skill(skill)]
                    .into_iter()
                    .chain(Action::toss_or_start_game(plan))
                    .collect()
            }
            Command::Study => study(StudyTab::Notes),
            Command::Analyse => study(StudyTab::Analysis),
            Command::Explore => study(StudyTab::Explorer),
            Command::Review => study(StudyTab::Review),
            other => {
                let file = session.file().map(|file| file.path.clone());
                let request = SaveRequest {
                    record: game.record(),
                    file: session.file().cloned(),
                    format: None,
                    is_study: false,
                    on_saved: session.on_saved(),
                };
                let scene = BoardScene::from_game(game, context.settings);
                file_commands::run_command(other, request, file, game, scene, context)
            }
        };
        if is_assist {
            actions.insert(0, Action::MarkAssisted(Assist::Hint));
        }
        actions
    }

    pub(super) fn scene(&self, context: AppContext) -> BoardScene {
        let settings = context.settings;
        let (game, hint) = (context.game, context.game.hint_lines());
        let net_game = context.session.net_game();
        let pending = net_game.and_then(|net_game| net_game.pending_move(game)?.target());
        let shows_scores = settings.is_on(Switch::MoveValues) && hint.len() > 1;
        let scored = if shows_scores { hint } else { &[] };
        let foul = match self.notice {
            Some(GameNotice::BadMove(MoveInputError::Refused(Refusal::Foul(mv, _)))) => {
                game.table().position().foul(mv)
            }
            _ => None,
        };
        let foul_stones = foul.into_iter().flat_map(|foul| foul.stones);
        let mut scene = BoardScene {
            foul: foul_stones.map(Spot::Gomoku).collect(),
            animation: self.animation,
            selected: pending.or(self.input.selected),
            cursor: self.input.cursor,
            hint: hint.first().map(|line| line.moves[0]),
            scores: scored
                .iter()
                .map(|line| (line.moves[0], line.score))
                .collect(),
            ..BoardScene::from_game(game, settings)
        };
        self.coach.annotate_scene(context, &mut scene);
        scene
    }
}

/// With strict fouls, a forbidden move is played and loses, instead of being refused.
fn apply_strict_fouls(event: Event, context: AppContext) -> Event {
    match event {
        Event::Move(mv) if context.settings.is_on(Switch::StrictFouls) => Event::MoveEvenIfFoul(mv),
        other => other,
    }
}

/// In an opening, the user can type a number or the letter of an offered move.
fn parse_opening_choice(typed: &str, game: GameRef) -> Option<Event> {
    let offers = game.opening_in_progress()?.offers();
    match typed.as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(Event::Move(*offers.get(usize::from(letter - b'a'))?)),
        _ => OpeningChoice::parse(typed)
            .ok()
            .filter(|choice| choice.stone().is_none())
            .map(Event::Choose),
    }
}
