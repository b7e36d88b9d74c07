//! The screen on which games are played: the board, the side panel and the status bar.

mod banner;
mod chat;
mod coach;
mod panel;
mod status;

use std::time::Duration;

use iced::widget::operation;
use iced::{Element, Task};

use super::board::{self, Aim, Gesture, Miss, Motion, Scene};
use super::command::Command;
use super::look::{Key, Look};
use super::sound::Sound;
use crate::gomocup::Blunder;
use crate::host::Host;
use crate::net::LONGEST_SAYING;
use crate::play::{Effect, Event, Game, Refusal};
use crate::record::{GameId, Name};
use crate::rules::gomoku::opening::Choice;
use crate::rules::{ByColor, Move, Spot};
use crate::store::{self, Settings, Switch, Tally};

use coach::Coach;
pub(super) use status::Notice;

#[derive(Default)]
pub(super) struct Screen {
    pub coach: Coach,
    aim: Aim,
    /// In the status bar, until the next move.
    notice: Option<Notice>,
    motion: Option<Motion>,
    /// A move whose stone was carried to its point, and need not slide there.
    carried: Option<Move>,
    /// Between these two players.
    score: ByColor<Tally>,
    /// The game had ended once before, and that result is the one in the score.
    is_second_result: bool,
    best_time: Option<BestTime>,
    /// Why another engine has just lost.
    pub blunder: Option<(Name, Blunder)>,
    /// In the chat's field.
    draft: String,
}

struct BestTime {
    game: GameId,
    time: Duration,
    /// What has been typed, until it is entered.
    name: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Board(Gesture),
    Key(Key),
    Command(Command),
    TypeName(String),
    Sign,
    Draft(String),
    Say,
    ThinkAgain,
}

pub(super) enum Action {
    Command(Command),
    Play(Event),
    Refused,
    Say(String),
    Sign(GameId, Name),
}

impl Screen {
    pub fn new(host: &Host) -> Self {
        let mut screen = Self::default();
        screen.count_the_score(host);
        screen
    }

    pub fn count_the_score(&mut self, host: &Host) {
        let (game, games) = (host.game(), host.history().games());
        self.score = store::score_between(games, game.table().start().rule(), game.mode().seats());
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.tell(Notice::Missed(Miss::Refused(refusal)));
    }

    pub fn forget_a_refusal(&mut self) {
        self.notice
            .take_if(|notice| matches!(notice, Notice::Missed(_)));
    }

    pub fn is_signing(&self) -> bool {
        self.best_time
            .as_ref()
            .is_some_and(|best| best.name.is_some())
    }

