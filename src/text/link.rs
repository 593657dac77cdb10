//! Links.

/// Whether an address means nothing on another computer.
pub(crate) fn is_local(base: &str) -> bool {
    let host = base.split_once("://").map_or("", |(_, rest)| rest);
    base.starts_with("file:")
        || host.starts_with("[::1]")
        || matches!(host.split([':', '/']).next(), Some("localhost" | "127.0.0.1"))
}
