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
use super::route::InviteConfig;
use super::stream::MessageStream;
use super::{NetError, Relay, Role, Token, tcp};

const ALPN: &[u8] = b"wuzi";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// The most bytes that a peer can make us hold unread.
const RECEIVE_WINDOW: u32 = 128 << 10;

#[derive(Clone)]
pub(super) struct IrohEndpoint(Endpoint);

fn endpoint_builder(relay: RelayMode, address: Option<SocketAddr>) -> Builder {
    let limits = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_receive_buffer_size(None)
        .receive_window(RECEIVE_WINDOW.into());
    let builder = Endpoint::builder(presets::Minimal).relay_mode(relay);
    let mut builder = builder.transport_config(limits.build());
    let Some(address) = address else {
        return builder;
    };
    // With a wildcard address, the other IP family keeps its default socket.
    if !address.ip().is_unspecified() {
        builder = builder.clear_ip_transports();
    }
    builder.bind_addr(address).expect("it is a valid address")
}

fn parse_relay_url(url: &str) -> Result<RelayUrl, NetError> {
    url.parse().map_err(|_| NetError::BadRelay(url.into()))
}

fn from_bind_error(address: Option<SocketAddr>, error: BindError) -> NetError {
    let address = address.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into());
    match error {
        BindError::Sockets { source, .. } => tcp::to_listen_error(address, &source),
        other => NetError::CannotListen(address.to_string(), other.to_string()),
    }
}

impl IrohEndpoint {
    /// Binds, and pins `config` to the address and relay that it got, so that the invitation stays
    /// valid after a restart.
    pub async fn for_host(config: &mut InviteConfig) -> Result<(Self, Invitation), NetError> {
        let relay = match &config.relay {
            Relay::Public => RelayMode::Default,
            Relay::None => RelayMode::Disabled,
            Relay::Custom(url) => RelayMode::custom([parse_relay_url(url)?]),
        };
        let builder = endpoint_builder(relay, config.address)
            .secret_key(SecretKey::from_bytes(&config.private_key.0));
        let endpoint = builder.alpns(vec![ALPN.into()]).bind().await;
        let endpoint = endpoint.map_err(|error| from_bind_error(config.address, error))?;
        if config.relay != Relay::None {
            let online = timeout(CONNECT_TIMEOUT, endpoint.online()).await;
            online.map_err(|_| NetError::RelayUnreachable)?;
        }
        let (found, bound) = (endpoint.addr(), endpoint.bound_sockets());
        let wants_ipv6 = config.address.is_some_and(|address| address.is_ipv6());
        let address = bound.into_iter().find(|own| own.is_ipv6() == wants_ipv6);
        let mut addresses: Vec<_> = found.ip_addrs().copied().collect();
        if addresses.is_empty() {
            addresses.extend(address.into_iter().flat_map(tcp::reachable_addresses));
        }
        let invitation = Invitation {
            host_key: Token(*endpoint.id().as_bytes()),
            secret: config.secret,
            relay: found.relay_urls().next().map(RelayUrl::to_string),
            addresses,
        };
        config.address = address;
        if let (Relay::Public, Some(chosen)) = (&config.relay, &invitation.relay) {
            config.relay = Relay::Custom(chosen.clone());
        }
        Ok((Self(endpoint), invitation))
    }

    /// Waits for an incoming connection, and returns the future that completes it.
    pub async fn accept(&self) -> Option<impl Future<Output = Option<MessageStream>> + use<>> {
        let incoming = self.0.accept().await?;
        Some(async move {
            let (write, read) = incoming.await.ok()?.accept_bi().await.ok()?;
            Some(MessageStream::new(read, write, Role::Guest))
        })
    }

    /// A guest uses the host's relay, and no other.
    pub async fn for_guest(invitation: &Invitation) -> Result<Self, NetError> {
        let relay = invitation.relay.as_deref().map(parse_relay_url);
        let relay = relay.transpose()?;
        let addresses = &invitation.addresses;
        let is_local = relay.is_none() && addresses.iter().all(|host| host.ip().is_loopback());
        let address = match addresses.first().filter(|_| is_local) {
            Some(SocketAddr::V4(_)) => Some((Ipv4Addr::LOCALHOST, 0).into()),
            Some(SocketAddr::V6(_)) => Some((Ipv6Addr::LOCALHOST, 0).into()),
            None => None,
        };
        let relay = relay.map_or(RelayMode::Disabled, |url| RelayMode::custom([url]));
        let bound = endpoint_builder(relay, address).bind().await;
        bound
            .map(Self)
            .map_err(|error| from_bind_error(address, error))
    }

    pub async fn dial(&self, invitation: &Invitation) -> Result<MessageStream, NetError> {
        let host =
            PublicKey::from_bytes(&invitation.host_key.0).map_err(|_| NetError::BadInvitation)?;
        let relay = invitation.relay.as_deref().map(parse_relay_url);
        let relay = relay.transpose()?.map(TransportAddr::Relay);
        let direct = invitation.addresses.iter().copied().map(TransportAddr::Ip);
        let address = EndpointAddr::from_parts(host, direct.chain(relay));
        let connect = async {
            let connection = self.0.connect(address, ALPN).await.ok()?;
            connection.open_bi().await.ok()
        };
        match timeout(CONNECT_TIMEOUT, connect).await {
            Ok(Some((write, read))) => Ok(MessageStream::new(read, write, Role::Host)),
            _ => Err(NetError::InviterUnreachable),
        }
    }

    pub async fn close(self) {
        self.0.close().await;
    }
}
