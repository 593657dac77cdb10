//! Keeps other sites from driving the server.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, header};

use crate::syntax::{Refusal, refuse};

pub(super) fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// The address that the browser asked for, if the request may be served.
///
/// A site can point a name of its own at this computer, but not an address: so only addresses and `localhost`
/// are served. And a browser names the site that sends a request, which must be this one.
pub(super) fn admit(headers: &HeaderMap, is_lan: bool) -> Result<String, Refusal> {
    let host = text(headers, header::HOST).unwrap_or_default();
    let is_ours = host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        !host.contains('@')
            && (name.eq_ignore_ascii_case("localhost")
                || name.parse::<IpAddr>().is_ok_and(|ip| is_lan || ip.is_loopback()))
    });
    if !is_ours {
        return Err(refuse!(
            forbidden,
            "ce serveur ne répond qu'à son adresse, pas à ce nom.",
            "this server answers only to its address, not to that name."
        ));
    }
    let origin = format!("http://{host}");
    if text(headers, header::ORIGIN).is_some_and(|sender| sender != origin) {
        return Err(refuse!(
            forbidden,
            "ce serveur ne répond pas à un autre site.",
            "this server does not answer another site."
        ));
    }
    Ok(origin + "/")
}
