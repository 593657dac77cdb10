//! The HTTP transport: the page's files, and `POST /api`.

use std::any::Any;
use std::convert::Infallible;
use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::Value;
use tokio::runtime::{Builder, Handle};
use tokio::sync::mpsc::{Sender, channel};
use tokio_stream::wrappers::ReceiverStream;

use super::connections::{self, Connection, PATIENCE};
use super::frame::Frame;
use super::page_host::Transport;
use super::searches::{self, Searches};
use super::{Clients, guard, request};
use crate::game::Clock;
use crate::syntax::{Refusal, refuse};
use crate::text::Lang;

/// The requests that are answered at once. Others wait for a thread.
const THREADS: usize = searches::MOST + 8;
/// An answer leaves in pieces of at most so many bytes, so that one which nobody reads takes little memory.
const PIECE: usize = 32 << 10;
const MOST_MOVES: usize = 20_000;
/// Room for the longest line, however it is escaped.
const BODY_LIMIT: usize = 256 << 10;
const POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

macro_rules! files {
    ($($name:literal)+) => {
        &[$((concat!("/", $name), include_str!(concat!("page/", $name)))),+]
    };
}

const FILES: &[(&str, &str)] = files!(
    "index.html" "style.css" "games.css" "main.js" "app.js" "belote.js" "cards.js" "coach.js" "dom.js" "drawer.js"
    "gomoku.js" "home.js" "morpion.js" "panel.js" "paper.js" "setup.js" "share.js" "stats.js" "storage.js" "sutom.js"
    "transport.js" "words.js" "address.js" "archive.js" "clicks.js" "review.js" "felt.css"
);

pub(crate) struct Server {
    pub clients: Clients,
    pub is_lan: bool,
    /// The language of its own refusals.
    pub lang: Lang,
    pub clock: &'static dyn Clock,
    pub searches: Arc<Searches>,
}

type Refused = (StatusCode, Refusal);

/// The answer to a request that reaches no client.
#[derive(Serialize)]
struct Rejection {
    done: bool,
    error: String,
    code: &'static str,
}

fn json_line(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default() + "\n"
}

/// The way back to one request's browser.
struct Answering {
    pieces: Sender<Result<Bytes, Infallible>>,
    /// The browser has stopped reading.
    is_stalled: AtomicBool,
    searches: Arc<Searches>,
    clock: &'static dyn Clock,
}

impl Transport for Answering {
    fn clock(&self) -> &dyn Clock {
        self.clock
    }

    fn send(&self, frame: Frame) {
        for piece in json_line(frame).as_bytes().chunks(PIECE).take_while(|_| !self.is_gone()) {
            let sending = self.pieces.send_timeout(Ok(Bytes::copy_from_slice(piece)), PATIENCE / 2);
            self.is_stalled.store(Handle::current().block_on(sending).is_err(), Ordering::Relaxed);
        }
    }

    fn is_gone(&self) -> bool {
        self.pieces.is_closed() || self.is_stalled.load(Ordering::Relaxed)
    }

    fn most_moves(&self) -> usize {
        MOST_MOVES
    }

    fn reserve(&self, megabytes: u32, deadline: &dyn Clock) -> Option<Box<dyn Any>> {
        Some(Box::new(self.searches.reserve(megabytes, deadline)?))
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

    fn rejection(&self, refusal: &Refusal) -> String {
        json_line(Rejection { done: true, error: refusal.summary(self.lang), code: refusal.code() })
    }

    async fn route(self: &Arc<Self>, request: Request, connection: Connection) -> Result<Response, Refused> {
        let address = guard::admit(request.headers(), self.is_lan)
            .map_err(|refusal| (StatusCode::FORBIDDEN, refusal))?;
        let path = match request.uri().path() {
            "/" => "/index.html",
            path => path,
        };
        match (request.method(), FILES.iter().find(|(name, _)| *name == path)) {
            (&Method::POST, _) if path == "/api" => self.converse(request, connection, address).await,
            (&Method::GET | &Method::HEAD, Some(&(name, content))) => {
                let kind = name.rsplit('.').next().unwrap_or_default().replace("js", "javascript");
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
                refuse!(too_large, "une requête fait au plus 256 Kio.", "a request is at most 256 KiB."),
            )
        })?;
        let request = serde_json::from_slice(&body)
            .ok()
            .filter(Value::is_object)
            .map(|json| request::Request::from(&json))
            .ok_or_else(|| not_json(StatusCode::BAD_REQUEST))?;
        drop(body);
        let browser = browser(&head.headers);
        let tabs =
            self.clients.admit(&browser).map_err(|refusal| (StatusCode::SERVICE_UNAVAILABLE, refusal))?;
        let work = connection.work();
        let mut tabs = tabs.lock_owned().await;
        let (pieces, answer) = channel(2);
        let transport = Answering {
            pieces,
            is_stalled: false.into(),
            searches: Arc::clone(&self.searches),
            clock: self.clock,
        };
        let server = Arc::clone(self);
        let name = browser.clone();
        // Each request has a thread, so a long search holds up no other browser.
        tokio::task::spawn_blocking(move || {
            server.clients.answer(&name, &mut tabs, &request, &address, &transport);
            drop(work);
        });
        let cookie = format!("recre={browser}; Path=/; Max-Age=34560000; HttpOnly; SameSite=Strict");
        let headers =
            [(header::CONTENT_TYPE, "application/x-ndjson".to_owned()), (header::SET_COOKIE, cookie)];
        Ok((headers, Body::from_stream(ReceiverStream::new(answer))).into_response())
    }
}

/// The name in the browser's cookie, or a new one. It is safe as a folder's name.
fn browser(headers: &HeaderMap) -> String {
    let mut cookies = guard::text(headers, header::COOKIE).unwrap_or_default().split(';');
    let known =
        cookies.find_map(|cookie| u128::from_str_radix(cookie.trim().strip_prefix("recre=")?, 16).ok());
    format!("{:032x}", known.unwrap_or_else(rand::random))
}

async fn respond(server: Arc<Server>, request: Request, connection: Connection) -> Response {
    let mut response = server.route(request, connection).await.unwrap_or_else(|(status, refusal)| {
        (status, [(header::CONTENT_TYPE, "application/json")], server.rejection(&refusal)).into_response()
    });
    let always = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    response.headers_mut().extend(always.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
