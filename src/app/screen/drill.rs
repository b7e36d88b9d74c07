//! The screen on which a repertoire is drilled.

use std::sync::Arc;

use iced::widget::{column, row};
use iced::{Center, Element, Fill};

use crate::app::action::{Action, LayerInput, Prompt, ScreenRequest};
use crate::app::board::{
    self, BoardGesture, BoardScene, MoveInput, MoveInputError, MoveInputResult,
};
use crate::app::command::Command;
use crate::app::layer::{AppContext, Layer};
use crate::app::sound::Sound;
use crate::app::widgets::ButtonKind::{Plain, Primary};
use crate::app::widgets::{KeyPress, StatusBarContent, Ui, ellipsize};
use crate::coach::{CardSchedule, Drill, DrillState, Repertoire};
use crate::database::StudyDatabase;
use crate::play::{Event, Game};
use crate::record::{PlayerName, Record};
use crate::rules::{Coded, Color, PositionKey, Rule};
use crate::session::JobContext;
use crate::store::Switch;
use crate::text::{Localize, say};

pub struct DrillScreen {
    drill: Box<Drill>,
    player: PlayerName,
    game: Game,
    input: MoveInput,
    input_error: Option<MoveInputError>,
}

#[derive(Clone)]
pub enum Message {
    Board(BoardGesture),
    Key(KeyPress),
    Reveal,
    NextLine,
    Close,
}

fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

/// Asks for a side, and then drills `library` from the end of `start`.
pub fn ask_for_side(library: &Record, start: &Record, context: AppContext) -> Prompt {
    let (language, player) = (context.ui.language, context.current_player());
    let choice = |color| {
        let (library, start, player, home) = (
            library.clone(),
            start.clone(),
            player.clone(),
            context.session.home.clone(),
        );
        let prepare = move |_: &JobContext<f32>| {
            let Some(repertoire) = Repertoire::new(&library, start.clone(), color) else {
                return Ok(vec![
                    Prompt::notice(say!(language, "drill"), say!(language, "nothing-to-drill"))
                        .into(),
                ]);
            };
            let schedule = StudyDatabase::open(&home)?.cards(&player)?;
            let drill = Drill::new(repertoire, schedule, fastrand::Rng::new(), now());
            Ok(vec![Action::OpenScreen(ScreenRequest::Drill(
                drill.into(),
                player.clone(),
            ))])
        };
        let open = Action::open_progress_dialog(say!(language, "drill"), None, Arc::new(prepare));
        (language.name("take", color), vec![open])
    };
    Prompt::choice(
        say!(language, "drill"),
        say!(language, "drill-explained"),
        Color::all().map(choice),
    )
}

impl DrillScreen {
    pub fn new(drill: Box<Drill>, player: PlayerName) -> Self {
        let game = Game::new(&drill.game);
        Self {
            drill,
            player,
            game,
            input: MoveInput::default(),
            input_error: None,
        }
    }

    pub fn rule(&self) -> Rule {
        self.drill.game.start.rule()
    }

    fn try_move(&mut self, input: MoveInputResult) -> Option<(PositionKey, CardSchedule)> {
        let checked = input.and_then(|mv| {
            let trial = mv.map(|mv| self.game.clone().as_mut().handle(Event::Move(mv)));
            trial
                .transpose()
                .map(|_| mv)
                .map_err(MoveInputError::Refused)
        });
        self.input_error = checked.clone().err();
        let mv = checked.ok()??;
        self.input.deselect();
        self.drill.answer(mv, now())
    }

