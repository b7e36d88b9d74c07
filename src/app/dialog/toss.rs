//! Rock-paper-scissors for the first move.

use iced::widget::{Column, Row, column, container, row, space, text};
use iced::{Center, Element, Fill};

use super::frame::{enter_or_escape, frame};
use crate::app::action::{Action, Input, NetworkAction};
use crate::app::command::Command;
use crate::app::layer::{Context, Layer};
use crate::app::look::{Key, Look, Weight, shortened};
use crate::app::paint::Sprite;
use crate::play::{Hand, Showing, Toss};
use crate::record::Seat;
use crate::rules::Coded;
use crate::session::Plan;
use crate::text::say;

pub struct TossDialog {
    players: [Seat; 2],
    /// `None` over the network, where the duel holds the other hand and starts the game.
    plan: Option<Plan>,
    toss: Toss,
    /// This side's hand over the network, while the other's is awaited.
    sealed: Option<Hand>,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Show(Hand),
    /// This player starts, without a toss.
    Skip(usize),
    /// The two hands of a toss over the network.
    Reveal(Showing),
    Confirm,
    Close,
}

impl Layer for TossDialog {
    type Message = Message;

    fn input(&self, input: Input, _: Context) -> Option<Message> {
        match input {
            Input::Tossed(showing) => Some(Message::Reveal(showing)),
            // With 1, 2 and 3, a player can choose where the other does not see it.
            Input::Key(Key::Typed(digit)) => Hand::all().nth("123".find(digit)?).map(Message::Show),
            _ => enter_or_escape(&input, Message::Confirm, Message::Close),
        }
    }

    fn update(&mut self, message: Message, _: Context) -> Vec<Action> {
        let winner = self.toss.showing().map(|showing| showing.winner);
        match (message, &self.plan, winner) {
            (Message::Reveal(showing), ..) => {
                (self.toss, self.sealed) = (Toss::of(showing.hands.map(Some)), None)
            }
            (Message::Show(hand), None, None) => {
                let hand = *self.sealed.get_or_insert(hand);
                return vec![Action::Network(NetworkAction::ChooseHand(hand))];
            }
            (Message::Show(hand), Some(_), None) => {
                self.toss
                    .choose(self.toss.waits_for().unwrap_or_default(), hand);
                if self.players[1].skill().is_some() {
                    self.toss.choose(1, Hand::random(&mut fastrand::Rng::new()));
                }
            }
            (Message::Confirm, _, Some(None)) => self.toss = Toss::default(),
            (Message::Skip(player), Some(plan), _)
            | (Message::Confirm, Some(plan), Some(Some(player))) => {
                return Action::start_with(plan, player);
            }
            (Message::Close, None, None) => return vec![Action::Command(Command::New)],
            (Message::Confirm, None, Some(_)) | (Message::Close, ..) => return vec![Action::Close],
            _ => {}
        }
        Vec::new()
    }

    fn view<'a>(&'a self, Context { look, .. }: Context<'a>) -> Element<'a, Message> {
        let skip = |player| {
            let label = say!(look, "starts", name = self.name(player, look));
            look.button(label, Weight::Plain, Message::Skip(player))
        };
        let (body, buttons) = match self.toss.showing() {
            None if self.plan.is_none() => {
                let leave = look.button(say!(look, "menu-new"), Weight::Plain, Message::Close);
                let waiting = look
                    .body(say!(look, "waiting-for", name = self.name(1, look)))
                    .size(17);
                let body = match self.sealed {
                    Some(hand) => column![waiting, picture(hand, 0, 120.0, look)].padding([16, 0]),
                    None => self.choice(look),
                };
                (body, row![space::horizontal(), leave])
            }
            None => (
                self.choice(look),
                row![
                    look.small(say!(look, "or-choose")),
                    space::horizontal(),
                    skip(0),
                    skip(1)
                ],
            ),
            Some(showing) => {
                let key = if showing.winner.is_some() {
                    "start"
                } else {
                    "toss-again"
                };
                let go_on = look.button(say!(look, key), Weight::Primary, Message::Confirm);
                (
                    self.showing(showing, look),
                    row![space::horizontal(), go_on],
                )
            }
        };
        let body = body.spacing(12).align_x(Center).width(Fill).height(204);
        frame(say!(look, "toss-title"), body, buttons, 540.0, look)
    }
}

impl TossDialog {
    pub fn new(plan: Option<Plan>, context: Context) -> Self {
        let remote = context.session.duel().map(|duel| duel.players());
        let players = plan.as_ref().map(|plan| &plan.players).or(remote).cloned();
        let players = players.unwrap_or([Seat::Person(None), Seat::Person(None)]);
        Self {
            players,
            plan,
            toss: Toss::default(),
            sealed: None,
        }
    }

    fn name(&self, player: usize, look: Look) -> String {
        let name = self.players[player].name();
        name.map_or_else(
            || say!(look, "computer"),
            |name| shortened(name.as_str(), 16),
        )
    }

    fn choice(&self, look: Look) -> Column<'_, Message> {
        let player = self.toss.waits_for().unwrap_or_default();
        let card = |(hand, digit): (Hand, u8)| {
            let name = text(format!("{digit}  {}", look.name("hand", hand))).size(14);
            let face = column![picture(hand, player, 96.0, look), name]
                .spacing(6)
                .align_x(Center);
            let pad = look.pad(
                container(face).center_x(Fill).center_y(144),
                Weight::Plain,
                None,
            );
            look.stop(pad, Some(Message::Show(hand)))
        };
        let aside = match (self.players[1].skill(), player) {
            _ if self.plan.is_none() => say!(look, "toss-sealed"),
            (Some(_), _) => say!(look, "toss-winner-starts"),
            (None, 0) => say!(look, "toss-look-away", name = self.name(1, look)),
            (None, _) => say!(look, "toss-hidden", name = self.name(0, look)),
        };
        let prompt = column![
            look.body(say!(look, "toss-choose", name = self.name(player, look)))
                .size(17),
            look.small(aside)
        ];
        column![
            prompt.spacing(2).align_x(Center),
            Row::with_children(Hand::all().zip(1..).map(card)).spacing(10)
        ]
    }

    fn showing(&self, showing: Showing, look: Look) -> Column<'_, Message> {
        let side = |player: usize| {
            let hand = picture(showing.hands[player], player, 120.0, look);
            column![hand, look.small(self.name(player, look))]
                .spacing(4)
                .align_x(Center)
                .width(170)
        };
        let (how, who) = match showing.winner {
            Some(winner) => (
                look.name("beats", showing.hands[winner]),
                say!(look, "starts", name = self.name(winner, look)),
            ),
            None => (say!(look, "toss-same"), say!(look, "toss-tie")),
        };
        let verdict = column![
            look.body(who).size(17).color(look.palette.accent),
            look.small(how)
        ];
        column![verdict.spacing(2).align_x(Center), row![side(0), side(1)]]
    }
}

fn picture<'a>(hand: Hand, player: usize, size: f32, look: Look) -> Element<'a, Message> {
    let sleeve = [look.palette.accent, look.palette.warning][player];
    look.picture(Sprite::Hand(hand, sleeve.into()), size)
}
