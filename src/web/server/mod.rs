//! The HTTP transport: the page's files, and `POST /api`.

mod clients;
mod connections;
mod cookie;
mod delivery;
mod feed;
mod guard;
mod responder;
mod stores;
mod table_registry;
#[cfg(test)]
mod tests;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, File, include_dir};
use serde_json::{Value, json};
use tokio::runtime::Builder;
use tokio::sync::OwnedMutexGuard;

use super::{request, searches};
use crate::syntax::{Refusal, refuse};
use crate::table::{Code, Member};
use crate::text::Lang;
pub(crate) use clients::Clients;
use clients::Tabs;
use connections::Connection;
use cookie::Cookie;
pub(crate) use cookie::member_of;
pub(crate) use guard::Addresses;
use responder::{Responder, json_line};
pub(crate) use stores::Stores;
use table_registry::Caller;
pub(crate) use table_registry::TableRegistry;

/// The requests that are answered at once. Others wait for a thread.
const THREADS: usize = searches::MOST + 8;
/// Room for the longest line, however it is escaped.
const BODY_LIMIT: usize = 300 << 10;
const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/page");

/// Gives a file of the page. `style.css` is all its stylesheets, in the order of their paths.
fn page_file(path: &str) -> Option<Vec<u8>> {
    fn stylesheets(folder: &'static Dir) -> Vec<&'static File<'static>> {
        let own = folder.files().filter(|file| file.path().extension().is_some_and(|it| it == "css"));
        own.chain(folder.dirs().flat_map(stylesheets)).collect()
    }
    let mut files = if path == "style.css" { stylesheets(&PAGE) } else { vec![PAGE.get_file(path)?] };
    files.sort_by_key(|file| file.path().as_os_str());
    Some(files.into_iter().flat_map(File::contents).copied().collect())
}

pub(crate) struct Server {
    pub clients: Clients,
    pub registry: Arc<TableRegistry>,
    pub addresses: Addresses,
    /// The language of its own refusals.
    pub lang: Lang,
}

type Refused = (StatusCode, Refusal);

/// A request, with all that is needed to answer it, once or again and again.
struct Call {
    server: Arc<Server>,
    member: Member,
    request: request::Request,
    /// Where the browser found the server.
    address: String,
    transport: Arc<Responder>,
}

impl Call {
    /// False if a feed is to end.
    fn answer_here(&self, tabs: &mut Tabs) -> bool {
        let Self { server, member, request, address, transport } = self;
        server.clients.answer(*member, tabs, request, address, &**transport)
    }

    /// Answers on a thread of its own, so that a long search holds up no other browser.
    async fn answer(self: &Arc<Self>, mut tabs: OwnedMutexGuard<Tabs>) -> bool {
        let call = Arc::clone(self);
        tokio::task::spawn_blocking(move || call.answer_here(&mut tabs)).await.unwrap_or(false)
    }
}

/// Otherwise glibc keeps each thread's freed tables for that thread, and the server never gets smaller.
fn give_back_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this only changes a setting of the allocator.
    unsafe {
        nix::libc::mallopt(nix::libc::M_MMAP_THRESHOLD, 128 << 10);
    }
}

