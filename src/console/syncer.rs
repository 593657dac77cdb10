//! Syncs written files to the disk on a background thread, so that the player does not wait.

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// One sync serves all the writes that come within this time of the first.
const GATHERING: Duration = Duration::from_millis(200);
/// So many files at once come from a busy server. One sync of their disk then costs less than one of each.
const CROWD: usize = 32;

/// The background thread and its queue. The thread starts at the first write.
static THREAD: Mutex<Option<(Sender<PathBuf>, JoinHandle<()>)>> = Mutex::new(None);

/// Syncs a file or a folder within a moment.
pub(super) fn later(path: &Path) {
    let mut thread = THREAD.lock().unwrap_or_else(PoisonError::into_inner);
    let (queue, _) = thread.get_or_insert_with(|| {
        let (queue, paths) = mpsc::channel::<PathBuf>();
        let work = move || {
            for first in &paths {
                let end = Instant::now() + GATHERING;
                let more = std::iter::from_fn(|| {
                    paths.recv_timeout(end.checked_duration_since(Instant::now())?).ok()
                });
                let batch = BTreeSet::from_iter(more.chain([first]).chain(paths.try_iter()));
                if batch.len() >= CROWD && batch.iter().any(|path| whole_disk(path).is_ok()) {
                    continue;
                }
                for path in batch {
                    // The file may have been removed since, and not every system can sync a folder.
                    let _ = now(&path);
                }
            }
        };
        (queue, thread::spawn(work))
    });
    // The thread lives as long as its queue.
    let _ = queue.send(path.to_owned());
}

pub(super) fn now(path: &Path) -> io::Result<()> {
    // Windows syncs only a file that is open for writing. An empty path is the working folder.
    let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
    File::options().read(true).append(cfg!(windows)).open(path)?.sync_all()
}

/// Syncs the file system that holds a path. Only Linux can.
fn whole_disk(_path: &Path) -> io::Result<()> {
    cfg_select! {
        target_os = "linux" => { Ok(nix::unistd::syncfs(File::open(_path)?)?) }
        _ => { Err(io::ErrorKind::Unsupported.into()) }
    }
}

/// Waits until every queued path has been synced.
pub(super) fn finish() {
    let thread = THREAD.lock().unwrap_or_else(PoisonError::into_inner).take();
    if let Some((queue, thread)) = thread {
        drop(queue);
        let _ = thread.join();
    }
}
