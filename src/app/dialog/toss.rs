//! Rock-paper-scissors for the first move.

use iced::widget::{Column, Row, column, container, row, space, text};
use iced::{Center, Element, Fill};

use super::frame::enter_or_escape;
use crate::app::action::{Action, LayerInput, NetworkAction};
use crate::app::command::Command;
use crate::app::layer::{AppContext, Layer};
use crate::app::paint::Sprite;
use crate::app::widgets::{ButtonKind, KeyPress, Ui, ellipsize};
use crate::play::{Hand, Toss, TossResult};
use crate::record::Seat;
use crate::rules::Coded;
use crate::session::GamePlan;
use crate::text::say;

pub struct TossDialog {
    players: [Seat; 2],
    /// `None` over the network, where the duel holds the other hand and starts the game.
    plan: Option<GamePlan>,
    toss: Toss,
    /// This side's hand over the network, while the other's is awaited.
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
            LayerInput::TossResult(showing) => Some(Message::Reveal(showing)),
            // With 1, 2 and 3, a player can choose where the other does not see it.
            LayerInput::Key(KeyPress::Char(digit)) => {
                Hand::all().nth("123".find(digit)?).map(Message::Choose)
            }
            _ => enter_or_escape(&input, Message::Confirm, Message::Close),
        }
    }

    fn update(&mut self, message: Message, _: AppContext) -> Vec<Action> {
        let winner = self.toss.result().map(|showing| showing.winner);
        match (message, &self.plan, winner) {
            (Message::Reveal(showing), ..) => {
                (self.toss, self.committed) = (Toss::new(showing.hands.map(Some)), None)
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
                return Action::start_game_with(plan, player);
            }
            (Message::Close, None, None) => return vec![Action::Command(Command::NewGame)],
            (Message::Confirm, None, Some(_)) | (Message::Close, ..) => return vec![Action::Close],
            _ => {}
        }
        Vec::new()
    }

    fn view<'a>(&'a self, AppContext { look, .. }: AppContext<'a>) -> Element<'a, Message> {
        let skip = |player| {
            let label = say!(look, "starts", name = self.player_name(player, look));
            look.button(label, ButtonKind::Plain, Message::Skip(player))
        };
        let (body, buttons) = match self.toss.result() {
            None if self.plan.is_none() => {
                let leave = look.plain_button("menu-new", Message::Close);
                let waiting = say!(look, "waiting-for", name = self.player_name(1, look));
                let waiting = look.body(waiting).size(17);
                let body = match self.committed {
                    Some(hand) => {
                        column![waiting, hand_image(hand, 0, 120.0, look)].padding([16, 0])
                    }
                    None => self.hand_picker(look),
                };
                (body, row![space::horizontal(), leave])
            }
            None => {
                let note = look.small(say!(look, "or-choose"));
                let buttons = row![note, space::horizontal(), skip(0), skip(1)];
                (self.hand_picker(look), buttons)
            }
            Some(showing) => {
                let key = showing.winner.map_or("toss-again", |_| "start");
                let next = look.button(say!(look, key), ButtonKind::Primary, Message::Confirm);
                (
                    self.result_view(showing, look),
                    row![space::horizontal(), next],
                )
            }
        };
        let body = body.spacing(12).align_x(Center).width(Fill).height(204);
        look.dialog(say!(look, "toss-title"), body, buttons, 540.0)
    }
}

impl TossDialog {
    pub fn new(plan: Option<GamePlan>, context: AppContext) -> Self {
        let remote = context.session.net_game().map(|duel| duel.players());
        let players = plan.as_ref().map(|plan| &plan.players).or(remote).cloned();
        let players = players.unwrap_or([Seat::Person(None), Seat::Person(None)]);
        Self {
            players,
            plan,
            toss: Toss::default(),
            committed: None,
        }
    }

    fn player_name(&self, player: usize, look: Ui) -> String {
        match self.players[player].name() {
            Some(name) => ellipsize(name.as_str(), 16),
            None => say!(look, "computer"),
        }
    }

    fn hand_picker(&self, look: Ui) -> Column<'_, Message> {
        let player = self.toss.next_to_choose().unwrap_or_default();
        let card = |(hand, digit): (Hand, u8)| {
            let name = text(format!("{digit}  {}", look.name("hand", hand))).size(14);
            let face = column![hand_image(hand, player, 96.0, look), name].spacing(6);
            let face = container(face.align_x(Center)).center_x(Fill).center_y(144);
            let pad = look.mouse_button(face, ButtonKind::Plain, None);
            look.tab_stop(pad, Some(Message::Choose(hand)))
        };
        let aside = match (self.players[1].skill(), player) {
            _ if self.plan.is_none() => say!(look, "toss-sealed"),
            (Some(_), _) => say!(look, "toss-winner-starts"),
            (None, 0) => say!(look, "toss-look-away", name = self.player_name(1, look)),
            (None, _) => say!(look, "toss-hidden", name = self.player_name(0, look)),
        };
        let prompt = say!(look, "toss-choose", name = self.player_name(player, look));
        let prompt = column![look.body(prompt).size(17), look.small(aside)];
        let cards = Row::with_children(Hand::all().zip(1..).map(card));
        column![prompt.spacing(2).align_x(Center), cards.spacing(10)]
    }

    fn result_view(&self, showing: TossResult, look: Ui) -> Column<'_, Message> {
        let side = |player: usize| {
            let hand = hand_image(showing.hands[player], player, 120.0, look);
            let side = column![hand, look.small(self.player_name(player, look))];
            side.spacing(4).align_x(Center).width(170)
        };
        let (how, who) = match showing.winner {
            Some(winner) => (
                look.name("beats", showing.hands[winner]),
                say!(look, "starts", name = self.player_name(winner, look)),
            ),
            None => (say!(look, "toss-same"), say!(look, "toss-tie")),
        };
        let who = look.body(who).size(17).color(look.palette.accent);
        let verdict = column![who, look.small(how)];
        column![verdict.spacing(2).align_x(Center), row![side(0), side(1)]]
    }
}

fn hand_image<'a>(hand: Hand, player: usize, size: f32, look: Ui) -> Element<'a, Message> {
    let sleeve = [look.palette.accent, look.palette.warning][player];
    look.sprite(Sprite::Hand(hand, sleeve.into()), size)
}
