//! `play --host`, `--invite` and `--join`: finding the other player.

use std::net::{SocketAddr, ToSocketAddrs};

use clap::Args;

use super::terminal::TerminalGame;
use crate::cli::CliResult;
use crate::net::{
    ConnectionMethod, GameTerms, Handshake, HandshakeStatus, NetError, NetGame, RefusalReason,
    Relay, Role,
};
use crate::play::Refusal;
use crate::record::{PlayerName, Record};
use crate::rules::Color;
use crate::session::unfinished_games_on_route;
use crate::store::{self, Settings};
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
    /// Listen at this address; the first guest takes the seat `remote`
    #[arg(long, value_name = "ADDR:PORT")]
    host: Option<String>,
    /// Host across the Internet, and print an invitation
    #[arg(long)]
    invite: bool,
    /// Join a game, by the host's address or an invitation
    #[arg(long, value_name = "WHERE", conflicts_with_all = HOST_ONLY_FLAGS)]
    join: Option<String>,
    /// The guest's name
    #[arg(long, requires = "join", value_parser = crate::cli::flags::parse_name)]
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

    /// Returns when the game has begun. After a crash, the same command resumes the same game.
    pub fn host(&self, terminal: &mut TerminalGame, record: &Record, side: Color) -> CliResult<()> {
        let (context, seat) = (terminal.context, &record.seats[side]);
        let address = self.host.as_deref().map(resolve_address).transpose()?;
        let stored = || Settings::load(&context.home).map(|settings| settings.new_game.relay);
        let route = match &self.relay {
            _ if !self.invite => ConnectionMethod::Listen(address),
            Some(relay) => ConnectionMethod::with_new_invitation(address, Relay::parse(relay)?),
            None => ConnectionMethod::with_new_invitation(address, Relay::parse(&stored()?)?),
        };
        let name = seat.export_name().as_deref().and_then(PlayerName::new);
        let name = name.expect("people have been given names");
        let terms = GameTerms::new(&name, record, Some(side));
        terms
            .to_record_and_host_color()
            .map_err(|_| Refusal::GameOver)?;
        let mut earlier = unfinished_games_on_route(&route, &context.home).into_iter();
        match earlier.find(|(path, old)| old.terms == terms && store::was_left_open(path)) {
            Some((path, _)) => {
                terminal.start_game(store::read_first_game(&path)?, Some(&path));
                terminal.print_board();
            }
            None => run_handshake(terminal, Handshake::host(terms, seat.skill()), route)?,
        }
        Ok(())
    }

    /// Rejoins an unfinished game that the host still has, or else asks to join a new one.
    pub fn join(&self, terminal: &mut TerminalGame) -> CliResult<()> {
        let context = terminal.context;
        let is_direct = self.relay.as_deref().map(Relay::parse).transpose()? == Some(Relay::None);
        let route = ConnectionMethod::parse(self.join.as_deref().unwrap_or_default(), is_direct)?;
        let [_, default_name] = context.language.default_player_names();
        let name = self.name.clone().unwrap_or(default_name);
        let mut earlier = unfinished_games_on_route(&route, &context.home).into_iter();
        let own = earlier.find(|(_, old)| old.role == Role::Guest && old.guest == name.as_str());
        if let Some((path, _)) = own {
            // After a crash the host may be restarting too, so only its refusal is final.
            let has_crashed = store::was_left_open(&path);
            let is_final =
                |error: &NetError| !has_crashed || *error == NetError::Refused(RefusalReason::Gone);
            terminal.start_game(store::read_first_game(&path)?, Some(&path));
            while terminal.session.net_game().is_some()
                && !terminal.session.net_error().is_some_and(is_final)
            {
                if !terminal.is_peer_absent() || terminal.has_peer_timed_out() {
                    terminal.print_board();
                    return Ok(());
                }
                terminal.wait_and_handle_message();
                terminal.print_pending_events();
            }
            // The host may have settled a claim and left already.
            let is_settled = |net: &NetGame| net.is_end_confirmed(terminal.game.as_ref());
            if terminal.session.net_game().is_some_and(is_settled) {
                return Ok(());
            }
            terminal.session.leave_game(&mut terminal.game.as_mut());
        }
        run_handshake(terminal, Handshake::guest(name), route)
    }
}

fn resolve_address(text: &str) -> Result<SocketAddr, NetError> {
    let found = text.to_socket_addrs().ok().and_then(Iterator::min);
    found.ok_or_else(|| NetError::BadAddress(text.into()))
}

/// Runs without questions: the host accepts the first guest, and the guest accepts any terms.
fn run_handshake(
    terminal: &mut TerminalGame,
    handshake: Handshake,
    route: ConnectionMethod,
) -> CliResult<()> {
    let (context, mut shown_address, mut shown_warning) = (terminal.context, None, None);
    let game = &mut terminal.game.as_mut();
    terminal.session.connect(game, handshake, route);
    while let Some(lobby) = terminal.session.lobby_status() {
        if let Some(error) = lobby.error {
            return Err(error.into());
        }
        if let Some(address) = lobby.addresses.first()
            && shown_address.as_ref() != Some(address)
        {
            context.eprint(&say!(context.language, "play-waiting", place = address));
            shown_address = Some(address.clone());
        }
        if let Some(warning) = &lobby.warning
            && lobby.warning != shown_warning
        {
            context.eprint(warning);
        }
        shown_warning = lobby.warning;
        let (session, current) = (&mut terminal.session, &mut terminal.game.as_mut());
        match lobby.status {
            HandshakeStatus::JoinRequested { peer, .. } => session.answer_join(current, peer, true),
            HandshakeStatus::Offered {
                host,
                game,
                side,
                has_asked: false,
            } => {
                let terms = context
                    .language
                    .describe_game_terms(&game, side)
                    .join(" · ");
                context.eprint(&format!("{host} · {terms}"));
                session.request_join(current);
            }
            _ => terminal.wait_and_handle_message(),
        }
    }
    Ok(())
}
