//! `play --host`, `--invite` and `--join`: finding the other player.

use std::net::{SocketAddr, ToSocketAddrs};

use clap::Args;

use super::terminal::Terminal;
use crate::cli::Failure;
use crate::net::{Fault, Meeting, Pact, Relay, Role, Route, Scene, Terms, Why};
use crate::play::{Presence, Refusal};
use crate::record::{Name, Record};
use crate::rules::Color;
use crate::session::{Lobby, played_by};
use crate::store;
use crate::text::say;

const ONLY_FOR_A_HOST: [&str; 15] = [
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
    #[arg(long, value_name = "WHERE", conflicts_with_all = ONLY_FOR_A_HOST)]
    join: Option<String>,
    /// The guest's name
    #[arg(long, requires = "join", value_parser = super::name)]
    name: Option<Name>,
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
        terminal: &mut Terminal,
        record: &Record,
        side: Color,
    ) -> Result<(), Failure> {
        let (context, seat) = (terminal.context, &record.seats[side]);
        let address = self.host.as_deref().map(own_address).transpose()?;
        let stored = || store::Settings::load(&context.home).map(|settings| settings.choices.relay);
        let route = match &self.relay {
            _ if !self.invite => Route::Listen(address),
            Some(relay) => Route::invite(address, Relay::parse(relay)?),
            None => Route::invite(address, Relay::parse(&stored()?)?),
        };
        let name = seat
            .public_name()
            .as_deref()
            .and_then(Name::new)
            .expect("people have been given names");
        let terms = Terms::new(&name, record, Some(side));
        terms.read().map_err(|_| Refusal::GameOver)?;
        let mut earlier = played_by(&route, &context.home).into_iter();
        match earlier.find(|(path, pact)| pact.terms == terms && store::is_left_on_a_table(path)) {
            Some((path, _)) => {
                terminal.begin(store::open_game(&path)?, Some(&path));
                terminal.show_board();
            }
            None => meet(terminal, Meeting::host(terms, seat.skill()), route)?,
        }
        Ok(())
    }

    /// Takes back a seat that the host still holds, or else asks for a new one.
    pub fn join(&self, terminal: &mut Terminal) -> Result<(), Failure> {
        let context = terminal.context;
        let is_direct = self.relay.as_deref().map(Relay::parse).transpose()? == Some(Relay::None);
        let route = Route::to(self.join.as_deref().unwrap_or_default(), is_direct)?;
        let [_, usual] = context.language.default_names();
        let name = self.name.clone().unwrap_or(usual);
        let is_ours = |pact: &Pact| pact.role == Role::Guest && pact.guest == name.as_str();
        if let Some((path, _)) = played_by(&route, &context.home)
            .into_iter()
            .find(|(_, pact)| is_ours(pact))
        {
            // After a crash the host may be on its way back, too.
            let has_crashed = store::is_left_on_a_table(&path);
            terminal.begin(store::open_game(&path)?, Some(&path));
            let is_gone = |terminal: &Terminal| {
                terminal
                    .session
                    .fault()
                    .is_some_and(|fault| !has_crashed || *fault == Fault::Refused(Why::Gone))
            };
            let is_awaited = |terminal: &Terminal| {
                let is_gone = is_gone(terminal);
                matches!(terminal.presence(), Some(Presence::Absent { claimable_in }) if !is_gone && !claimable_in.is_zero())
            };
            while terminal.session.duel().is_some() && is_awaited(terminal) {
                terminal.wait();
                terminal.show_reports();
            }
            if terminal.session.duel().is_some() && !is_gone(terminal) {
                terminal.show_board();
                return Ok(());
            }
            terminal.session.set_aside(&mut terminal.game.as_mut());
        }
        meet(terminal, Meeting::visit(name), route)
    }
}

fn own_address(text: &str) -> Result<SocketAddr, Fault> {
    let found = text.to_socket_addrs().ok().and_then(|places| places.min());
    found.ok_or_else(|| Fault::BadAddress(text.into()))
}

/// Nobody is asked anything: the host takes the first guest, and the guest any terms.
fn meet(terminal: &mut Terminal, meeting: Meeting, route: Route) -> Result<(), Failure> {
    let (context, mut is_told) = (terminal.context, false);
    terminal
        .session
        .connect(&mut terminal.game.as_mut(), meeting, route);
    while let Some(Lobby {
        scene,
        places,
        fault,
    }) = terminal.session.lobby()
    {
        if let Some(fault) = fault {
            return Err(fault.into());
        }
        if let Some(place) = places
            .first()
            .filter(|_| !std::mem::replace(&mut is_told, true))
        {
            context.tell(&say!(context.language, "play-waiting", place = place));
        }
        match scene {
            Scene::Knocking { peer, .. } => {
                terminal
                    .session
                    .admit(&mut terminal.game.as_mut(), peer, true)
            }
            Scene::Offered {
                host,
                game,
                side,
                has_asked: false,
            } => {
                context.tell(&format!(
                    "{host} · {}",
                    context.language.terms(&game, side).join(" · ")
                ));
                terminal.session.join(&mut terminal.game.as_mut());
            }
            _ => terminal.wait(),
        }
    }
    Ok(())
}
