//! Finding games on the local network, by mDNS.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr, SocketAddrV6};
use std::time::Duration;

use mdns_sd::{IfKind, ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::protocol::name;
use super::{Fault, Route, Terms};
use crate::engine::Stop;
use crate::record::Name;
use crate::rules::{Coded, Rule};

const SERVICE: &str = "_wuzi._tcp.local.";
/// The environment variable that turns all this off.
const SWITCH: &str = "WUZI_MDNS";
const MOST_NEIGHBOURS: usize = 50;
const MOST_ADDRESSES: usize = 8;
/// In bytes. A TXT entry holds 255 with its key.
const LONGEST_VALUE: usize = 240;

/// The responder's thread, which says goodbye and ends when this is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn new() -> Result<Self, Fault> {
        if cfg!(test) || std::env::var_os(SWITCH).is_some_and(|value| value == "off") {
            return Err(Fault::CannotLookAround(format!("{SWITCH}=off")));
        }
        ServiceDaemon::new().map(Self).map_err(blind)
    }
}

fn blind(error: mdns_sd::Error) -> Fault {
    Fault::CannotLookAround(error.to_string())
}

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Ok(ended) = self.0.shutdown() {
            let _ = ended.recv_timeout(super::link::FAREWELL);
        }
    }
}

/// A game that is listed for as long as this lives.
pub(crate) struct Announcement {
    _daemon: Daemon,
}

impl Announcement {
    /// `None` unless others could come by this route. They can still type its address.
    pub fn new(route: &Route, terms: &Terms) -> Option<Self> {
        let address = announced(route)?;
        let (start, id) = (
            terms.read().ok()?.0.start,
            format!("wuzi-{:08x}", fastrand::u32(..)),
        );
        let size = start
            .size()
            .map(|size| size.to_string())
            .unwrap_or_default();
        let name = &terms.name[..terms.name.floor_char_boundary(LONGEST_VALUE)];
        let facts = [
            ("name", name),
            ("rule", start.rule().code()),
            ("size", &size),
        ];
        let own: Vec<IpAddr> = Some(address.ip())
            .filter(|ip| !ip.is_unspecified())
            .into_iter()
            .collect();
        let info = ServiceInfo::new(
            SERVICE,
            &id,
            &format!("{id}.local."),
            &own[..],
            address.port(),
            &facts[..],
        )
        .ok()?;
        let daemon = Daemon::new().ok()?;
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

fn announced(route: &Route) -> Option<SocketAddr> {
    match *route {
        Route::Listen(address) => {
            address.filter(|address| !address.ip().to_canonical().is_loopback())
        }
        _ => None,
    }
}

/// A game that someone says they host. What it really is, their terms will tell.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Neighbour {
    pub name: Name,
    pub rule: Option<Rule>,
    pub size: Option<u8>,
    pub addresses: Vec<String>,
}

/// Looks for games until `stop` is raised, and reports the list whenever it changes.
pub(crate) fn browse(stop: &Stop, report: impl Fn(Vec<Neighbour>)) -> Result<(), Fault> {
    let daemon = Daemon::new()?;
    let events = daemon.0.browse(SERVICE).map_err(blind)?;
    let mut found = BTreeMap::new();
    while !stop.is_raised() && !events.is_disconnected() {
        match events.recv_timeout(Duration::from_millis(250)) {
            Ok(ServiceEvent::ServiceResolved(service)) if found.len() < MOST_NEIGHBOURS => {
                found.extend(neighbour(&service).map(|game| (service.fullname.clone(), game)));
            }
            Ok(ServiceEvent::ServiceRemoved(_, id)) => drop(found.remove(&id)),
            _ => continue,
        }
        report(found.values().cloned().collect());
    }
    Ok(())
}

fn neighbour(service: &ResolvedService) -> Option<Neighbour> {
    let place = |ip: &ScopedIp| match ip {
        ScopedIp::V6(ip) if ip.addr().is_unicast_link_local() => {
            SocketAddrV6::new(*ip.addr(), service.port, 0, ip.scope_id().index).into()
        }
        _ => SocketAddr::new(ip.to_ip_addr(), service.port),
    };
    let mut places: Vec<SocketAddr> = service.get_addresses().iter().map(place).collect();
    places.sort();
    let fact = |key| service.get_property_val_str(key);
    Some(Neighbour {
        name: name(fact("name")?).ok()?,
        rule: fact("rule").and_then(Rule::from_code),
        size: fact("size").and_then(|size| size.parse().ok()),
        addresses: places
            .iter()
            .take(MOST_ADDRESSES)
            .map(ToString::to_string)
            .collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_on_a_loopback_address_is_not_announced() {
        let is_announced = |text: &str| announced(&Route::Listen(text.parse().ok())).is_some();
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
