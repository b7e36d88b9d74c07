//! Connections by invitation, through iroh: encrypted, direct where NATs allow, and else relayed.
//!
//! The invitation holds the host's addresses, so nothing is published. Only relays are contacted,
//! and the system's own DNS server and proxy on the way to them.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{BindError, Builder, QuicTransportConfig, presets};
use iroh::{
    Endpoint, EndpointAddr, NetReportConfig, PublicKey, RelayMode, RelayUrl, SecretKey,
    TransportAddr,
};
use tokio::time::timeout;

use super::adapters::reachable_addresses;
use super::invitation::Invitation;
use super::proxy::system_proxy;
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
    // By default iroh falls back to the DNS servers of Cloudflare, Google and Quad9.
    let resolver = DnsResolver::builder()
        .with_system_defaults()
        .disable_fallback();
    // That check is a plain HTTP request to port 80, where a relay need not be the one to listen.
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let relays: Vec<_> = relay.relay_map().urls();
    let mut builder = Endpoint::builder(presets::Minimal)
        .relay_mode(relay)
        .dns_resolver(resolver.build())
        .net_report_config(probes)
        .transport_config(limits.build());
    if let Some(proxy) = relays.first().and_then(system_proxy) {
        builder = builder.proxy_url(proxy.into());
    }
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

/// A relay that cannot be used still leaves the direct addresses.
fn relay_of(invitation: &Invitation) -> Option<RelayUrl> {
    invitation.relay.as_ref()?.parse().ok()
}

fn is_on_loopback(relay: &RelayUrl) -> bool {
    let host = relay
        .host_str()
        .unwrap_or_default()
        .trim_matches(['[', ']']);
    host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

fn is_private(address: &SocketAddr) -> bool {
    match address.ip() {
        IpAddr::V4(ip) => ip.is_private(),
        IpAddr::V6(ip) => ip.is_unique_local(),
    }
}

fn from_bind_error(address: Option<SocketAddr>, error: BindError) -> NetError {
    let address = address.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into());
    match error {
        BindError::Sockets { source, .. } => tcp::to_listen_error(address, &source),
        other => NetError::CannotListen(address.to_string(), other.to_string()),
    }
}

impl IrohEndpoint {
    /// Binds, and pins `config` to the address that it got, so that the invitation stays valid
    /// after a restart.
    pub async fn for_host(config: &mut InviteConfig) -> Result<Self, NetError> {
        let relay = match &config.relay {
            Relay::Public => RelayMode::Default,
            Relay::None => RelayMode::Disabled,
            Relay::Custom(url) => RelayMode::custom([parse_relay_url(url)?]),
        };
        let builder = endpoint_builder(relay, config.address)
            .secret_key(SecretKey::from_bytes(&config.private_key.0));
        let endpoint = builder.alpns(vec![ALPN.into()]).bind().await;
        let endpoint = endpoint.map_err(|error| from_bind_error(config.address, error))?;
        let wants_ipv6 = config.address.is_some_and(|address| address.is_ipv6());
        let mut bound = endpoint.bound_sockets().into_iter();
        config.address = bound.find(|own| own.is_ipv6() == wants_ipv6);
        Ok(Self(endpoint))
    }

    /// Never returns if there is no relay.
    pub async fn wait_for_relay(&self) {
        self.0.online().await;
    }

    /// With the addresses that are known by now. Pins `config` to the public relay that was chosen.
    pub fn invitation(&self, config: &mut InviteConfig) -> Invitation {
        let found = self.0.addr();
        if let (Relay::Public, Some(chosen)) = (&config.relay, found.relay_urls().next()) {
            config.relay = Relay::Custom(chosen.to_string());
        }
        let local = config.address.map(reachable_addresses).unwrap_or_default();
        let mut addresses: Vec<_> = found.ip_addrs().copied().collect();
        if addresses.is_empty() {
            addresses.extend(local.first());
        }
        // An invitation holds only a few, and virtual adapters must not crowd out the real one.
        addresses.sort_by_key(|address| (local.first() != Some(address), is_private(address)));
        Invitation {
            host_key: Token(*self.0.id().as_bytes()),
            secret: config.secret,
            relay: match &config.relay {
                Relay::Custom(url) => parse_relay_url(url).ok().map(|url| url.to_string()),
                Relay::Public | Relay::None => None,
            },
            addresses,
        }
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
        let relay = relay_of(invitation);
        let addresses = &invitation.addresses;
        let is_local = relay.as_ref().is_none_or(is_on_loopback)
            && addresses.iter().all(|host| host.ip().is_loopback());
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
        let relay = relay_of(invitation).map(TransportAddr::Relay);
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
