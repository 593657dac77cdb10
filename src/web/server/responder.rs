//! The way back to one request's browser.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use axum::body::{Body, Bytes};
use tokio::runtime::Handle;
use tokio::sync::mpsc::{Sender, channel};
use tokio_stream::wrappers::ReceiverStream;

use super::connections::PATIENCE;
use super::table_registry::{Caller, lock};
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
    /// A feed's frames wait here until its answer is whole, so that making one never waits for the reader.
    held: Option<Mutex<String>>,
    caller: Caller,
}

impl Responder {
    /// The body goes on for as long as the transport lives.
    pub fn new(caller: Caller, is_feed: bool) -> (Arc<Self>, Body) {
        let (pieces, answer) = channel(2);
        let body = Body::from_stream(ReceiverStream::new(answer));
        (
            Arc::new(Self { pieces, is_stalled: false.into(), held: is_feed.then(Mutex::default), caller }),
            body,
        )
    }

    /// Sends the frames that have been held.
    pub async fn flush(&self) {
        let lines = self.held.as_ref().map(|held| std::mem::take(&mut *lock(held)));
        self.write(&lines.unwrap_or_default()).await;
    }

    async fn write(&self, lines: &str) {
        for piece in lines.as_bytes().chunks(PIECE).take_while(|_| !self.is_gone()) {
            let sent = self.pieces.send_timeout(Ok(Bytes::copy_from_slice(piece)), PATIENCE / 2).await;
            self.is_stalled.store(sent.is_err(), Ordering::Relaxed);
        }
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
        match &self.held {
            Some(held) => lock(held).push_str(&json_line(frame)),
            None => Handle::current().block_on(self.write(&json_line(frame))),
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
