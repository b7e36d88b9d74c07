//! What the game screen remembers, and how it takes clicks, keys and commands.

use std::time::Duration;

use iced::widget::Id;

use super::coach::{self, CheckUpdate, Coach};
use super::notice::Notice;
use crate::app::action::{Action, Document, NetworkAction, Prompt, StudyPage};
use crate::app::board::{Aim, Aimed, Gesture, Miss, Motion, Scene};
use crate::app::command::Command;
use crate::app::layer::Context;
use crate::app::look::{Key, shortened};
use crate::app::screen::document;
use crate::app::sound::Sound;
use crate::net::{LONGEST_SAYING, News};
use crate::play::{Effect, Event, GameRef, Refusal};
use crate::players::{self, HistoryEdit, Tally};
use crate::record::{Aid, GameId, Name};
use crate::rules::gomoku::opening::Choice;
use crate::rules::{ByColor, Move, Spot};
use crate::session::{Outbox, Plan, Report};
use crate::store::Switch;

pub(super) const NAME_FIELD: Id = Id::new("record holder");

pub struct GameScreen {
    pub(super) coach: Coach,
    pub(super) aim: Aim,
    pub(super) notice: Option<Notice>,
    motion: Option<Motion>,
    /// A move whose stone was carried to its point, and need not slide there.
    carried: Option<Move>,
    /// Between these two players.
    pub(super) score: ByColor<Tally>,
    /// The game had ended once before, and that result is the one in the score.
    pub(super) is_second_result: bool,
    pub(super) best_time: Option<NewBestTime>,
    pub(super) chat_draft: String,
    outbox: Outbox<Message>,
}

pub(super) struct NewBestTime {
    game: GameId,
    pub time: Duration,
    /// What has been typed, until it is entered.
    pub name: Option<String>,
}

#[derive(Clone)]
pub enum Message {
    Board(Gesture),
    Key(Key),
    Command(Command),
    TypeName(String),
    Sign,
    Draft(String),
    Say,
    Checked(CheckUpdate),
    ThinkAgain,
    Notice(String),
    Shown,
    Hidden,
    HistoryChanged,
}

impl GameScreen {
    pub fn new(outbox: Outbox<Message>) -> Self {
        Self {
            coach: Coach::default(),
            aim: Aim::default(),
            notice: None,
            motion: None,
            carried: None,
            score: ByColor::default(),
            is_second_result: false,
            best_time: None,
            chat_draft: String::new(),
            outbox,
        }
    }

    pub fn has_a_coach(&self, context: Context) -> bool {
        coach::is_on(context)
    }

    pub fn refuse(&mut self, refusal: Refusal) -> Vec<Action> {
        self.notice = Some(Notice::Missed(Miss::Refused(refusal)));
        vec![Action::Sound(Sound::Refusal)]
    }

    pub fn show_report(&mut self, report: &Report, context: Context) -> Vec<Action> {
        let game = context.game;
        match *report {
            Report::Happened(ref effect) => {
                return Vec::from_iter(self.show_effect(effect, context).map(Action::Sound));
            }
            Report::NewGame | Report::Network(News::NewGame) => self.count_the_score(context),
            Report::BestTime(id, time) if game.heading().id == Some(id) && game.is_over() => {
                let winner = game
                    .mode
                    .only_person()
                    .and_then(|color| game.seats()[color].name().map(Name::to_string));
                self.best_time = Some(NewBestTime {
                    game: id,
                    time,
                    name: Some(winner.unwrap_or_default()),
                });
                self.outbox.send(Message::Shown);
            }
            Report::SetAside(_) => self.notice = Some(Notice::SetAside),
            Report::Network(News::Crossed) => self.notice = Some(Notice::Crossed),
            Report::Network(News::Linked) if matches!(self.notice, Some(Notice::Missed(_))) => {
                self.notice = None
            }
            _ => {}
        }
        Vec::new()
    }

