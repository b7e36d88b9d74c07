//! The game screen at the bottom, other screens above it, and dialogs above those.

use std::mem::discriminant;
use std::path::Path;

use iced::Element;

use super::action::{Action, DialogRequest, LayerInput, ScreenRequest};
use super::dialog::{Dialog, DialogMessage};
use super::layer::{AppContext, Layer};
use super::screen::{GameMessage, GameScreen, Screen, ScreenMessage, StudyScreen};
use crate::rules::Rule;
use crate::session::Outbox;

/// Never reused, so a message for a closed layer is dropped.
pub type LayerId = u64;

/// A message addressed to a layer, which gets it wherever it is in the stack by then.
pub enum LayerMessage {
    Game(LayerId, GameMessage),
    Screen(LayerId, ScreenMessage),
    Dialog(LayerId, DialogMessage),
}

pub struct LayerStack {
    pub game: GameScreen,
    game_id: LayerId,
    screens: Vec<(LayerId, Screen)>,
    dialogs: Vec<(LayerId, Dialog)>,
    last_id: LayerId,
    outbox: Outbox<LayerMessage>,
}

impl LayerStack {
    pub fn new(outbox: Outbox<LayerMessage>) -> Self {
        let game = GameScreen::new(outbox.map(|message| LayerMessage::Game(0, message)));
        Self {
            game,
            game_id: 0,
            screens: Vec::new(),
            dialogs: Vec::new(),
            last_id: 0,
            outbox,
        }
    }

    pub fn front_id(&self) -> LayerId {
        let screen = self.front_screen_id();
        self.dialogs.last().map_or(screen, |(id, _)| *id)
    }

    pub fn is_game_in_front(&self) -> bool {
        self.front_id() == self.game_id
    }

    pub fn screens(&self) -> impl DoubleEndedIterator<Item = &Screen> {
        self.screens.iter().map(|(_, screen)| screen)
    }

    pub fn has_dialog_matching(&self, is_match: impl Fn(&Dialog) -> bool) -> bool {
        self.dialogs.iter().any(|(_, dialog)| is_match(dialog))
    }

    /// There is at most one.
    pub fn study(&self) -> Option<&StudyScreen> {
        self.screens().find_map(|screen| match screen {
            Screen::Study(study) => Some(study),
            _ => None,
        })
    }

