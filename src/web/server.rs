//! The HTTP transport: the page's files, and `POST /api`.

use std::convert::Infallible;
use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use serde::Serialize;
use serde_json::Value;
use tokio_stream::wrappers::UnboundedReceiverStream;

use super::{Clients, guard};
use crate::game::Clock;
use crate::game::json::fields;
use crate::syntax::{Refusal, refuse};
use crate::text::Lang;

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
    "transport.js" "words.js"
);

pub(crate) struct Server {
    pub clients: Clients,
    pub is_lan: bool,
    /// The language of its own refusals.
    pub lang: Lang,
    pub clock: &'static dyn Clock,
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
    format!("{}\n", Value::Object(fields(value)))
}

impl Server {
    /// Serves until the program is ended.
    pub fn run(self, listener: TcpListener) -> io::Result<()> {
        listener.set_nonblocking(true)?;
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            // Frames are small, and each must leave at once.
            let listener =
                tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| drop(stream.set_nodelay(true)));
            axum::serve(listener, Router::new().fallback(respond).with_state(Arc::new(self))).await
        })
    }

    async fn route(&self, request: Request) -> Result<Response, Refused> {
        let address = guard::admit(request.headers(), self.is_lan)
            .map_err(|refusal| (StatusCode::FORBIDDEN, refusal))?;
        let path = match request.uri().path() {
            "/" => "/index.html",
            path => path,
        };
        match (request.method(), FILES.iter().find(|(name, _)| *name == path)) {
            (&Method::POST, _) if path == "/api" => self.converse(request, &address).await,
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

    async fn converse(&self, request: Request, address: &str) -> Result<Response, Refused> {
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
            .ok_or_else(|| not_json(StatusCode::BAD_REQUEST))?;
        let browser = browser(&head.headers);
        let client = self
            .clients
            .client(&browser, &request, address)
            .map_err(|refusal| (StatusCode::SERVICE_UNAVAILABLE, refusal))?;

        // A browser's requests wait for each other, and each has a thread, so a long search holds up no other browser.
        let mut client = client.lock_owned().await;
        let clock = self.clock;
        let (sender, frames) = tokio::sync::mpsc::unbounded_channel();
        tokio::task::spawn_blocking(move || {
            // A move is played and kept even if its browser has gone.
            client.answer(&request, clock, &mut |frame| {
                drop(sender.send(Ok::<_, Infallible>(json_line(frame))))
            });
        });
        let cookie = format!("recre={browser}; Path=/; Max-Age=34560000; HttpOnly; SameSite=Strict");
        let headers =
            [(header::CONTENT_TYPE, "application/x-ndjson".to_owned()), (header::SET_COOKIE, cookie)];
        Ok((headers, Body::from_stream(UnboundedReceiverStream::new(frames))).into_response())
    }
}

/// The name in the browser's cookie, or a new one. It is safe as a folder's name.
fn browser(headers: &HeaderMap) -> String {
    let mut cookies = guard::text(headers, header::COOKIE).unwrap_or_default().split(';');
    let known =
        cookies.find_map(|cookie| u128::from_str_radix(cookie.trim().strip_prefix("recre=")?, 16).ok());
    format!("{:032x}", known.unwrap_or_else(rand::random))
}

async fn respond(State(server): State<Arc<Server>>, request: Request) -> Response {
    let mut response = server.route(request).await.unwrap_or_else(|(status, refusal)| {
        let body = Rejection { done: true, error: refusal.summary(server.lang), code: refusal.code() };
        (status, [(header::CONTENT_TYPE, "application/json")], json_line(body)).into_response()
    });
    let always = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    response.headers_mut().extend(always.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
