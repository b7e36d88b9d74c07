//! Connections by invitation, through iroh: encrypted, direct where NATs allow, and else relayed.
//!
//! The invitation holds the host's addresses, so nothing is published or looked up, and no server
//! but the relay is contacted.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use iroh::endpoint::{BindError, Builder, QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, PublicKey, RelayMode, RelayUrl, SecretKey, TransportAddr};
use tokio::time::timeout;

use super::invitation::Invitation;
use super::link::Link;
use super::route::Venue;
use super::{Fault, Key, Relay, Role, tcp};

const ALPN: &[u8] = b"wuzi";
const PATIENCE: Duration = Duration::from_secs(15);
/// The most bytes that a peer can make us hold unread.
const WINDOW: u32 = 128 << 10;

#[derive(Clone)]
pub(super) struct Tunnel(Endpoint);

fn builder(relay: RelayMode, address: Option<SocketAddr>) -> Builder {
    let limits = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_receive_buffer_size(None)
        .receive_window(WINDOW.into());
    let builder = Endpoint::builder(presets::Minimal)
        .relay_mode(relay)
        .transport_config(limits.build());
    let Some(address) = address else {
        return builder;
    };
    // On every address, the other family keeps its own socket.
    let builder = if address.ip().is_unspecified() {
        builder
    } else {
        builder.clear_ip_transports()
    };
    builder
        .bind_addr(address)
        .expect("it is an address already")
}

fn own_relay(url: &str) -> Result<RelayUrl, Fault> {
    url.parse().map_err(|_| Fault::BadRelay(url.into()))
}

fn hosts_relay(invitation: &Invitation, is_direct: bool) -> Result<Option<RelayUrl>, Fault> {
    let url = invitation.relay.as_deref().filter(|_| !is_direct);
    url.map(own_relay).transpose()
}

fn cannot_bind(address: Option<SocketAddr>, error: BindError) -> Fault {
    let address = address.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into());
    match error {
        BindError::Sockets { source, .. } => tcp::cannot_listen(address, &source),
        other => Fault::CannotListen(address.to_string(), other.to_string()),
    }
}

impl Tunnel {
    /// Also returns the invitation, and the venue at which it stays good after a restart.
    pub async fn open(venue: &Venue) -> Result<(Self, Venue, Invitation), Fault> {
        let relay = match &venue.relay {
            Relay::Public => RelayMode::Default,
            Relay::None => RelayMode::Disabled,
            Relay::Own(url) => RelayMode::custom([own_relay(url)?]),
        };
        let builder = builder(relay, venue.address).secret_key(SecretKey::from_bytes(&venue.key.0));
        let endpoint = builder.alpns(vec![ALPN.into()]).bind().await;
        let endpoint = endpoint.map_err(|error| cannot_bind(venue.address, error))?;
        if venue.relay != Relay::None && timeout(PATIENCE, endpoint.online()).await.is_err() {
            return Err(Fault::NoRelay);
        }
        let (found, bound) = (endpoint.addr(), endpoint.bound_sockets());
        let is_asked_for =
            |own: &&SocketAddr| own.is_ipv6() == venue.address.is_some_and(|asked| asked.is_ipv6());
        let address = bound.iter().find(is_asked_for).copied();
        let mut addresses: Vec<_> = found.ip_addrs().copied().collect();
        if addresses.is_empty() {
            addresses.extend(address.into_iter().flat_map(tcp::places));
        }
        let invitation = Invitation {
            host: Key(*endpoint.id().as_bytes()),
            secret: venue.secret,
            relay: found.relay_urls().next().map(RelayUrl::to_string),
            addresses,
        };
        let relay = match (&venue.relay, &invitation.relay) {
            (Relay::Public, Some(chosen)) => Relay::Own(chosen.clone()),
            (relay, _) => relay.clone(),
        };
        Ok((
            Self(endpoint),
            Venue {
                address,
                relay,
                ..*venue
            },
            invitation,
        ))
    }

    /// Waits for a caller, and returns the rest of the handshake.
    pub async fn accept(&self) -> Option<impl Future<Output = Option<Link>> + use<>> {
        let incoming = self.0.accept().await?;
        Some(async move {
            let (write, read) = incoming.await.ok()?.accept_bi().await.ok()?;
            Some(Link::new(read, write, Role::Guest))
        })
    }

    /// A guest uses the host's relay, and no other.
    pub async fn towards(invitation: &Invitation, is_direct: bool) -> Result<Self, Fault> {
        let relay = hosts_relay(invitation, is_direct)?;
        let is_local = relay.is_none()
            && invitation
                .addresses
                .iter()
                .all(|place| place.ip().is_loopback());
        let address = invitation
            .addresses
            .first()
            .filter(|_| is_local)
            .map(|place| match place {
                SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST, 0).into(),
                SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST, 0).into(),
            });
        let relay = relay.map_or(RelayMode::Disabled, |url| RelayMode::custom([url]));
        builder(relay, address)
            .bind()
            .await
            .map(Self)
            .map_err(|error| cannot_bind(address, error))
    }

    pub async fn dial(&self, invitation: &Invitation, is_direct: bool) -> Result<Link, Fault> {
        let host =
            PublicKey::from_bytes(&invitation.host.0).map_err(|_| Fault::MangledInvitation)?;
        let relay = hosts_relay(invitation, is_direct)?;
        let direct = invitation.addresses.iter().copied().map(TransportAddr::Ip);
        let address = EndpointAddr::from_parts(host, direct.chain(relay.map(TransportAddr::Relay)));
        let call = async {
            self.0
                .connect(address, ALPN)
                .await
                .ok()?
                .open_bi()
                .await
                .ok()
        };
        let (write, read) = timeout(PATIENCE, call)
            .await
            .ok()
            .flatten()
            .ok_or(Fault::InviterUnreachable)?;
        Ok(Link::new(read, write, Role::Host))
    }

    pub async fn close(self) {
        self.0.close().await;
    }
}
