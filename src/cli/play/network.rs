//! `play --host`, `--invite` and `--join`: finding the other player.

use std::net::{SocketAddr, ToSocketAddrs};

use clap::Args;

use super::terminal::TerminalGame;
use crate::cli::CliError;
use crate::net::{
    Agreement, GameTerms, Handshake, HandshakeStatus, NetError, RefusalReason, Relay, Role, Route,
};
use crate::play::{Presence, Refusal};
use crate::record::{PlayerName, Record};
use crate::rules::Color;
use crate::session::{Lobby, unfinished_on_route};
use crate::store;
use crate::text::say;

const HOST_ONLY_FLAGS: [&str; 15] = [
    "host",
    "invite",
    "black",
    "white",
    "clock",
    "middle_game",
    "file",
    "rule",
    "size",
    "black_stones",
    "white_stones",
    "position",
    "to_move",
    "moves",
    "increment",
];

#[derive(Args)]
#[command(next_help_heading = "Network")]
pub(super) struct NetworkArgs {
    /// Wait here for the first guest, who takes the seat `remote`
    #[arg(long, value_name = "ADDR:PORT")]
    host: Option<String>,
    /// Host across the Internet, and print an invitation
    #[arg(long)]
    invite: bool,
    /// Be the guest, at an address or by an invitation
    #[arg(long, value_name = "WHERE", conflicts_with_all = HOST_ONLY_FLAGS)]
    join: Option<String>,
    /// The guest's name
    #[arg(long, requires = "join", value_parser = super::parse_name)]
    name: Option<PlayerName>,
    /// For invitations: a relay's URL, or `none` [default: the host's setting, or the public ones]
    #[arg(long, value_name = "URL")]
    relay: Option<String>,
}

impl NetworkArgs {
    pub fn is_hosting(&self) -> bool {
        self.host.is_some() || self.invite
    }

    pub fn is_joining(&self) -> bool {
        self.join.is_some()
    }

    /// Returns when the game has begun. The same command after a crash goes on with the same game.
    pub fn host(
        &self,
        terminal: &mut TerminalGame,
        record: &Record,
        side: Color,
    ) -> Result<(), CliError> {
        let (context, seat) = (terminal.context, &record.seats[side]);
        let address = self.host.as_deref().map(resolve_address).transpose()?;
        let stored =
            || store::Settings::load(&context.home).map(|settings| settings.new_game.relay);
        let route = match &self.relay {
            _ if !self.invite => Route::Listen(address),
            Some(relay) => Route::invite(address, Relay::parse(relay)?),
            None => Route::invite(address, Relay::parse(&stored()?)?),
        };
        let name = seat
            .export_name()
            .as_deref()
            .and_then(PlayerName::new)
            .expect("people have been given names");
        let terms = GameTerms::new(&name, record, Some(side));
        terms.decode().map_err(|_| Refusal::GameOver)?;
        let mut earlier = unfinished_on_route(&route, &context.home).into_iter();
        match earlier.find(|(path, pact)| pact.terms == terms && store::was_left_open(path)) {
            Some((path, _)) => {
                terminal.start_game(store::open_game(&path)?, Some(&path));
                terminal.show_board();
            }
            None => run_handshake(terminal, Handshake::host(terms, seat.skill()), route)?,
        }
        Ok(())
    }

    /// Takes back a seat that the host still holds, or else asks for a new one.
    pub fn join(&self, terminal: &mut TerminalGame) -> Result<(), CliError> {
        let context = terminal.context;
        let is_direct = self.relay.as_deref().map(Relay::parse).transpose()? == Some(Relay::None);
        let route = Route::parse(self.join.as_deref().unwrap_or_default(), is_direct)?;
        let [_, usual] = context.language.default_names();
        let name = self.name.clone().unwrap_or(usual);
        let is_ours = |pact: &Agreement| pact.role == Role::Guest && pact.guest == name.as_str();
        if let Some((path, _)) = unfinished_on_route(&route, &context.home)
            .into_iter()
            .find(|(_, pact)| is_ours(pact))
        {
            // After a crash the host may be on its way back, too.
            let has_crashed = store::was_left_open(&path);
            terminal.start_game(store::open_game(&path)?, Some(&path));
            let is_gone = |terminal: &TerminalGame| {
                terminal.session.net_error().is_some_and(|fault| {
                    !has_crashed || *fault == NetError::Refused(RefusalReason::Gone)
                })
            };
            let is_awaited = |terminal: &TerminalGame| {
                let is_gone = is_gone(terminal);
                matches!(terminal.peer_presence(), Some(Presence::Absent { claimable_in }) if !is_gone && !claimable_in.is_zero())
            };
            while terminal.session.net_game().is_some() && is_awaited(terminal) {
                terminal.wait_for_message();
                terminal.show_reports();
            }
            if terminal.session.net_game().is_some() && !is_gone(terminal) {
                terminal.show_board();
                return Ok(());
            }
            terminal.session.leave_game(&mut terminal.game.as_mut());
        }
        run_handshake(terminal, Handshake::guest(name), route)
    }
}

fn resolve_address(text: &str) -> Result<SocketAddr, NetError> {
    let found = text.to_socket_addrs().ok().and_then(|places| places.min());
    found.ok_or_else(|| NetError::BadAddress(text.into()))
}

/// Nobody is asked anything: the host takes the first guest, and the guest any terms.
fn run_handshake(
    terminal: &mut TerminalGame,
    meeting: Handshake,
    route: Route,
) -> Result<(), CliError> {
    let (context, mut is_told) = (terminal.context, false);
    terminal
        .session
        .connect(&mut terminal.game.as_mut(), meeting, route);
    while let Some(Lobby {
        status: scene,
        addresses: places,
        error: fault,
    }) = terminal.session.lobby()
    {
        if let Some(fault) = fault {
            return Err(fault.into());
        }
        if let Some(place) = places
            .first()
            .filter(|_| !std::mem::replace(&mut is_told, true))
        {
            context.eprint(&say!(context.language, "play-waiting", place = place));
        }
        match scene {
            HandshakeStatus::JoinRequested { peer, .. } => {
                terminal
                    .session
                    .answer_join(&mut terminal.game.as_mut(), peer, true)
            }
            HandshakeStatus::Offered {
                host,
                game,
                side,
                has_asked: false,
            } => {
                context.eprint(&format!(
                    "{host} · {}",
                    context.language.describe_terms(&game, side).join(" · ")
                ));
                terminal.session.request_join(&mut terminal.game.as_mut());
            }
            _ => terminal.wait_for_message(),
        }
    }
    Ok(())
}
