//! Connections on a local network, over IPv4 and IPv6.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, TcpStream, lookup_host};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::route::DEFAULT_PORT;
use super::stream::MessageStream;
use super::{NetError, Role};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

/// Returns the address too, with the port that it got.
pub(super) fn listen(address: Option<SocketAddr>) -> Result<(TcpListener, SocketAddr), NetError> {
    let everywhere = |port| {
        [
            (Ipv6Addr::UNSPECIFIED, port).into(),
            (Ipv4Addr::UNSPECIFIED, port).into(),
        ]
    };
    let choices: Vec<SocketAddr> = address.map_or_else(
        || [DEFAULT_PORT, 0].map(everywhere).concat(),
        |one| vec![one],
    );
    let attempt = |address| bind(address).map_err(|error| listen_error(address, &error));
    choices[1..]
        .iter()
        .fold(attempt(choices[0]), |bound, &next| {
            bound.or_else(|_| attempt(next))
        })
}

pub(super) fn listen_error(address: SocketAddr, error: &io::Error) -> NetError {
    match error.kind() {
        ErrorKind::AddrInUse => NetError::PortInUse(address.port()),
        _ => NetError::CannotListen(address.to_string(), error.to_string()),
    }
}

fn bind(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // A restarted host needs its port at once. On Windows this flag would share a port in use.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(128)?;
    let listener = TcpListener::from_std(socket.into())?;
    let address = listener.local_addr()?;
    Ok((listener, address))
}

pub(super) async fn accept(listener: &TcpListener) -> (MessageStream, IpAddr) {
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                return (
                    message_stream(stream, Role::Guest),
                    from.ip().to_canonical(),
                );
            }
            // The system is out of something, for the moment.
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    }
}

/// What a guest could type to reach this address, the likeliest first.
pub(super) fn reachable_addresses(address: SocketAddr) -> Vec<SocketAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces
        .filter(|own| address.ip().is_unspecified() && !own.is_loopback() && !own.is_link_local());
    let mut addresses: Vec<_> = usable
        .map(|own| SocketAddr::new(own.ip(), address.port()))
        .collect();
    addresses.retain(|candidate| candidate.is_ipv4() || address.is_ipv6());
    addresses.sort_by_key(SocketAddr::is_ipv6);
    if addresses.is_empty() {
        let own = if address.ip().is_unspecified() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            address.ip()
        };
        addresses.push(SocketAddr::new(own, address.port()));
    }
    addresses
}

/// Tries all of a host's addresses at once.
pub(super) async fn dial(addresses: &[String]) -> Result<MessageStream, NetError> {
    let shown = addresses.first().cloned().unwrap_or_default();
    let mut attempts = JoinSet::new();
    for address in addresses {
        let found = timeout(CONNECT_TIMEOUT, lookup_host(address))
            .await
            .ok()
            .and_then(Result::ok);
        for candidate in found.into_iter().flatten() {
            attempts.spawn(timeout(CONNECT_TIMEOUT, TcpStream::connect(candidate)));
        }
    }
    let mut failure: fn(String) -> NetError = if attempts.is_empty() {
        NetError::UnknownHost
    } else {
        NetError::Unreachable
    };
    while let Some(attempt) = attempts.join_next().await {
        match attempt {
            // A call to a free port of one's own can be answered by itself.
            Ok(Ok(Ok(stream))) if stream.local_addr().ok() != stream.peer_addr().ok() => {
                return Ok(message_stream(stream, Role::Host));
            }
            Ok(Ok(Err(error))) if error.kind() == ErrorKind::ConnectionRefused => {
                failure = NetError::ConnectionRefused
            }
            _ => {}
        }
    }
    Err(failure(shown))
}

fn message_stream(stream: TcpStream, peer: Role) -> MessageStream {
    // At worst a move waits a moment for company.
    let _ = stream.set_nodelay(true);
    let (read, write) = stream.into_split();
    MessageStream::new(read, write, peer)
}
