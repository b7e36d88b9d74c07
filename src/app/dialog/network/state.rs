//! The network dialog's state and its updates.

use iced::widget::Id;

use crate::app::action::{Action, NetworkAction};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::net::{
    self, ConnectionMethod, GameTerms, Handshake, HandshakeStatus, NearbyGame, NetError, Relay,
};
use crate::record::PlayerName;
use crate::session::{Job, JobEvent, JobMessage, LobbyStatus, NewGameSpec, Outbox};
use crate::store::ConnectMode;

pub(super) const ADDRESS_FIELD: Id = Id::new("where");
/// Far longer than any invitation, even with a message pasted around it.
const MAX_TYPED: usize = 4_000;

pub struct NetworkDialog {
    plan: NewGameSpec,
    name: PlayerName,
    pub(super) mode: ConnectMode,
    /// The relay when inviting, or the address or invitation when joining.
    pub(super) typed: String,
    pub(super) browsing: Option<Job<Result<(), NetError>, Vec<NearbyGame>>>,
    pub(super) nearby_games: Result<Vec<NearbyGame>, NetError>,
    pub(super) input_error: Option<NetError>,
    pub(super) is_copied: bool,
    outbox: Outbox<Message>,
}

#[derive(Clone)]
pub enum Message {
    Shown,
    Browse,
    Browsed(JobMessage<Result<(), NetError>, Vec<NearbyGame>>),
    Type(String),
    Paste,
    JoinNearby(Vec<String>),
    Confirm,
    Close,
    /// The picture of the offered game has been clicked.
    Nothing,
}

/// The lobby, while the session is listening or connecting without an error.
pub(super) fn active_lobby(context: AppContext) -> Option<LobbyStatus> {
    let lobby = context.session.lobby_status();
    lobby.filter(|lobby| lobby.error.is_none())
}

impl NetworkDialog {
    pub fn new(plan: NewGameSpec, context: AppContext, outbox: Outbox<Message>) -> Self {
        let (choices, name) = (&context.settings.new_game, context.current_player());
        let (mode, mut typed) = (choices.connect_mode, String::new());
        match mode {
            ConnectMode::Host => outbox.send(Message::Confirm),
            ConnectMode::Invite => typed = choices.relay.clone(),
            ConnectMode::Join => outbox.send(Message::Browse),
        }
        Self {
            plan,
            name,
            mode,
            typed,
            browsing: None,
            nearby_games: Ok(Vec::new()),
            input_error: None,
            is_copied: false,
            outbox,
        }
    }

    pub(super) fn handle(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let lobby = active_lobby(context);
        let network = match (message, lobby.as_ref().map(|lobby| &lobby.status)) {
            (Message::Shown, _) => return vec![Action::focus_field(ADDRESS_FIELD)],
            (Message::Paste, _) => return vec![Action::read_clipboard(Command::Pasted)],
            (Message::Browse, _) => {
                let outbox = self.outbox.map(Message::Browsed);
                self.browsing = Some(Job::spawn("nearby games", outbox, |job| {
                    net::discover_games(&job.stop, |games| job.progress.send(games))
                }));
                None
            }
            (Message::Browsed(update), _) => {
                match self.browsing.as_mut().and_then(|job| job.receive(update)) {
                    Some(JobEvent::Progress(games)) => self.nearby_games = Ok(games),
                    Some(JobEvent::Done(Err(error))) => self.nearby_games = Err(error),
                    _ => {}
                }
                None
            }
            (Message::Type(typed), None) => {
                (self.typed, self.input_error) = (typed.chars().take(MAX_TYPED).collect(), None);
                // Disconnecting clears the last attempt's error.
                context
                    .session
                    .lobby_status()
                    .map(|_| NetworkAction::Disconnect)
            }
            (Message::JoinNearby(addresses), _) => {
                return self.connect(Ok(ConnectionMethod::Dial(addresses)));
            }
            (Message::Confirm, None) => return self.connect(self.connection_route()),
            (Message::Confirm, Some(HandshakeStatus::Waiting)) => {
                let address = lobby.and_then(|lobby| lobby.addresses.into_iter().next());
                self.is_copied = address.is_some();
                return Vec::from_iter(address.map(iced::clipboard::write).map(Action::RunTask));
            }
            (Message::Confirm, Some(&HandshakeStatus::JoinRequested { peer, .. })) => {
                Some(NetworkAction::Admit(peer, true))
            }
            (Message::Close, Some(&HandshakeStatus::JoinRequested { peer, .. })) => {
                Some(NetworkAction::Admit(peer, false))
            }
            (Message::Confirm, Some(HandshakeStatus::Offered { .. })) => Some(NetworkAction::Join),
            (Message::Close, Some(_)) if self.mode != ConnectMode::Host => {
                Some(NetworkAction::Disconnect)
            }
            (Message::Close, _) => return vec![Action::Close],
            _ => None,
        };
        Vec::from_iter(network.map(Action::Network))
    }

    fn connection_route(&self) -> Result<ConnectionMethod, NetError> {
        match self.mode {
            ConnectMode::Host => Ok(ConnectionMethod::Listen(None)),
            ConnectMode::Invite => Ok(ConnectionMethod::with_new_invitation(
                None,
                Relay::parse(&self.typed)?,
            )),
            ConnectMode::Join => ConnectionMethod::parse(&self.typed, false),
        }
    }

    fn connect(&mut self, route: Result<ConnectionMethod, NetError>) -> Vec<Action> {
        (self.input_error, self.is_copied) = (route.clone().err(), false);
        let Ok(route) = route else { return Vec::new() };
        let handshake = if self.mode == ConnectMode::Join {
            Handshake::guest(self.name.clone())
        } else {
            let (record, side) = self.plan.record_and_host_color(&mut fastrand::Rng::new());
            Handshake::host(GameTerms::new(&self.name, &record, side), None)
        };
        let connect = NetworkAction::Connect(handshake.into(), route);
        let mut actions = vec![Action::Network(connect)];
        if self.mode == ConnectMode::Invite {
            let relay = self.typed.trim().to_owned();
            actions.push(Action::change_settings(move |settings| {
                settings.new_game.relay = relay.clone()
            }));
        }
        actions
    }
}
