//! The way back to one request's browser.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use axum::body::{Body, Bytes};
use tokio::runtime::Handle;
use tokio::sync::mpsc::{Sender, channel};
use tokio_stream::wrappers::ReceiverStream;

use super::connections::PATIENCE;
use super::table_registry::Caller;
use crate::game::Clock;
use crate::table::TableServer;
use crate::web::frame::Frame;
use crate::web::page_host::Transport;
use crate::web::searches::Searches;

/// An answer leaves in pieces of at most so many bytes, so that one which nobody reads takes little memory.
const PIECE: usize = 32 << 10;
const MOST_MOVES: usize = 20_000;

pub(super) fn json_line(value: impl serde::Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default() + "\n"
}

pub(super) struct Responder {
    pieces: Sender<Result<Bytes, Infallible>>,
    /// The browser has stopped reading.
    is_stalled: AtomicBool,
    caller: Caller,
}

impl Responder {
    /// The body goes on for as long as the transport lives.
    pub fn new(caller: Caller) -> (Arc<Self>, Body) {
        let (pieces, answer) = channel(2);
        let body = Body::from_stream(ReceiverStream::new(answer));
        (Arc::new(Self { pieces, is_stalled: false.into(), caller }), body)
    }

    pub async fn closed(&self) {
        self.pieces.closed().await;
    }
}

impl Transport for Responder {
    fn clock(&self) -> &dyn Clock {
        self.caller.registry.clock
    }

    fn send(&self, mut frame: Frame) {
        frame.sent_at = SystemTime::UNIX_EPOCH.elapsed().ok().map(|time| time.as_micros() as u64);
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

    fn tables(&self) -> Option<&dyn TableServer> {
        Some(&self.caller)
    }

    fn memory(&self) -> Option<&Arc<Searches>> {
        Some(&self.caller.registry.searches)
    }
}
