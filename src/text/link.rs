//! Tells local addresses from those that can be shared.

/// Whether an address works only on this computer: a file, or a loopback host.
pub(crate) fn is_local(base: &str) -> bool {
    let host = base.split_once("://").map_or("", |(_, rest)| rest);
    base.starts_with("file:")
        || host.starts_with("[::1]")
        || matches!(host.split([':', '/']).next(), Some("localhost" | "127.0.0.1"))
}
