//! Which of this computer's addresses a guest is likeliest to reach.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the names of adapters for containers, virtual machines and VPNs begin, in lower case.
const VIRTUAL_PREFIXES: &str = "anpi awdl br- bridge cali cni docker dummy feth flannel incus llw \
    lxc lxd podman tap tun utun vboxnet veth virbr vmenet vmnet vnet wg zt";
/// The same for Windows, where a name is a phrase.
const VIRTUAL_WORDS: &str =
    "hamachi hyper-v loopback tailscale virtual vmware vpn wireguard zerotier";
const PHYSICAL_PREFIXES: &str = "en eth wi-fi wl 以太网";

struct Adapter {
    name: String,
    ip: IpAddr,
    is_up: bool,
    is_point_to_point: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum AdapterKind {
    Physical,
    Unknown,
    Virtual,
}

impl Adapter {
    /// A guess, since the systems have no common way to say.
    fn kind(&self) -> AdapterKind {
        let name = self.name.to_lowercase();
        let has_prefix = |list: &str| list.split(' ').any(|prefix| name.starts_with(prefix));
        let has_word = VIRTUAL_WORDS.split(' ').any(|word| name.contains(word));
        // Proxies that capture all traffic use 198.18.0.0/15.
        let is_proxy =
            matches!(self.ip, IpAddr::V4(ip) if matches!(ip.octets(), [198, 18 | 19, ..]));
        if self.is_point_to_point || is_proxy || has_word || has_prefix(VIRTUAL_PREFIXES) {
            AdapterKind::Virtual
        } else if has_prefix(PHYSICAL_PREFIXES) {
            AdapterKind::Physical
        } else {
            AdapterKind::Unknown
        }
    }

    /// Such an address is usually on a network that this computer provides itself.
    fn has_gateway_address(&self) -> bool {
        matches!(self.ip, IpAddr::V4(ip) if ip.octets()[3] == 1)
    }
}

/// What a guest could type to reach this address, the likeliest first.
pub(super) fn reachable_addresses(address: SocketAddr) -> Vec<SocketAddr> {
    if !address.ip().is_unspecified() {
        return vec![SocketAddr::new(address.ip(), address.port())];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let adapters = interfaces
        .filter(|own| !own.is_loopback() && !own.is_link_local())
        .filter(|own| own.ip().is_ipv4() || address.is_ipv6())
        .map(|own| Adapter {
            ip: own.ip(),
            is_up: own.is_oper_up(),
            is_point_to_point: own.is_p2p(),
            name: own.name,
        });
    let with_port = |ip| SocketAddr::new(ip, address.port());
    let ips = likeliest_first(adapters.collect());
    ips.into_iter().map(with_port).collect()
}

fn likeliest_first(mut adapters: Vec<Adapter>) -> Vec<IpAddr> {
    adapters.retain(|adapter| adapter.is_up);
    if adapters.is_empty() {
        return vec![Ipv4Addr::LOCALHOST.into()];
    }
    adapters.sort_by_key(|adapter| {
        let kind = adapter.kind();
        let is_virtual = kind == AdapterKind::Virtual;
        (
            is_virtual,
            adapter.ip.is_ipv6(),
            adapter.has_gateway_address(),
            kind,
        )
    });
    adapters.iter().map(|adapter| adapter.ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each line is a name and an address, and then `down` or `p2p` if that applies.
    fn ranked(lines: &[&str]) -> String {
        let adapter = |line: &&str| {
            let words = Vec::from_iter(line.split(", "));
            Adapter {
                name: words[0].into(),
                ip: words[1].parse().unwrap(),
                is_up: !words.contains(&"down"),
                is_point_to_point: words.contains(&"p2p"),
            }
        };
        let ips = likeliest_first(lines.iter().map(adapter).collect());
        Vec::from_iter(ips.iter().map(ToString::to_string)).join(" ")
    }

    #[test]
    fn a_live_physical_adapter_comes_first_and_a_dead_one_is_left_out() {
        let linux = [
            "docker0, 172.17.0.1",
            "enp3s0, 192.168.0.9, down",
            "office, 10.8.0.6, p2p",
            "lab, 10.1.0.2",
            "wlp2s0, 2001:db8::5",
            "wlp2s0, 192.168.1.5",
        ];
        let order = "192.168.1.5 10.1.0.2 2001:db8::5 10.8.0.6 172.17.0.1";
        assert_eq!(ranked(&linux), order);
        let windows = [
            "vEthernet (WSL), 172.20.0.7",
            "Meta, 198.18.0.2",
            "Ethernet 2, 192.168.56.1",
            "WLAN, 192.168.1.5",
        ];
        let order = "192.168.1.5 192.168.56.1 172.20.0.7 198.18.0.2";
        assert_eq!(ranked(&windows), order);
        assert_eq!(ranked(&["eth0, 192.168.0.9, down"]), "127.0.0.1");
    }
}