    /// The rule and the file of the foremost board.
    pub fn front_rule_and_file<'a>(&'a self, context: AppContext<'a>) -> (Rule, Option<&'a Path>) {
        let game = (
            context.game.board.start().rule(),
            context.session.file().map(|file| &*file.path),
        );
        let above = self.screens().rev().find_map(Screen::rule_and_file);
        above.unwrap_or(game)
    }

    /// The screen gets a new id, so that messages meant for the previous game are dropped.
    pub fn reset_game_screen(&mut self) {
        let (id, outbox) = self.new_id_and_outbox(LayerMessage::Game);
        (self.game, self.game_id) = (GameScreen::new(outbox), id);
    }

    /// Closes every dialog, and any screen of the same kind.
    pub fn open_screen(&mut self, request: ScreenRequest, context: AppContext) {
        let (id, outbox) = self.new_id_and_outbox(LayerMessage::Screen);
        if let Some(screen) = Screen::new(request, context, outbox) {
            self.dialogs.clear();
            self.screens
                .retain(|(_, open)| discriminant(open) != discriminant(&screen));
            self.screens.push((id, screen));
        }
    }

    /// Replaces any dialog of the same kind, except that prompts stack.
    pub fn open_dialog(&mut self, request: DialogRequest, context: AppContext) {
        let (id, outbox) = self.new_id_and_outbox(LayerMessage::Dialog);
        let dialog = Dialog::new(request, context, outbox);
        let is_prompt = matches!(dialog, Dialog::Prompt(_));
        self.retain_dialogs(|open| is_prompt || discriminant(open) != discriminant(&dialog));
        self.dialogs.push((id, dialog));
    }

    pub fn close_all_above_game(&mut self) {
        self.screens.clear();
        self.dialogs.clear();
    }

    pub fn retain_dialogs(&mut self, is_kept: impl Fn(&Dialog) -> bool) {
        self.dialogs.retain(|(_, dialog)| is_kept(dialog));
    }

    /// The message for one layer, if it is open and takes the input.
    pub fn message_for_input(
        &self,
        id: LayerId,
        input: LayerInput,
        context: AppContext,
    ) -> Option<LayerMessage> {
        if let Some((_, dialog)) = self.dialogs.iter().find(|(open, _)| *open == id) {
            let message = dialog.message_for(input, context)?;
            Some(LayerMessage::Dialog(id, message))
        } else if let Some((_, screen)) = self.screens.iter().find(|(open, _)| *open == id) {
            let message = screen.message_for(input, context)?;
            Some(LayerMessage::Screen(id, message))
        } else {
            let message = self.game.message_for(input, context)?;
            (id == self.game_id).then_some(LayerMessage::Game(id, message))
        }
    }

    pub fn front_screen_id(&self) -> LayerId {
        self.screens.last().map_or(self.game_id, |(id, _)| *id)
    }

    pub fn ids(&self) -> Vec<LayerId> {
        let screens = self.screens.iter().map(|(id, _)| *id);
        let above = screens.chain(self.dialogs.iter().map(|(id, _)| *id));
        [self.game_id].into_iter().chain(above).collect()
    }

    pub fn update(&mut self, message: LayerMessage, context: AppContext) -> Vec<Action> {
        match message {
            LayerMessage::Game(id, message) if id == self.game_id => {
                self.game.update(message, context)
            }
            LayerMessage::Game(..) => Vec::new(),
            LayerMessage::Screen(id, message) => {
                update_layer_by_id(&mut self.screens, id, message, context)
            }
            LayerMessage::Dialog(id, message) => {
                update_layer_by_id(&mut self.dialogs, id, message, context)
            }
        }
    }

    pub fn screen_view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, LayerMessage> {
        let id = self.front_screen_id();
        match self.screens().next_back() {
            Some(screen) => with_layer_id(screen.view(context), id, LayerMessage::Screen),
            None => with_layer_id(self.game.view(context), id, LayerMessage::Game),
        }
    }

    /// The foremost dialog that has anything to show.
    pub fn dialog_view<'a>(&'a self, context: AppContext<'a>) -> Option<Element<'a, LayerMessage>> {
        let (id, dialog) = self.dialogs.iter().rfind(|(_, open)| open.is_visible())?;
        Some(with_layer_id(
            dialog.view(context),
            *id,
            LayerMessage::Dialog,
        ))
    }

    fn new_id_and_outbox<M: 'static>(
        &mut self,
        wrap: fn(LayerId, M) -> LayerMessage,
    ) -> (LayerId, Outbox<M>) {
        self.last_id += 1;
        let id = self.last_id;
        (id, self.outbox.map(move |message| wrap(id, message)))
    }
}

/// Makes a layer's view send its messages with the layer's id.
fn with_layer_id<'a, M: 'a>(
    view: Element<'a, M>,
    id: LayerId,
    wrap: fn(LayerId, M) -> LayerMessage,
) -> Element<'a, LayerMessage> {
    view.map(move |message| wrap(id, message))
}

fn update_layer_by_id<L: Layer>(
    layers: &mut Vec<(LayerId, L)>,
    id: LayerId,
    message: L::Message,
    context: AppContext,
) -> Vec<Action> {
    let Some(index) = layers.iter().position(|(open, _)| *open == id) else {
        return Vec::new();
    };
    let actions = layers[index].1.update(message, context);
    if actions.iter().any(|action| matches!(action, Action::Close)) {
        layers.remove(index);
    }
    actions
}