impl Server {
    /// Serves until the program is ended.
    pub fn run(self, listener: TcpListener) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        give_back_large_blocks();
        let late = self.rejection(&refuse!(
            timed_out,
            "aucune requête n'est arrivée à temps sur cette connexion.",
            "no request came in time on this connection."
        ));
        let late = format!(
            "HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-type: application/json\r\n\
             content-length: {}\r\n\r\n{late}",
            late.len()
        );
        let server = Arc::new(self);
        let respond = move |request, connection| respond(Arc::clone(&server), request, connection);
        Builder::new_current_thread().max_blocking_threads(THREADS).enable_all().build()?.block_on(async {
            connections::serve(tokio::net::TcpListener::from_std(listener)?, late, respond).await;
            Ok(())
        })
    }

    fn admit(&self, member: Member) -> Result<Arc<tokio::sync::Mutex<Tabs>>, Refusal> {
        self.clients.admit(member, || self.registry.knows(member))
    }

    /// Gives the answer to a request that reaches no client.
    fn rejection(&self, refusal: &Refusal) -> String {
        json_line(json!({ "done": true, "error": refusal.summary(self.lang), "code": refusal.code() }))
    }

    async fn route(self: &Arc<Self>, request: Request, connection: Connection) -> Result<Response, Refused> {
        let address =
            self.addresses.admit(request.headers()).map_err(|refusal| (StatusCode::FORBIDDEN, refusal))?;
        let path = match request.uri().path() {
            "/" => "index.html",
            path => path.trim_start_matches('/'),
        };
        match (request.method(), page_file(path)) {
            (&Method::POST, _) if path == "api" => self.converse(request, connection, address).await,
            (&Method::GET | &Method::HEAD, Some(content)) => {
                let kind = path.rsplit('.').next().unwrap_or_default().replace("js", "javascript");
                Ok(([(header::CONTENT_TYPE, format!("text/{kind}; charset=utf-8"))], content).into_response())
            }
            _ => Err((
                StatusCode::NOT_FOUND,
                refuse!(not_found, "il n'y a rien à cette adresse.", "there is nothing at this address."),
            )),
        }
    }

    async fn converse(
        self: &Arc<Self>,
        request: Request,
        connection: Connection,
        address: String,
    ) -> Result<Response, Refused> {
        let (head, body) = request.into_parts();
        let not_json = |status| {
            (status, refuse!(bad_request, "une requête est un objet JSON.", "a request is a JSON object."))
        };
        // Another site's HTML form cannot send this type, so it cannot post here.
        if !guard::text(&head.headers, header::CONTENT_TYPE)
            .is_some_and(|kind| kind.starts_with("application/json"))
        {
            return Err(not_json(StatusCode::UNSUPPORTED_MEDIA_TYPE));
        }
        let body = to_bytes(body, BODY_LIMIT).await.map_err(|_| {
            (
                StatusCode::PAYLOAD_TOO_LARGE,
                refuse!(too_large, "une requête fait au plus 300 Kio.", "a request is at most 300 KiB."),
            )
        })?;
        let request = serde_json::from_slice(&body)
            .ok()
            .filter(Value::is_object)
            .map(request::Request::read)
            .ok_or_else(|| not_json(StatusCode::BAD_REQUEST))?;
        drop(body);
        let cookie = Cookie::of(&head.headers);
        let (member, cookie) = (cookie.member(), cookie.header(self.addresses.public_for(&head.headers)));
        let unavailable = |refusal| (StatusCode::SERVICE_UNAVAILABLE, refusal);
        let tabs = self.admit(member).map_err(unavailable)?;
        let (transport, body) = Responder::new(
            Caller {
                registry: Arc::clone(&self.registry),
                member,
                address: self.addresses.for_guests(&address),
                waits_for_computers: !request.is_stepwise,
            },
            request.is_feed(),
        );
        let call = Arc::new(Call { server: Arc::clone(self), member, request, address, transport });
        if call.request.is_feed() {
            let code = call.request.r#match.as_deref().and_then(Code::of_match).ok_or_else(Code::unknown);
            let attendance = code.and_then(|code| self.registry.attend(&code, member));
            let attendance = attendance.map_err(|refusal| (StatusCode::NOT_FOUND, refusal))?;
            let work = connection.stay().ok_or_else(|| unavailable(Refusal::server_busy()))?;
            tokio::spawn(feed::run(call, attendance, work));
        } else {
            let work = connection.work();
            let tabs = tabs.lock_owned().await;
            tokio::spawn(async move {
                call.answer(tabs).await;
                drop(work);
            });
        }
        let headers =
            [(header::CONTENT_TYPE, "application/x-ndjson".to_owned()), (header::SET_COOKIE, cookie)];
        Ok((headers, body).into_response())
    }
}

async fn respond(server: Arc<Server>, request: Request, connection: Connection) -> Response {
    let mut response = server.route(request, connection).await.unwrap_or_else(|(status, refusal)| {
        (status, [(header::CONTENT_TYPE, "application/json")], server.rejection(&refusal)).into_response()
    });
    let always = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
        // Otherwise nginx holds frames back until its buffer is full.
        (HeaderName::from_static("x-accel-buffering"), "no"),
    ];
    response.headers_mut().extend(always.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
