//! What the network dialog knows, and what its buttons do.

use iced::widget::Id;

use crate::app::action::{Action, NetworkAction};
use crate::app::layer::Context;
use crate::net::{self, Fault, Meeting, Neighbour, Relay, Route, Scene, Terms};
use crate::record::Name;
use crate::session::{Job, JobEvent, JobUpdate, Lobby, Outbox, Plan};
use crate::store::Venture;

pub(super) const FIELD: Id = Id::new("where");
/// Far more than any invitation, with a message around it.
const MOST_TYPED: usize = 4_000;

pub struct NetworkDialog {
    plan: Plan,
    name: Name,
    pub(super) venture: Venture,
    /// The relay of one who invites, or the address or invitation of one who joins.
    pub(super) typed: String,
    pub(super) browsing: Option<Job<Result<(), Fault>, Vec<Neighbour>>>,
    pub(super) neighbours: Result<Vec<Neighbour>, Fault>,
    /// What is wrong with what was typed.
    pub(super) fault: Option<Fault>,
    pub(super) is_copied: bool,
    outbox: Outbox<Message>,
}

#[derive(Clone)]
pub enum Message {
    Shown,
    Browse,
    Browsed(JobUpdate<Result<(), Fault>, Vec<Neighbour>>),
    Type(String),
    Paste,
    Visit(Vec<String>),
    Confirm,
    Close,
    /// The picture of the offered game has been clicked.
    Nothing,
}

/// While the session is listening or calling.
pub(super) fn lobby(context: Context) -> Option<Lobby> {
    context
        .session
        .lobby()
        .filter(|lobby| lobby.fault.is_none())
}

impl NetworkDialog {
    pub fn new(plan: Plan, context: Context, outbox: Outbox<Message>) -> Self {
        let (choices, name) = (&context.settings.choices, context.first_player());
        let (venture, mut typed) = (choices.venture, String::new());
        match venture {
            Venture::Host => outbox.send(Message::Confirm),
            Venture::Invite => typed = choices.relay.clone(),
            Venture::Join => outbox.send(Message::Browse),
        }
        Self {
            plan,
            name,
            venture,
            typed,
            browsing: None,
            neighbours: Ok(Vec::new()),
            fault: None,
            is_copied: false,
            outbox,
        }
    }

    pub(super) fn handle(&mut self, message: Message, context: Context) -> Vec<Action> {
        let lobby = lobby(context);
        let network = match (message, lobby.as_ref().map(|lobby| &lobby.scene)) {
            (Message::Shown, _) => return vec![Action::focus(FIELD)],
            (Message::Paste, _) => return vec![Action::read_clipboard()],
            (Message::Browse, _) => {
                let outbox = self.outbox.map(Message::Browsed);
                self.browsing = Some(Job::spawn("nearby games", outbox, |job| {
                    net::browse(&job.stop, |games| job.progress.send(games))
                }));
                None
            }
            (Message::Browsed(update), _) => {
                match self.browsing.as_mut().and_then(|job| job.receive(update)) {
                    Some(JobEvent::Progress(games)) => self.neighbours = Ok(games),
                    Some(JobEvent::Done(Err(fault))) => self.neighbours = Err(fault),
                    _ => {}
                }
                None
            }
            (Message::Type(typed), None) => {
                (self.typed, self.fault) = (typed.chars().take(MOST_TYPED).collect(), None);
                // The last try's fault goes with its connection.
                context.session.lobby().map(|_| NetworkAction::HangUp)
            }
            (Message::Visit(addresses), _) => return self.connect(Ok(Route::Dial(addresses))),
            (Message::Confirm, None) => return self.connect(self.route()),
            (Message::Confirm, Some(Scene::Waiting)) => {
                let place = lobby.and_then(|lobby| lobby.places.into_iter().next());
                self.is_copied = place.is_some();
                return Vec::from_iter(place.map(iced::clipboard::write).map(Action::Run));
            }
            (Message::Confirm, Some(&Scene::Knocking { peer, .. })) => {
                Some(NetworkAction::Admit(peer, true))
            }
            (Message::Close, Some(&Scene::Knocking { peer, .. })) => {
                Some(NetworkAction::Admit(peer, false))
            }
            (Message::Confirm, Some(Scene::Offered { .. })) => Some(NetworkAction::Join),
            (Message::Close, Some(_)) if self.venture != Venture::Host => {
                Some(NetworkAction::HangUp)
            }
            (Message::Close, _) => return vec![Action::Close],
            _ => None,
        };
        Vec::from_iter(network.map(Action::Network))
    }

    fn route(&self) -> Result<Route, Fault> {
        match self.venture {
            Venture::Host => Ok(Route::Listen(None)),
            Venture::Invite => Ok(Route::invite(None, Relay::parse(&self.typed)?)),
            Venture::Join => Route::to(&self.typed, false),
        }
    }

    fn connect(&mut self, route: Result<Route, Fault>) -> Vec<Action> {
        (self.fault, self.is_copied) = (route.clone().err(), false);
        let Ok(route) = route else { return Vec::new() };
        let meeting = if self.venture == Venture::Join {
            Meeting::visit(self.name.clone())
        } else {
            let (record, side) = self.plan.offer(&mut fastrand::Rng::new());
            Meeting::host(Terms::new(&self.name, &record, side), None)
        };
        let mut actions = vec![Action::Network(NetworkAction::Connect(
            meeting.into(),
            route,
        ))];
        if self.venture == Venture::Invite {
            let relay = self.typed.trim().to_owned();
            actions.push(Action::change_settings(move |settings| {
                settings.choices.relay = relay.clone()
            }));
        }
        actions
    }
}
