//! A feed: one request that is answered again at each change of its table.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::Call;
use super::connections::Work;
use super::table_registry::Attendance;
use crate::web::page_host::Transport;

/// A feed ends after so many milliseconds, and its reader asks for another. That is how each end learns that the other
/// has gone without a word, and no proxy finds the connection idle for too long. The length is drawn, so that the feeds
/// that began together after a restart do not all end together.
const LENGTH: Range<u64> = 12_000..25_000;
/// A reader who has not hung up still counts as connected for this long, while they ask again.
const RENEWAL: Duration = Duration::from_secs(3);

pub(super) async fn run(call: Arc<Call>, mut attendance: Attendance, work: Work) {
    let end = Instant::now() + Duration::from_millis(rand::random_range(LENGTH));
    for is_first in [true].into_iter().chain(std::iter::repeat(false)) {
        let Ok(tabs) = call.server.admit(call.member) else { return };
        let goes_on = match tabs.lock_owned().await {
            // The first answer may have to read the library. The others take less time than waking a thread would.
            tabs if is_first => call.answer(tabs).await,
            mut tabs => call.answer_here(&mut tabs),
        };
        call.transport.flush().await;
        if !goes_on || call.transport.is_gone() {
            return;
        }
        tokio::select! {
            biased;
            () = call.transport.closed() => return,
            () = sleep_until(end) => break,
            _ = attendance.changes.changed() => {}
        }
    }
    drop((call, work));
    sleep(RENEWAL).await;
}
