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

/// Also returns the bound address, with its actual port.
pub(super) fn listen(address: Option<SocketAddr>) -> Result<(TcpListener, SocketAddr), NetError> {
    let attempt = |address| bind(address).map_err(|error| to_listen_error(address, &error));
    let on_any_ip = |port| {
        attempt((Ipv6Addr::UNSPECIFIED, port).into())
            .or_else(|_| attempt((Ipv4Addr::UNSPECIFIED, port).into()))
    };
    match address {
        Some(address) => attempt(address),
        None => on_any_ip(DEFAULT_PORT).or_else(|_| on_any_ip(0)),
    }
}

pub(super) fn to_listen_error(address: SocketAddr, error: &io::Error) -> NetError {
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
                let ip = from.ip().to_canonical();
                return (into_message_stream(stream, Role::Guest), ip);
            }
            // Usually a temporary lack of file descriptors or memory.
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    }
}

/// Tries all of a host's addresses at once.
pub(super) async fn dial(addresses: &[String]) -> Result<MessageStream, NetError> {
    let shown = addresses.first().cloned().unwrap_or_default();
    let mut attempts = JoinSet::new();
    for address in addresses {
        let found = timeout(CONNECT_TIMEOUT, lookup_host(address)).await;
        let Ok(Ok(found)) = found else { continue };
        for candidate in found {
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
            // A socket that dials a free local port can connect to itself.
            Ok(Ok(Ok(stream))) if stream.local_addr().ok() != stream.peer_addr().ok() => {
                return Ok(into_message_stream(stream, Role::Host));
            }
            Ok(Ok(Err(error))) if error.kind() == ErrorKind::ConnectionRefused => {
                failure = NetError::ConnectionRefused
            }
            _ => {}
        }
    }
    Err(failure(shown))
}

fn into_message_stream(stream: TcpStream, peer: Role) -> MessageStream {
    // If this fails, Nagle's algorithm only delays a move slightly.
    let _ = stream.set_nodelay(true);
    let (read, write) = stream.into_split();
    MessageStream::new(read, write, peer)
}
