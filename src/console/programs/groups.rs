//! Leaves no process behind. Each program has a process group, which is killed with it, or when a signal ends `recre`.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

use crate::console::signals;

static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
/// The children that `recre` had before its first program, such as a shell's `>(tee log)`.
static EARLIER_CHILDREN: OnceLock<Vec<Pid>> = OnceLock::new();

fn groups() -> MutexGuard<'static, Vec<Pid>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) struct Group(Pid);

impl Group {
    /// Spawns a command, which must be set to start its own process group.
    pub fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        EARLIER_CHILDREN.get_or_init(|| {
            // The lock is never released, so that no other thread reports a killed program as having crashed.
            signals::on_fatal_signal(|| std::mem::forget(kill_under_lock()));
            // As a subreaper, `recre` adopts any process that has left its group, once that process's parent dies.
            #[cfg(target_os = "linux")]
            let _ = nix::sys::prctl::set_child_subreaper(true);
            children()
        });
        let mut groups = groups();
        let child = command.spawn()?;
        let leader = Pid::from_raw(child.id() as i32);
        groups.push(leader);
        Ok((child, Self(leader)))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        kill_group(self.0);
        groups().retain(|&leader| leader != self.0);
    }
}

fn kill_group(leader: Pid) {
    // The call fails if every process in the group has already ended.
    let _ = killpg(leader, Signal::SIGKILL);
    while waitpid(Pid::from_raw(-leader.as_raw()), None).is_ok() {}
}

/// Kills the programs, and every process that they have started.
pub(in crate::console) fn kill_all() {
    drop(kill_under_lock());
}

fn kill_under_lock() -> MutexGuard<'static, Vec<Pid>> {
    let mut groups = groups();
    groups.drain(..).for_each(kill_group);
    if let Some(earlier) = EARLIER_CHILDREN.get() {
        let reap = |child: &Pid| kill(*child, Signal::SIGKILL).and_then(|()| waitpid(*child, None)).is_ok();
        while children().iter().filter(|child| !earlier.contains(child)).any(reap) {}
    }
    groups
}

/// The child processes of `recre`. The list is empty except on Linux.
fn children() -> Vec<Pid> {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists = String::from_iter(threads.flat_map(|it| std::fs::read_to_string(it.path().join("children"))));
    lists.split_whitespace().flat_map(str::parse).map(Pid::from_raw).collect()
}