    fn show_effect(&mut self, effect: &Effect, context: Context) -> Option<Sound> {
        self.notice = Notice::of(effect);
        if let Effect::Played(_) | Effect::TakenBack | Effect::Ended(_) | Effect::Chose(..) = effect
        {
            self.aim.let_go();
            self.coach = Coach::default();
        }
        if let Effect::Chose(..) | Effect::TakenBack | Effect::SkillChanged(_) = effect {
            self.count_the_score(context);
        }
        match effect {
            Effect::Played(played) => {
                self.motion = Some(Motion::begin(
                    played,
                    self.carried.take() == Some(played.mv),
                ));
                return Some(Sound::of_move(played));
            }
            Effect::TakenBack => (self.motion, self.best_time) = (None, None),
            Effect::Ended(outcome) => {
                self.is_second_result = true;
                return Some(match outcome.winner() {
                    Some(winner) if context.game.mode.is_here(winner) => Sound::Won,
                    Some(_) => Sound::Lost,
                    None => Sound::Drawn,
                });
            }
            Effect::Chose(_, choice) => {
                return Some(choice.stone().map_or(Sound::Call, |_| Sound::Stone));
            }
            Effect::Decided => self.is_second_result = false,
            _ => {}
        }
        None
    }

    fn count_the_score(&mut self, Context { game, session, .. }: Context) {
        let games = session.history.contents.games();
        self.score = players::score_between(games, game.board.start().rule(), &game.seats());
    }

    fn is_signing(&self) -> bool {
        self.best_time
            .as_ref()
            .is_some_and(|best| best.name.is_some())
    }

    pub(super) fn handle(&mut self, message: Message, context: Context) -> Vec<Action> {
        let game = context.game;
        match message {
            Message::ThinkAgain | Message::Board(_) if self.coach.is_warning() => {
                self.coach.held = None;
                self.aim.let_go();
            }
            Message::Board(Gesture::Click(spot)) => {
                let aimed =
                    self.aim
                        .click(spot, game, context.settings.is_on(Switch::ConfirmMoves));
                return self.play_aimed(aimed, context);
            }
            Message::Board(Gesture::Drag(mv)) => {
                self.carried = game.allows(Event::Move(mv)).then_some(mv);
                return self.play_aimed(Ok(Some(mv)), context);
            }
            Message::Key(key) => return self.press(key, context),
            Message::Command(command) => return self.run(command, context),
            Message::TypeName(name) => {
                if let Some(best) = &mut self.best_time {
                    best.name = Some(name.chars().take(Name::LONGEST).collect());
                }
            }
            Message::Sign => {
                let signature = self.best_time.as_mut().and_then(|best| {
                    Some(HistoryEdit::Sign(best.game, Name::new(&best.name.take()?)?))
                });
                return Vec::from_iter(signature.map(Action::EditHistory));
            }
            Message::Draft(draft) => self.chat_draft = draft.chars().take(LONGEST_SAYING).collect(),
            Message::Say => {
                return vec![Action::Network(NetworkAction::Say(std::mem::take(
                    &mut self.chat_draft,
                )))];
            }
            Message::Checked(update) => {
                let safe = self
                    .coach
                    .receive(update)
                    .map(|mv| as_set(Event::Move(mv), context));
                return Vec::from_iter(safe.map(Action::Play));
            }
            Message::Notice(words) => self.notice = Some(Notice::Told(words)),
            Message::Shown if self.is_signing() => return vec![Action::focus(NAME_FIELD)],
            Message::Hidden => self.coach = Coach::default(),
            Message::HistoryChanged => self.count_the_score(context),
            Message::ThinkAgain | Message::Shown => {}
        }
        Vec::new()
    }

    fn press(&mut self, key: Key, context: Context) -> Vec<Action> {
        let (game, is_aiming) = (context.game, self.aim.is_using_keys());
        let is_warning = self.coach.is_warning();
        if key == Key::Enter
            && let Some(event) = typed_choice(&self.aim.typed, game)
        {
            self.aim.typed.clear();
            return self.play(event, context);
        }
        let aimed = match key {
            Key::Enter if is_warning && !self.aim.typed.is_empty() => self.aim.press(key, game),
            Key::Enter | Key::Escape if is_warning => {
                return self.handle(Message::ThinkAgain, context);
            }
            Key::Enter if self.is_signing() => return self.handle(Message::Sign, context),
            // Not while a move is being aimed, by someone who may have missed what has happened.
            Key::Enter if game.is_over() && !is_aiming => {
                return self.run(Command::PlayAgain, context);
            }
            Key::Enter if game.must_answer().is_some() && !is_aiming => {
                return self.play(Event::Answer(true), context);
            }
            Key::Enter if game.is_over() => {
                self.aim = Aim::default();
                return self.refuse(Refusal::GameOver);
            }
            Key::Escape if game.must_answer().is_some() => {
                return self.play(Event::Answer(false), context);
            }
            Key::Arrow(_) if game.is_over() => return Vec::new(),
            _ => self.aim.press(key, game),
        };
        self.play_aimed(aimed, context)
    }

