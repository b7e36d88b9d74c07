//! Rock-paper-scissors for the first move.

use iced::widget::{Column, Row, column, container, row, space, text};
use iced::{Center, Element, Fill};

use super::frame::enter_or_escape;
use crate::app::action::{Action, LayerInput, NetworkAction};
use crate::app::command::Command;
use crate::app::layer::{AppContext, Layer};
use crate::app::paint::SpriteKind;
use crate::app::widgets::{ButtonKind, KeyPress, Ui, ellipsize};
use crate::play::{Hand, Toss, TossResult};
use crate::record::Seat;
use crate::rules::Coded;
use crate::session::NewGameSpec;
use crate::text::say;

pub struct TossDialog {
    players: [Seat; 2],
    /// `None` in a network game, where the `NetGame` holds the other hand and starts the game.
    plan: Option<NewGameSpec>,
    toss: Toss,
    /// The user's hand in a network game, while waiting for the opponent's.
    committed: Option<Hand>,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Choose(Hand),
    /// This player starts, without a toss.
    Skip(usize),
    /// The two hands of a toss over the network.
    Reveal(TossResult),
    Confirm,
    Close,
}

impl Layer for TossDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        match input {
            LayerInput::TossResult(result) => Some(Message::Reveal(result)),
            // The keys 1, 2 and 3 let a player choose without the other one seeing it.
            LayerInput::Key(KeyPress::Char(digit)) => {
                Hand::all().nth("123".find(digit)?).map(Message::Choose)
            }
            _ => enter_or_escape(&input, Message::Confirm, Message::Close),
        }
    }

    fn update(&mut self, message: Message, _: AppContext) -> Vec<Action> {
        let winner = self.toss.result().map(|result| result.winner);
        match (message, &self.plan, winner) {
            (Message::Reveal(result), ..) => {
                (self.toss, self.committed) = (Toss::new(result.hands.map(Some)), None)
            }
            (Message::Choose(hand), None, None) => {
                let hand = *self.committed.get_or_insert(hand);
                return vec![Action::Network(NetworkAction::ChooseHand(hand))];
            }
            (Message::Choose(hand), Some(_), None) => {
                self.toss
                    .choose(self.toss.next_to_choose().unwrap_or_default(), hand);
                if self.players[1].skill().is_some() {
                    self.toss.choose(1, Hand::random(&mut fastrand::Rng::new()));
                }
            }
            (Message::Confirm, _, Some(None)) => self.toss = Toss::default(),
            (Message::Skip(player), Some(plan), _)
            | (Message::Confirm, Some(plan), Some(Some(player))) => {
                return Action::start_game_with_side_choice_winner(plan, player);
            }
            (Message::Close, None, None) => return vec![Action::Command(Command::NewGame)],
            (Message::Confirm, None, Some(_)) | (Message::Close, ..) => return vec![Action::Close],
            _ => {}
        }
        Vec::new()
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let ui = context.ui;
        let skip = |player| {
            let label = say!(ui, "starts", name = self.player_name(player, ui));
            ui.button(label, ButtonKind::Plain, Message::Skip(player))
        };
        let (body, buttons) = match self.toss.result() {
            None if self.plan.is_none() => {
                let leave = ui.plain_button("menu-new", Message::Close);
                let waiting = say!(ui, "waiting-for", name = self.player_name(1, ui));
                let waiting = ui.body(waiting).size(17);
                let body = match self.committed {
                    Some(hand) => column![waiting, hand_image(hand, 0, 120.0, ui)].padding([16, 0]),
                    None => self.hand_picker(ui),
                };
                (body, row![space::horizontal(), leave])
            }
            None => {
                let note = ui.small(say!(ui, "or-choose"));
                let buttons = row![note, space::horizontal(), skip(0), skip(1)];
                (self.hand_picker(ui), buttons)
            }
            Some(result) => {
                let key = result.winner.map_or("toss-again", |_| "start");
                let next = ui.button(say!(ui, key), ButtonKind::Primary, Message::Confirm);
                (
                    self.result_view(result, ui),
                    row![space::horizontal(), next],
                )
            }
        };
        let body = body.spacing(12).align_x(Center).width(Fill).height(204);
        ui.dialog(say!(ui, "toss-title"), body, buttons, 540.0)
    }
}

impl TossDialog {
    pub fn new(plan: Option<NewGameSpec>, context: AppContext) -> Self {
        let remote = context.session.net_game().map(|game| game.players());
        let players = plan.as_ref().map(|plan| &plan.players).or(remote).cloned();
        let players = players.unwrap_or([Seat::Person(None), Seat::Person(None)]);
        Self {
            players,
            plan,
            toss: Toss::default(),
            committed: None,
        }
    }

    fn player_name(&self, player: usize, ui: Ui) -> String {
        match self.players[player].name() {
            Some(name) => ellipsize(name.as_str(), 16),
            None => say!(ui, "computer"),
        }
    }

    fn hand_picker(&self, ui: Ui) -> Column<'_, Message> {
        let player = self.toss.next_to_choose().unwrap_or_default();
        let card = |(hand, digit): (Hand, u8)| {
            let name = text(format!("{digit}  {}", ui.name("hand", hand))).size(14);
            let content = column![hand_image(hand, player, 96.0, ui), name].spacing(6);
            let content = container(content.align_x(Center))
                .center_x(Fill)
                .center_y(144);
            let button = ui.unfocusable_button(content, ButtonKind::Plain, None);
            ui.with_tab_stop(button, Some(Message::Choose(hand)))
        };
        let note = match (self.players[1].skill(), player) {
            _ if self.plan.is_none() => say!(ui, "toss-sealed"),
            (Some(_), _) => say!(ui, "toss-winner-starts"),
            (None, 0) => say!(ui, "toss-look-away", name = self.player_name(1, ui)),
            (None, _) => say!(ui, "toss-hidden", name = self.player_name(0, ui)),
        };
        let prompt = say!(ui, "toss-choose", name = self.player_name(player, ui));
        let prompt = column![ui.body(prompt).size(17), ui.small(note)];
        let cards = Row::with_children(Hand::all().zip(1..).map(card));
        column![prompt.spacing(2).align_x(Center), cards.spacing(10)]
    }

    fn result_view(&self, result: TossResult, ui: Ui) -> Column<'_, Message> {
        let side = |player: usize| {
            let hand = hand_image(result.hands[player], player, 120.0, ui);
            let side = column![hand, ui.small(self.player_name(player, ui))];
            side.spacing(4).align_x(Center).width(170)
        };
        let (how, who) = match result.winner {
            Some(winner) => (
                ui.name("beats", result.hands[winner]),
                say!(ui, "starts", name = self.player_name(winner, ui)),
            ),
            None => (say!(ui, "toss-same"), say!(ui, "toss-tie")),
        };
        let who = ui.body(who).size(17).color(ui.palette.accent);
        let verdict = column![who, ui.small(how)];
        column![verdict.spacing(2).align_x(Center), row![side(0), side(1)]]
    }
}

fn hand_image<'a>(hand: Hand, player: usize, size: f32, ui: Ui) -> Element<'a, Message> {
    let sleeve = [ui.palette.accent, ui.palette.warning][player];
    ui.sprite(SpriteKind::Hand(hand, sleeve.into()), size)
}
