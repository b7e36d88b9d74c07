//! The HTTP proxy through which a relay is reached.
//!
//! iroh's own `proxy_from_env` ignores `NO_PROXY`, the relay's scheme and the system's settings.

use data_encoding::BASE64;
use hyper_util::client::proxy::matcher::Matcher;
use iroh::RelayUrl;

/// The URL of the proxy that the environment names, or else the settings of Windows or macOS.
pub(super) fn system_proxy(relay: &RelayUrl) -> Option<RelayUrl> {
    proxy_for(relay, &Matcher::from_system())
}

fn proxy_for(relay: &RelayUrl, settings: &Matcher) -> Option<RelayUrl> {
    let proxy = settings.intercept(&relay.as_str().parse().ok()?)?;
    let mut url = (*proxy.uri().to_string().parse::<RelayUrl>().ok()?).clone();
    // iroh does not speak SOCKS.
    if !["http", "https"].contains(&url.scheme()) {
        return None;
    }
    // The matcher has turned the login into a header, and iroh wants it in the URL.
    if let Some(header) = proxy.basic_auth() {
        let login = BASE64.decode(header.as_bytes().strip_prefix(b"Basic ")?);
        let login = String::from_utf8(login.ok()?).ok()?.replace('%', "%25");
        let (user, password) = login.split_once(':')?;
        url.set_username(user).ok()?;
        url.set_password(Some(password)).ok()?;
    }
    Some(url.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_proxy_depends_on_the_relays_scheme_and_host_and_keeps_its_login() {
        let chosen = |relay: &str, settings: &Matcher| {
            proxy_for(&relay.parse().unwrap(), settings).map(|url| url.to_string())
        };
        let secure = "http://lin:a%40%25@secure.test:8080/";
        let settings = Matcher::builder().http("plain.test:3128").https(secure);
        let settings = settings.no("office.test,10.0.0.0/8").build();
        for (relay, proxy) in [
            ("http://relay.test:3340", Some("http://plain.test:3128/")),
            ("https://relay.test", Some(secure)),
            ("https://relay.office.test", None),
            ("http://10.1.2.3:3340", None),
        ] {
            assert_eq!(chosen(relay, &settings).as_deref(), proxy, "{relay}");
        }
        let socks = Matcher::builder().all("socks5://socks.test:1080").build();
        assert_eq!(chosen("https://relay.test", &socks), None);
    }
}