    fn play_aimed(&mut self, aimed: Aimed, context: Context) -> Vec<Action> {
        self.notice = aimed.clone().err().map(Notice::Missed);
        match aimed {
            Ok(Some(mv)) => self.play(Event::Move(mv), context),
            Ok(None) => Vec::new(),
            Err(_) => vec![Action::Sound(Sound::Refusal)],
        }
    }

    fn play(&mut self, event: Event, context: Context) -> Vec<Action> {
        let event = as_set(event, context);
        let is_held = self
            .coach
            .intercepts(&event, context, self.outbox.map(Message::Checked));
        Vec::from_iter((!is_held).then_some(Action::Play(event)))
    }

    fn run(&mut self, command: Command, context: Context) -> Vec<Action> {
        let Context {
            game,
            session,
            look,
            ..
        } = context;
        let study = |page| vec![Action::study(game.record(), page)];
        let is_an_aid = matches!(
            command,
            Command::Study | Command::Analyse | Command::Review | Command::SetUp
        );
        let actions = match command {
            Command::Play(Event::Resign) => {
                let loser = look
                    .language
                    .player(&game.seats(), game.speaker().unwrap_or(game.turn()));
                let (keys, resign) = (
                    ["resign-title", "resign-text", "resign"],
                    Action::Play(Event::Resign),
                );
                vec![
                    Prompt::question(keys, &shortened(&loser, 24), vec![resign], look.language)
                        .into(),
                ]
            }
            Command::Play(event @ Event::ChangeSkill(skill)) => {
                let choice = (game.board.start().rule().kind(), skill);
                let remember = Action::change_settings(move |settings| {
                    settings.choices.skills.extend([choice])
                });
                vec![remember, Action::Play(event)]
            }
            Command::Play(event) => self.play(event, context),
            Command::PlayAgain if game.mode.remote().is_some() => {
                self.play(Event::Rematch, context)
            }
            Command::PlayAgain => Action::start(Plan::again(game, &context.settings.choices)),
            Command::Study => study(StudyPage::Notes),
            Command::Analyse => study(StudyPage::Analysis),
            Command::Review => study(StudyPage::Review),
            other => {
                let file = session.file().map(Into::into);
                let document = Document {
                    record: game.record(),
                    file: file.clone(),
                    is_a_study: false,
                    on_saved: session.on_saved(),
                };
                document::run(
                    other,
                    document,
                    file,
                    game,
                    Scene::of_game(game, context.settings),
                    context,
                )
            }
        };
        is_an_aid
            .then_some(Action::NoteAid(Aid::Hint))
            .into_iter()
            .chain(actions)
            .collect()
    }

    pub(super) fn scene(&self, context: Context) -> Scene {
        let settings = context.settings;
        let (game, hint) = (context.game, context.game.hint());
        let pending = context
            .session
            .duel()
            .and_then(|duel| duel.pending_move(game)?.target());
        let valued = hint
            .iter()
            .filter(|_| settings.is_on(Switch::MoveValues) && hint.len() > 1);
        let foul = match self.notice {
            Some(Notice::Missed(Miss::Refused(Refusal::Foul(mv, _)))) => {
                game.table().position().foul(mv)
            }
            _ => None,
        };
        let mut scene = Scene {
            foul: foul
                .into_iter()
                .flat_map(|foul| foul.stones)
                .map(Spot::Grid)
                .collect(),
            motion: self.motion,
            held: pending.or(self.aim.held),
            cursor: self.aim.cursor,
            hint: hint.first().map(|line| line.moves[0]),
            values: valued.map(|line| (line.moves[0], line.score)).collect(),
            ..Scene::of_game(game, settings)
        };
        self.coach.draw(context, &mut scene);
        scene
    }
}

/// With strict fouls, a move stands even if it is one.
fn as_set(event: Event, context: Context) -> Event {
    match event {
        Event::Move(mv) if context.settings.is_on(Switch::StrictFouls) => Event::Insist(mv),
        other => other,
    }
}

/// In an opening, what its step shows can be typed: a number, or the letter of an offer.
fn typed_choice(typed: &str, game: GameRef) -> Option<Event> {
    let offers = game.opening()?.offers();
    match typed.as_bytes() {
        &[letter @ b'a'..=b'z'] => offers
            .get(usize::from(letter - b'a'))
            .map(|&mv| Event::Move(mv)),
        _ => Choice::parse(typed)
            .ok()
            .filter(|choice| choice.stone().is_none())
            .map(Event::Choose),
    }
}
