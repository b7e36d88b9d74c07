//! Finding games on the local network, by mDNS.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr, SocketAddrV6};
use std::time::Duration;

use mdns_sd::{IfKind, ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::protocol::parse_peer_name;
use super::{GameTerms, NetError, Route};
use crate::engine::StopFlag;
use crate::record::PlayerName;
use crate::rules::{Coded, Rule};

const SERVICE_TYPE: &str = "_wuzi._tcp.local.";
/// The environment variable that turns all this off.
const MDNS_ENV_VAR: &str = "WUZI_MDNS";
const MAX_GAMES: usize = 50;
const MAX_ADDRESSES: usize = 8;
/// In bytes. A TXT entry holds 255 with its key.
const MAX_TXT_VALUE: usize = 240;

/// The responder's thread, which says goodbye and ends when this is dropped.
struct MdnsDaemon(ServiceDaemon);

impl MdnsDaemon {
    fn new() -> Result<Self, NetError> {
        if cfg!(test) || std::env::var_os(MDNS_ENV_VAR).is_some_and(|value| value == "off") {
            return Err(NetError::Discovery(format!("{MDNS_ENV_VAR}=off")));
        }
        ServiceDaemon::new().map(Self).map_err(discovery_error)
    }
}

fn discovery_error(error: mdns_sd::Error) -> NetError {
    NetError::Discovery(error.to_string())
}

impl Drop for MdnsDaemon {
    fn drop(&mut self) {
        if let Ok(ended) = self.0.shutdown() {
            let _ = ended.recv_timeout(super::stream::CLOSE_TIMEOUT);
        }
    }
}

/// A game that is listed for as long as this lives.
pub(crate) struct MdnsAnnouncement {
    _daemon: MdnsDaemon,
}

impl MdnsAnnouncement {
    /// `None` unless others could come by this route. They can still type its address.
    pub fn new(route: &Route, terms: &GameTerms) -> Option<Self> {
        let address = announced_address(route)?;
        let (start, id) = (
            terms.decode().ok()?.0.start,
            format!("wuzi-{:08x}", fastrand::u32(..)),
        );
        let size = start
            .size()
            .map(|size| size.to_string())
            .unwrap_or_default();
        let name = &terms.name[..terms.name.floor_char_boundary(MAX_TXT_VALUE)];
        let properties = [
            ("name", name),
            ("rule", start.rule().code()),
            ("size", &size),
        ];
        let own: Vec<IpAddr> = Some(address.ip())
            .filter(|ip| !ip.is_unspecified())
            .into_iter()
            .collect();
        let info = ServiceInfo::new(
            SERVICE_TYPE,
            &id,
            &format!("{id}.local."),
            &own[..],
            address.port(),
            &properties[..],
        )
        .ok()?;
        let daemon = MdnsDaemon::new().ok()?;
        let mut unused = vec![IfKind::LoopbackV4, IfKind::LoopbackV6];
        unused.extend(address.is_ipv4().then_some(IfKind::IPv6));
        daemon.0.disable_interface(unused).ok()?;
        daemon
            .0
            .register(if own.is_empty() {
                info.enable_addr_auto()
            } else {
                info
            })
            .ok()?;
        Some(Self { _daemon: daemon })
    }
}

fn announced_address(route: &Route) -> Option<SocketAddr> {
    match *route {
        Route::Listen(address) => {
            address.filter(|address| !address.ip().to_canonical().is_loopback())
        }
        _ => None,
    }
}

/// A game that someone says they host. What it really is, their terms will tell.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NearbyGame {
    pub name: PlayerName,
    pub rule: Option<Rule>,
    pub size: Option<u8>,
    pub addresses: Vec<String>,
}

/// Looks for games until `stop` is raised, and reports the list whenever it changes.
pub(crate) fn discover_games(
    stop: &StopFlag,
    report: impl Fn(Vec<NearbyGame>),
) -> Result<(), NetError> {
    let daemon = MdnsDaemon::new()?;
    let events = daemon.0.browse(SERVICE_TYPE).map_err(discovery_error)?;
    let mut found = BTreeMap::new();
    while !stop.is_raised() && !events.is_disconnected() {
        match events.recv_timeout(Duration::from_millis(250)) {
            Ok(ServiceEvent::ServiceResolved(service)) if found.len() < MAX_GAMES => {
                found.extend(parse_service(&service).map(|game| (service.fullname.clone(), game)));
            }
            Ok(ServiceEvent::ServiceRemoved(_, id)) => drop(found.remove(&id)),
            _ => continue,
        }
        report(found.values().cloned().collect());
    }
    Ok(())
}

fn parse_service(service: &ResolvedService) -> Option<NearbyGame> {
    let place = |ip: &ScopedIp| match ip {
        ScopedIp::V6(ip) if ip.addr().is_unicast_link_local() => {
            SocketAddrV6::new(*ip.addr(), service.port, 0, ip.scope_id().index).into()
        }
        _ => SocketAddr::new(ip.to_ip_addr(), service.port),
    };
    let mut places: Vec<SocketAddr> = service.get_addresses().iter().map(place).collect();
    places.sort();
    let property = |key| service.get_property_val_str(key);
    Some(NearbyGame {
        name: parse_peer_name(property("name")?).ok()?,
        rule: property("rule").and_then(Rule::from_code),
        size: property("size").and_then(|size| size.parse().ok()),
        addresses: places
            .iter()
            .take(MAX_ADDRESSES)
            .map(ToString::to_string)
            .collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_on_a_loopback_address_is_not_announced() {
        let is_announced =
            |text: &str| announced_address(&Route::Listen(text.parse().ok())).is_some();
        assert!(
            ["0.0.0.0:1", "[::]:1", "192.0.2.1:1"]
                .into_iter()
                .all(is_announced)
        );
        assert!(
            ![
                "127.0.0.1:1",
                "127.8.8.8:1",
                "[::1]:1",
                "[::ffff:127.0.0.1]:1"
            ]
            .into_iter()
            .any(is_announced)
        );
    }
}
