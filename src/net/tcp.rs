//! Connections on a local network, over IPv4 and IPv6.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, TcpStream, lookup_host};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::link::Link;
use super::route::USUAL_PORT;
use super::{Fault, Role};

const PATIENCE: Duration = Duration::from_secs(5);

/// Returns the address too, with the port that it got.
pub(super) fn listen(address: Option<SocketAddr>) -> Result<(TcpListener, SocketAddr), Fault> {
    let everywhere = |port| {
        [
            (Ipv6Addr::UNSPECIFIED, port).into(),
            (Ipv4Addr::UNSPECIFIED, port).into(),
        ]
    };
    let choices: Vec<SocketAddr> =
        address.map_or_else(|| [USUAL_PORT, 0].map(everywhere).concat(), |one| vec![one]);
    let attempt = |address| bind(address).map_err(|error| cannot_listen(address, &error));
    choices[1..]
        .iter()
        .fold(attempt(choices[0]), |bound, &next| {
            bound.or_else(|_| attempt(next))
        })
}

pub(super) fn cannot_listen(address: SocketAddr, error: &io::Error) -> Fault {
    match error.kind() {
        ErrorKind::AddrInUse => Fault::PortInUse(address.port()),
        _ => Fault::CannotListen(address.to_string(), error.to_string()),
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

pub(super) async fn accept(listener: &TcpListener) -> (Link, IpAddr) {
    loop {
        match listener.accept().await {
            Ok((stream, from)) => return (link(stream, Role::Guest), from.ip().to_canonical()),
            // The system is out of something, for the moment.
            Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
        }
    }
}

/// What a guest could type to reach this address, the likeliest first.
pub(super) fn places(address: SocketAddr) -> Vec<SocketAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = interfaces
        .filter(|own| address.ip().is_unspecified() && !own.is_loopback() && !own.is_link_local());
    let mut places: Vec<_> = usable
        .map(|own| SocketAddr::new(own.ip(), address.port()))
        .collect();
    places.retain(|place| place.is_ipv4() || address.is_ipv6());
    places.sort_by_key(SocketAddr::is_ipv6);
    if places.is_empty() {
        let own = if address.ip().is_unspecified() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            address.ip()
        };
        places.push(SocketAddr::new(own, address.port()));
    }
    places
}

/// Tries all of a host's addresses at once.
pub(super) async fn dial(addresses: &[String]) -> Result<Link, Fault> {
    let shown = addresses.first().cloned().unwrap_or_default();
    let mut calls = JoinSet::new();
    for address in addresses {
        let found = timeout(PATIENCE, lookup_host(address))
            .await
            .ok()
            .and_then(Result::ok);
        for place in found.into_iter().flatten() {
            calls.spawn(timeout(PATIENCE, TcpStream::connect(place)));
        }
    }
    let mut fault: fn(String) -> Fault = if calls.is_empty() {
        Fault::UnknownHost
    } else {
        Fault::Unreachable
    };
    while let Some(call) = calls.join_next().await {
        match call {
            // A call to a free port of one's own can be answered by itself.
            Ok(Ok(Ok(stream))) if stream.local_addr().ok() != stream.peer_addr().ok() => {
                return Ok(link(stream, Role::Host));
            }
            Ok(Ok(Err(error))) if error.kind() == ErrorKind::ConnectionRefused => {
                fault = Fault::NobodyThere
            }
            _ => {}
        }
    }
    Err(fault(shown))
}

fn link(stream: TcpStream, peer: Role) -> Link {
    // At worst a move waits a moment for company.
    let _ = stream.set_nodelay(true);
    let (read, write) = stream.into_split();
    Link::new(read, write, peer)
}