    pub fn focus<M: Send + 'static>() -> Task<M> {
        operation::focus(banner::NAME_FIELD).chain(operation::select_all(banner::NAME_FIELD))
    }

    pub fn honour(&mut self, id: GameId, time: Duration, game: &Game) {
        let winner = game
            .mode()
            .only_person()
            .and_then(|color| game.mode().seats()[color].name());
        if game.heading().id == Some(id) {
            let name = Some(winner.map(Name::to_string).unwrap_or_default());
            self.best_time = Some(BestTime {
                game: id,
                time,
                name,
            });
        }
    }

    /// Takes note of what has happened, and says how it sounds.
    pub fn witness(&mut self, effect: &Effect, host: &Host) -> Option<Sound> {
        self.notice = Notice::of(effect);
        match effect {
            Effect::Played(played) => {
                self.aim.let_go();
                self.motion = Some(Motion::begin(
                    played,
                    self.carried.take() == Some(played.mv),
                ));
                return Some(if played.captured.is_empty() {
                    Sound::Stone
                } else {
                    Sound::Capture
                });
            }
            Effect::TakenBack => {
                self.aim.let_go();
                (self.motion, self.best_time) = (None, None);
                self.count_the_score(host);
            }
            Effect::Ended(outcome) => {
                self.aim.let_go();
                self.is_second_result = true;
                return Some(match outcome.winner() {
                    Some(winner) if host.game().mode().is_here(winner) => Sound::Won,
                    Some(_) => Sound::Lost,
                    None => Sound::Drawn,
                });
            }
            Effect::Chose(_, choice) => {
                self.aim.let_go();
                self.count_the_score(host);
                return Some(choice.stone().map_or(Sound::Call, |_| Sound::Stone));
            }
            Effect::Decided => {
                self.is_second_result = false;
                self.count_the_score(host);
            }
            Effect::SkillChanged(_) => self.count_the_score(host),
            Effect::Offered(offer) if host.game().mode().is_remote(offer.by) => {
                return Some(Sound::Call);
            }
            Effect::Hinted
            | Effect::Offered(_)
            | Effect::Declined(_)
            | Effect::Withdrawn(_)
            | Effect::RematchAgreed => {}
        }
        None
    }

    pub fn update(&mut self, message: Message, game: &Game, confirms: bool) -> Option<Action> {
        let (is_signing, is_aiming) = (
            self.is_signing(),
            self.aim.cursor.is_some() || !self.aim.typed.is_empty(),
        );
        if let (Message::Key(Key::Enter), Some(event)) =
            (&message, typed_choice(&self.aim.typed, game))
        {
            self.aim.typed.clear();
            return Some(Action::Play(event));
        }
        let aimed = match message {
            Message::Command(command) => return Some(Action::Command(command)),
            Message::TypeName(name) => {
                self.best_time.as_mut()?.name = Some(name.chars().take(Name::LONGEST).collect());
                return None;
            }
            Message::Sign => return self.sign(),
            Message::Draft(draft) => {
                self.draft = draft.chars().take(LONGEST_SAYING).collect();
                return None;
            }
            Message::Say => return Some(Action::Say(std::mem::take(&mut self.draft))),
            Message::Key(key @ Key::Enter)
                if self.coach.is_warning() && !self.aim.typed.is_empty() =>
            {
                self.aim.press(key, game)
            }
            Message::ThinkAgain | Message::Board(_) | Message::Key(Key::Enter | Key::Escape)
                if self.coach.is_warning() =>
            {
                self.coach.think_again();
                self.aim.let_go();
                return None;
            }
            Message::ThinkAgain => return None,
            Message::Key(Key::Enter) if is_signing => return self.sign(),
            // Not while a move is being aimed, by someone who may have missed what has happened.
            Message::Key(Key::Enter) if game.is_over() && !is_aiming => {
                return Some(Action::Command(Command::PlayAgain));
            }
            Message::Key(Key::Enter) if game.must_answer().is_some() && !is_aiming => {
                return Some(Action::Play(Event::Answer(true)));
            }
            Message::Key(Key::Enter) if game.is_over() => {
                self.aim = Aim::default();
                Err(Miss::Refused(Refusal::GameOver))
            }
            Message::Key(Key::Escape) if game.must_answer().is_some() => {
                return Some(Action::Play(Event::Answer(false)));
            }
            Message::Key(Key::Arrow(_)) if game.is_over() => return None,
            Message::Key(key) => self.aim.press(key, game),
            Message::Board(Gesture::Click(spot)) => self.aim.click(spot, game, confirms),
            Message::Board(Gesture::Drag(mv)) => {
                self.carried = game.allows(Event::Move(mv)).then_some(mv);
                Ok(Some(mv))
            }
        };
        self.notice = aimed.clone().err().map(Notice::Missed);
        aimed.map_or(Some(Action::Refused), |mv| {
            mv.map(Event::Move).map(Action::Play)
        })
    }

    fn sign(&mut self) -> Option<Action> {
        let best = self.best_time.as_mut()?;
        Some(Action::Sign(best.game, Name::new(&best.name.take()?)?))
    }

    pub fn view<'a>(
        &'a self,
        host: &'a Host,
        settings: &Settings,
        look: Look,
    ) -> Element<'a, Message> {
        let board = board::view(self.scene(host, settings), look);

        look.stage(
            board.map(Message::Board),
            panel::view(self, host, look),
            status::view(self, host, look),
        )
    }

    fn scene(&self, host: &Host, settings: &Settings) -> Scene {
        let (game, hint) = (host.game(), host.game().hint());
        let pending = host.duel().and_then(|duel| duel.pending_move()?.to);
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
        self.coach.draw(game, &mut scene);
        scene
    }
}

/// In an opening, what its step shows can be typed: a number, or the letter of an offer.
fn typed_choice(typed: &str, game: &Game) -> Option<Event> {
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
