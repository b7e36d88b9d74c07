//! The screen on which a move is to be found: in a puzzle, a lesson, or one's own game.

mod panel;

use std::time::Duration;

use iced::Element;

use super::board::{self, Aim, Gesture, Miss, Motion, Scene};
use super::look::{Key, Look, Status};
use super::sound::Sound;
use crate::coach::{Exercise, Help, Lesson, Puzzle, Rating, Ruling, Stage};
use crate::host::{Care, Errand, Host};
use crate::play::{Event, Game};
use crate::record::Name;
use crate::rules::{Move, Rule};
use crate::store::Settings;
use crate::text::Worded;

/// A move that is not the known answer is thought about for so long at most.
const CARE: Duration = Duration::from_millis(2_400);
const PACE: Duration = Duration::from_millis(450);

pub(super) struct Screen {
    pub source: Source,
    pub exercise: Exercise,
    /// What the board shows.
    game: Game,
    ruling: Option<Errand<Ruling>>,
    aim: Aim,
    miss: Option<Miss>,
    motion: Option<Motion>,
}

pub(super) enum Source {
    Lesson(Lesson),
    Puzzle(Box<Sitting>),
    /// The place of the move in the game that is being studied, and of the mistakes after it.
    Mistake {
        ply: usize,
        later: Vec<usize>,
    },
}

/// One player at one puzzle.
pub(super) struct Sitting {
    pub puzzle: Puzzle,
    pub player: Name,
    pub is_own: bool,
    pub rating: Rating,
    /// Once the attempt is in the history.
    pub new_rating: Option<Rating>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Board(Gesture),
    Key(Key),
    Help,
    Retry,
    Go(Action),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Next,
    Close,
    Lesson(Lesson),
    Puzzles(Rule),
}

impl Screen {
    pub fn new(source: Source, exercise: Exercise) -> Self {
        Self {
            game: Game::new(&exercise.shown()),
            source,
            exercise,
            ruling: None,
            aim: Aim::default(),
            miss: None,
            motion: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn update(&mut self, message: Message, host: &mut Host, confirms: bool) -> Option<Action> {
        let is_aiming =
            self.aim.held.is_some() || self.aim.cursor.is_some() || !self.aim.typed.is_empty();
        let aimed = match (message, self.exercise.stage()) {
            (Message::Go(action), _) => return Some(action),
            (Message::Key(Key::Escape), _) if !is_aiming => return Some(Action::Close),
            (Message::Key(Key::Enter), Stage::Solved) => return Some(Action::Next),
            (Message::Retry | Message::Key(Key::Enter) | Message::Board(_), Stage::Wrong(..)) => {
                self.exercise.retry();
                Ok(None)
            }
            (Message::Help, _) => {
                self.exercise.retry();
                self.exercise.help();
                Ok(None)
            }
            (Message::Key(key), Stage::Asking) => self.aim.press(key, &self.game),
            (Message::Board(Gesture::Click(spot)), Stage::Asking) => {
                self.aim.click(spot, &self.game, confirms)
            }
            (Message::Board(Gesture::Drag(mv)), Stage::Asking) => Ok(Some(mv)),
            _ => Ok(None),
        };
        self.miss = aimed
            .and_then(|mv| mv.map_or(Ok(()), |mv| self.attempt(mv, host)))
            .err();
        None
    }

    fn attempt(&mut self, mv: Move, host: &mut Host) -> Result<(), Miss> {
        self.game
            .clone()
            .handle(Event::Move(mv))
            .map_err(Miss::Refused)?;
        // A lesson is too simple to be worth the wait for a table.
        let exact_in = Some(self.game.table().start().rule())
            .filter(|_| !matches!(self.source, Source::Lesson(_)));
        let care = Care {
            time: CARE,
            pace: PACE,
            exact_in,
        };
        self.ruling = self
            .exercise
            .attempt(mv)
            .map(|rule| host.consult(care, rule));
        self.aim = Aim::default();
        Ok(())
    }

    /// Takes in a ruling, brings the board up to date, and says how that sounds.
    pub fn attend(&mut self) -> Option<Sound> {
        let ruling = self
            .ruling
            .as_ref()
            .and_then(|errand| errand.results().next());
        let verdict = ruling.and_then(|ruling| {
            self.exercise.hear(ruling);
            match self.exercise.stage() {
                Stage::Solved => Some(Sound::Won),
                Stage::Wrong(..) => Some(Sound::Refusal),
                _ => None,
            }
        });
        let before = std::mem::replace(&mut self.game, Game::new(&self.exercise.shown()))
            .table()
            .plies();
        let played = self
            .game
            .table()
            .last()
            .filter(|_| self.game.table().plies() > before);
        if self.game.table().plies() != before {
            self.motion = played.map(|played| Motion::begin(played, false));
        }
        verdict.or(played.map(|played| {
            if played.captured.is_empty() {
                Sound::Stone
            } else {
                Sound::Capture
            }
        }))
    }

    fn scene(&self, settings: &Settings) -> Scene {
        let mut scene = Scene {
            motion: self.motion,
            held: self.aim.held,
            cursor: self.aim.cursor,
            ..Scene::of_game(&self.game, settings)
        };
        scene
            .moves
            .retain(|_| *self.exercise.stage() == Stage::Asking);
        if matches!(self.source, Source::Lesson(_)) && !self.game.is_over() {
            scene.forbidden = scene.position.forbidden();
        }
        match (self.exercise.given(Help::Solution), self.exercise.stage()) {
            (Some(line), _) => {
                (scene.teaching.sequence, scene.numbers) = (line.moves.clone(), Vec::new())
            }
            (_, Stage::Wrong(_, Some(explanation))) => scene.explain(explanation),
            _ => scene.hint = self.exercise.given(Help::Point).map(|line| line.moves[0]),
        }
        scene
    }

    pub fn view<'a>(
        &'a self,
        host: &Host,
        settings: &Settings,
        look: Look,
    ) -> Element<'a, Message> {
        let (table, language) = (self.game.table(), look.language);
        let board = board::view(self.scene(settings), look).map(Message::Board);

        let (side, state) = language.standing(&self.game);
        let news = self
            .miss
            .as_ref()
            .map(|miss| miss.words(language))
            .or_else(|| Some(table.last()?.words(language)));
        let status = Status {
            side,
            state,
            news,
            is_warning: self.miss.is_some(),
            typed: &self.aim.typed,
        };
        let status = look.status(
            status,
            look.solving(
                host.solving()
                    .filter(|_| self.exercise.start().rule().slides()),
            ),
        );
        look.stage(board, panel::view(self, look), status)
    }
}
