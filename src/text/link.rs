//! Share links, and which addresses can be shared.

/// Where share links point unless told otherwise.
pub(crate) const DEFAULT_LINK: &str = "http://localhost:8080/";

pub(crate) fn link_to(base: &str, code: &str) -> String {
    format!("{}#{code}", base.split('#').next().unwrap_or(base))
}

/// Whether an address works only on this computer: a file, or a loopback host.
pub(crate) fn is_local(base: &str) -> bool {
    let host = base.split_once("://").map_or("", |(_, rest)| rest);
    base.starts_with("file:")
        || host.starts_with("[::1]")
        || matches!(host.split([':', '/']).next(), Some("localhost" | "127.0.0.1"))
}
