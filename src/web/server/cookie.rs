//! The cookie by which a browser is known. The server stores only its hash.

use axum::http::{HeaderMap, Uri, header};
use ring::digest::{SHA256, digest};

use super::guard;
use crate::table::Member;

pub(super) struct Cookie(u128);

/// Gives the first half of a cookie's SHA-256.
pub(crate) fn member_of(cookie: u128) -> Member {
    let hash = digest(&SHA256, &cookie.to_be_bytes());
    Member(u128::from_be_bytes(std::array::from_fn(|index| hash.as_ref()[index])))
}

impl Cookie {
    /// Gives the request's cookie, or a new one.
    pub fn of(headers: &HeaderMap) -> Self {
        let mut cookies = guard::text(headers, header::COOKIE).unwrap_or_default().split(';');
        let known =
            cookies.find_map(|cookie| u128::from_str_radix(cookie.trim().strip_prefix("recre=")?, 16).ok());
        Self(known.unwrap_or_else(rand::random))
    }

    pub fn member(&self) -> Member {
        member_of(self.0)
    }

    /// Gives the value of `Set-Cookie`. Behind a proxy, the cookie goes only to the `public` address.
    pub fn header(&self, public: Option<&Uri>) -> String {
        let path = public.map_or("/", Uri::path).split(';').next().unwrap_or_default();
        let folder = path.rfind('/').map_or("/", |end| &path[..=end]);
        let secure = if public.and_then(Uri::scheme_str) == Some("https") { "; Secure" } else { "" };
        format!("recre={:032x}; Path={folder}; Max-Age=34560000; HttpOnly; SameSite=Strict{secure}", self.0)
    }
}
