//! Finding games on the local network, by mDNS.

use std::collections::BTreeMap;
use std::net::{SocketAddr, SocketAddrV6};
use std::time::Duration;

use mdns_sd::{IfKind, ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::protocol::parse_peer_name;
use super::{ConnectionMethod, GameTerms, NetError};
use crate::engine::StopFlag;
use crate::record::PlayerName;
use crate::rules::{Coded, Rule};

const SERVICE_TYPE: &str = "_wuzi._tcp.local.";
/// The environment variable that turns mDNS off.
const MDNS_ENV_VAR: &str = "WUZI_MDNS";
const MAX_GAMES: usize = 50;
const MAX_ADDRESSES: usize = 8;
/// In bytes. A TXT entry holds 255 with its key.
const MAX_TXT_VALUE: usize = 240;

/// The responder's thread. Dropping it withdraws its announcements and ends it.
struct MdnsDaemon(ServiceDaemon);

impl MdnsDaemon {
    fn new() -> Result<Self, NetError> {
        if cfg!(test) || std::env::var_os(MDNS_ENV_VAR).is_some_and(|value| value == "off") {
            return Err(NetError::Discovery(format!("{MDNS_ENV_VAR}=off")));
        }
        ServiceDaemon::new().map(Self).map_err(from_mdns_error)
    }
}

fn from_mdns_error(error: mdns_sd::Error) -> NetError {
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
    /// `None` if the route is not open to the local network, or if mDNS fails. A guest can still
    /// type the address.
    pub fn new(route: &ConnectionMethod, terms: &GameTerms) -> Option<Self> {
        let address = announced_address(route)?;
        let start = terms.to_record_and_host_color().ok()?.0.start;
        let (rule, size) = (start.rule().code(), start.size());
        let size = size.map_or_else(String::new, |size| size.to_string());
        let name = &terms.name[..terms.name.floor_char_boundary(MAX_TXT_VALUE)];
        let txt = [("name", name), ("rule", rule), ("size", &size)];
        let id = format!("wuzi-{:08x}", fastrand::u32(..));
        let host = format!("{id}.local.");
        let ips = Vec::from_iter(Some(address.ip()).filter(|ip| !ip.is_unspecified()));
        let mut info =
            ServiceInfo::new(SERVICE_TYPE, &id, &host, &ips[..], address.port(), &txt[..]).ok()?;
        if ips.is_empty() {
            info = info.enable_addr_auto();
        }
        let daemon = MdnsDaemon::new().ok()?;
        let mut unused = vec![IfKind::LoopbackV4, IfKind::LoopbackV6];
        unused.extend(address.is_ipv4().then_some(IfKind::IPv6));
        daemon.0.disable_interface(unused).ok()?;
        daemon.0.register(info).ok()?;
        Some(Self { _daemon: daemon })
    }
}

fn announced_address(route: &ConnectionMethod) -> Option<SocketAddr> {
    match *route {
        ConnectionMethod::Listen(Some(address)) if !address.ip().to_canonical().is_loopback() => {
            Some(address)
        }
        _ => None,
    }
}

/// An announced game. The details are unverified: only the host's terms count.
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
    let events = daemon.0.browse(SERVICE_TYPE).map_err(from_mdns_error)?;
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
    let with_port = |ip: &ScopedIp| match ip {
        ScopedIp::V6(ip) if ip.addr().is_unicast_link_local() => {
            SocketAddrV6::new(*ip.addr(), service.port, 0, ip.scope_id().index).into()
        }
        _ => SocketAddr::new(ip.to_ip_addr(), service.port),
    };
    let mut addresses: Vec<_> = service.get_addresses().iter().map(with_port).collect();
    addresses.sort();
    addresses.truncate(MAX_ADDRESSES);
    let property = |key| service.get_property_val_str(key);
    Some(NearbyGame {
        name: parse_peer_name(property("name")?).ok()?,
        rule: property("rule").and_then(Rule::from_code),
        size: property("size").and_then(|size| size.parse().ok()),
        addresses: addresses.iter().map(ToString::to_string).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_on_a_loopback_address_is_not_announced() {
        let announced =
            |ip| announced_address(&ConnectionMethod::Listen(format!("{ip}:1").parse().ok()));
        for ip in ["0.0.0.0", "[::]", "192.0.2.1"] {
            assert!(announced(ip).is_some(), "{ip}");
        }
        for ip in ["127.0.0.1", "127.8.8.8", "[::1]", "[::ffff:127.0.0.1]"] {
            assert_eq!(announced(ip), None);
        }
    }
}
