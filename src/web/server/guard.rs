//! Keeps other sites from driving the server.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, Uri, header};

use crate::syntax::{Result, refuse};
use crate::text::is_local;

pub(super) fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Where the server may be reached.
pub(crate) struct Addresses {
    pub is_lan: bool,
    /// Its address on the local network.
    pub lan: Option<String>,
    /// `--url`: its address behind a proxy or a tunnel.
    pub public: Option<Uri>,
}

impl Addresses {
    /// The address that the browser asked for, if the request may be served.
    ///
    /// A site can point a name of its own at this computer, but not an address: so only addresses, `localhost` and the
    /// name of `--url` are served. And a browser names the site that sends a request, which must be this one.
    pub(super) fn admit(&self, headers: &HeaderMap) -> Result<String> {
        let host = text(headers, header::HOST).unwrap_or_default();
        let is_ours = host.parse::<Authority>().is_ok_and(|authority| {
            let name = authority.host().trim_matches(['[', ']']);
            let public = self.public.as_ref().and_then(Uri::host);
            !host.contains('@')
                && (name.eq_ignore_ascii_case("localhost")
                    || public.is_some_and(|public| authority.host().eq_ignore_ascii_case(public))
                    || name.parse::<IpAddr>().is_ok_and(|ip| self.is_lan || ip.is_loopback()))
        });
        if !is_ours {
            return Err(refuse!(
                forbidden,
                "ce serveur ne répond qu'à son adresse, pas à ce nom. Derrière un proxy, il faut « --url ».",
                "this server answers only to its address, not to that name. Behind a proxy, it needs “--url”."
            ));
        }
        let origin = format!("http://{host}");
        let is_own_site = |sender: &str| sender == origin || self.is_public(sender);
        if !text(headers, header::ORIGIN).is_none_or(is_own_site) {
            return Err(refuse!(
                forbidden,
                "ce serveur ne répond pas à un autre site.",
                "this server does not answer another site."
            ));
        }
        Ok(origin + "/")
    }

    fn is_public(&self, origin: &str) -> bool {
        let site = |uri: &Uri| {
            let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("https") { 443 } else { 80 });
            (uri.scheme().cloned(), uri.host().map(str::to_ascii_lowercase), port)
        };
        self.public
            .as_ref()
            .zip(origin.parse::<Uri>().ok())
            .is_some_and(|(ours, theirs)| site(ours) == site(&theirs))
    }

    /// Gives the address of `--url`, unless the request comes from a page that was opened at another.
    pub(super) fn public_for(&self, headers: &HeaderMap) -> Option<&Uri> {
        self.public
            .as_ref()
            .filter(|_| text(headers, header::ORIGIN).is_none_or(|origin| self.is_public(origin)))
    }

    /// The address to give to guests, for a browser that found the server at `own`.
    pub(super) fn for_guests(&self, own: &str) -> String {
        let lan = self.lan.clone().filter(|_| is_local(own));
        self.public.as_ref().map(Uri::to_string).or(lan).unwrap_or_else(|| own.to_owned())
    }
}
