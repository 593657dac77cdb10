//! The memory that the server's searches share.

use std::any::Any;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::game::Clock;

const MEGABYTES: u32 = 200;
/// The most searches that run or wait. Each holds a thread, and some must be left for the quick requests.
pub(super) const MOST: usize = 40;
/// How often a waiting search looks whether it is still wanted.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(crate) struct Searches {
    load: Mutex<Load>,
    freed: Condvar,
}

#[derive(Default)]
struct Load {
    searches: usize,
    megabytes: u32,
}

/// One search's place, which is given back when it is dropped.
struct Reservation {
    searches: Arc<Searches>,
    megabytes: u32,
}

impl Searches {
    fn load(&self) -> MutexGuard<'_, Load> {
        self.load.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reserves memory until the answer is dropped. None if too many are waiting, or if the deadline comes first.
    pub(super) fn reserve(self: &Arc<Self>, megabytes: u32, deadline: &dyn Clock) -> Option<Box<dyn Any>> {
        let mut load = self.load();
        if load.searches >= MOST {
            return None;
        }
        load.searches += 1;
        while load.megabytes + megabytes > MEGABYTES {
            if deadline.interrupted() {
                load.searches -= 1;
                return None;
            }
            load = self.freed.wait_timeout(load, PATIENCE).unwrap_or_else(PoisonError::into_inner).0;
        }
        load.megabytes += megabytes;
        Some(Box::new(Reservation { searches: Arc::clone(self), megabytes }))
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut load = self.searches.load();
        load.searches -= 1;
        load.megabytes -= self.megabytes;
        self.searches.freed.notify_all();
    }
}
