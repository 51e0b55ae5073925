//! Tracks our children, and ends the descendants that left their process group.
//!
//! On Linux kata adopts its orphaned descendants, so a daemon that a solution starts becomes
//! a child of kata that kata did not start: a stray.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, Once, PoisonError, RwLock};

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::usage;

static ADOPT: Once = Once::new();
static STARTED: Mutex<Vec<i32>> = Mutex::new(Vec::new());
/// Shared while a child is being started or reaped, so that a sweep never takes it for a stray.
static SWEEP: RwLock<()> = RwLock::new(());

fn started() -> MutexGuard<'static, Vec<i32>> {
    STARTED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn start(command: &mut Command) -> io::Result<Child> {
    ADOPT.call_once(|| {
        // A shell that became kata through `exec` may have left it children that are not ours.
        if has_children() {
            started().extend(own_children().map(|child| child.pid.as_raw_nonzero().get()));
        }
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
    });
    let _no_sweep = SWEEP.read();
    let child = command.spawn()?;
    started().push(child.id() as i32);
    Ok(child)
}

/// Kills `child` with its process group, and reaps it.
pub fn end(child: &mut Child) {
    let group = Pid::from_child(child);
    let _ = process::kill_process_group(group, Signal::KILL);
    let _no_sweep = SWEEP.read();
    let _ = child.wait();
    started().retain(|&pid| pid != group.as_raw_nonzero().get());
}

pub fn end_strays() {
    // Killing a stray orphans its children in turn. The bound is for a chain that never ends.
    for _ in 0..1000 {
        let _alone = SWEEP.write();
        if !ADOPT.is_completed() || !has_children() {
            return;
        }
        let running = started().clone();
        let ours = usage::own_session();
        let strays: Vec<_> = own_children()
            .filter(|child| !running.contains(&child.pid.as_raw_nonzero().get()))
            .filter(|child| !running.contains(&child.session) && Some(child.session) != ours)
            .collect();
        if strays.is_empty() {
            return;
        }
        for stray in &strays {
            let _ = process::kill_process(stray.pid, Signal::KILL);
        }
        for stray in &strays {
            let _ = process::waitpid(Some(stray.pid), WaitOptions::empty());
        }
    }
}

fn has_children() -> bool {
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    process::waitid(WaitId::All, peek).is_ok()
}

fn own_children() -> impl Iterator<Item = usage::Relative> {
    usage::processes().filter(|other| other.parent == std::process::id() as i32)
}