    fn panel(&self, ui: Ui) -> Element<'_, Message> {
        let (progress, color) = (self.drill.progress(now()), self.drill.repertoire.color);
        let count = |key, count: usize| {
            column![ui.title(count), ui.small(say!(ui, key)).center()]
                .align_x(Center)
                .width(Fill)
        };
        let counts = row![
            count("cards-due", progress.due),
            count("cards-new", progress.new),
            count("cards-learnt", progress.learnt)
        ];
        let point = |mv| ui.language.move_text(mv);
        let right = self.drill.revealed_move().map(point).unwrap_or_default();
        let (words, text_color) = match self.drill.state {
            DrillState::AwaitingMove => (say!(ui, "drill-ask"), ui.palette.text),
            DrillState::SideLine(mv) => (
                say!(ui, "drill-side-line", point = point(mv)),
                ui.palette.text,
            ),
            DrillState::Revealed(None) => (say!(ui, "drill-revealed", right), ui.palette.text),
            DrillState::Revealed(Some(mv)) => (
                say!(ui, "drill-wrong", point = point(mv), right),
                ui.palette.warning,
            ),
            DrillState::LineDone if progress.due + progress.new == 0 => {
                (say!(ui, "drill-all-done"), ui.palette.accent)
            }
            DrillState::LineDone => (say!(ui, "drill-line-done"), ui.palette.accent),
        };
        let side = row![
            ui.stone_icon(color, 20.0),
            ui.body(say!(ui, "you-play", color = ui.name("color", color)))
        ];
        let task = column![
            side.spacing(8).align_y(Center),
            ui.body(words).size(14).color(text_color),
            ui.small(self.drill.comment())
        ];
        let main = match self.drill.state {
            DrillState::LineDone => {
                ui.wide_button(say!(ui, "next-line"), Primary, Message::NextLine)
            }
            DrillState::Revealed(_) => ui.wide_button(say!(ui, "show-where"), Plain, None),
            _ => ui.wide_button(say!(ui, "show-where"), Plain, Message::Reveal),
        };
        let panel = column![
            ui.title(say!(ui, "drill")),
            ui.small(ellipsize(self.player.as_str(), 30)),
            ui.card(counts).padding(8),
            ui.scrollable(ui.card(task.spacing(8)).padding(12).width(Fill))
                .height(Fill),
            main,
            ui.wide_button(say!(ui, "close"), Plain, Message::Close),
        ];
        panel.spacing(8).into()
    }
}

impl Layer for DrillScreen {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        let is_entering_move = self.input.selected.is_some() || self.input.is_using_keys();
        Some(match input {
            LayerInput::Key(KeyPress::Escape) if !is_entering_move => Message::Close,
            LayerInput::Key(KeyPress::Enter) if self.drill.state == DrillState::LineDone => {
                Message::NextLine
            }
            LayerInput::Key(key) => Message::Key(key),
            LayerInput::Command(Command::Play(Event::Hint)) => Message::Reveal,
            LayerInput::Command(Command::CloseStudy) | LayerInput::OpponentWaiting => {
                Message::Close
            }
            _ => return None,
        })
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let (before, game) = (self.drill.state, self.game.as_ref());
        let change = match message {
            Message::Close => return vec![Action::Close],
            Message::NextLine => {
                self.drill.begin_line(now());
                (self.input, self.input_error) = Default::default();
                None
            }
            _ if before == DrillState::LineDone => None,
            Message::Reveal => self.drill.reveal(None, now()),
            Message::Key(key) => {
                let input = self.input.press_key(key, game);
                self.try_move(input)
            }
            Message::Board(BoardGesture::Click(spot)) => {
                let input =
                    self.input
                        .click(spot, game, context.settings.is_on(Switch::ConfirmMoves));
                self.try_move(input)
            }
            Message::Board(BoardGesture::Drag(mv)) => self.try_move(Ok(Some(mv))),
        };
        let plies = self.game.board.plies();
        self.game = Game::new(&self.drill.game);
        let sound = match self.drill.state {
            DrillState::Revealed(Some(_)) if change.is_some() => Some(Sound::Refusal),
            _ => self
                .game
                .board
                .last_move()
                .filter(|_| self.game.board.plies() != plies)
                .map(Sound::of_move),
        };
        let player = self.player.clone();
        let store = change.map(|(key, card)| {
            Action::write(move |home| {
                StudyDatabase::open(home)?
                    .set_card(&player, key, card)
                    .map(|()| Vec::new())
            })
        });
        sound.map(Action::Sound).into_iter().chain(store).collect()
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let (ui, game) = (context.ui, self.game.as_ref());
        let mut scene = BoardScene {
            selected: self.input.selected,
            cursor: self.input.cursor,
            hint: self.drill.revealed_move(),
            ..BoardScene::from_game(game, context.settings)
        };
        scene.turn_towards(self.drill.repertoire.color);
        scene
            .moves
            .retain(|_| self.drill.state != DrillState::LineDone);
        let (side, state) = ui.language.game_status(game);
        let last = || Some(game.board.last_move()?.localize(ui.language));
        let status = StatusBarContent {
            side,
            state,
            message: self
                .input_error
                .as_ref()
                .map(|error| error.localize(ui.language))
                .or_else(last),
            is_warning: self.input_error.is_some(),
            typed: &self.input.typed,
        };
        ui.board_screen_layout(
            board::view(scene, ui).map(Message::Board),
            self.panel(ui),
            ui.status_bar(status, None),
        )
    }
}
