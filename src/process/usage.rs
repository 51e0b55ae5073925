//! What a running process uses. `ru_maxrss` will not do: on Linux it starts at the parent's size.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use rustix::process::Pid;

/// `/proc`, unless it belongs to another PID namespace: there our ids name other processes.
static PROC: LazyLock<Option<&Path>> = LazyLock::new(|| {
    let seen_as = fs::read_link("/proc/self").ok()?;
    (seen_as == Path::new(&std::process::id().to_string())).then_some(Path::new("/proc"))
});

fn about(pid: Pid, topic: &str) -> Option<PathBuf> {
    Some((*PROC)?.join(format!("{}/{topic}", pid.as_raw_nonzero())))
}

/// The most memory that the process has held so far, in bytes.
#[cfg(target_os = "linux")]
pub fn peak_memory(pid: Pid) -> Option<u64> {
    let status = fs::read(about(pid, "status")?).ok()?;
    let status = String::from_utf8_lossy(&status);
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

/// Without `/proc`, the memory that the process holds now; the caller keeps the maximum.
#[cfg(not(target_os = "linux"))]
pub fn peak_memory(pid: Pid) -> Option<u64> {
    let pid = pid.as_raw_nonzero().to_string();
    let ps = std::process::Command::new("ps").args(["-o", "rss=", "-p", &pid]).output().ok()?;
    Some(String::from_utf8_lossy(&ps.stdout).trim().parse::<u64>().ok()? * 1024)
}

#[derive(Clone, Copy, Default)]
pub struct CpuUse {
    /// By all threads together.
    pub ran: Duration,
    /// The longest that any one thread has stood ready to run without a CPU.
    pub waited: Duration,
}

pub fn cpu_use(pid: Pid) -> CpuUse {
    let threads = about(pid, "task").and_then(|folder| fs::read_dir(folder).ok());
    let each = threads.into_iter().flatten().filter_map(|thread| {
        let figures = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        let mut figures = figures.split_whitespace().flat_map(str::parse).map(Duration::from_nanos);
        Some((figures.next()?, figures.next()?))
    });
    each.fold(CpuUse::default(), |all, (ran, waited)| CpuUse {
        ran: all.ran + ran,
        waited: all.waited.max(waited),
    })
}

/// In a container, a parent or a session's leader may be outside it. Its id then reads as 0.
pub struct Relative {
    pub pid: Pid,
    pub parent: i32,
    pub session: i32,
}

/// Every process on the machine; empty where there is no `/proc`.
pub fn processes() -> impl Iterator<Item = Relative> {
    let entries = PROC.and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten();
    entries.filter_map(|entry| {
        relative(Pid::from_raw(entry.ok()?.file_name().to_str()?.parse().ok()?)?)
    })
}

pub fn own_session() -> Option<i32> {
    relative(rustix::process::getpid()).map(|own| own.session)
}

fn relative(pid: Pid) -> Option<Relative> {
    let stat = fs::read(about(pid, "stat")?).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The name in brackets may hold anything; state, parent, group and session follow it.
    let mut fields = stat.rsplit_once(')')?.1.split_whitespace();
    let parent = fields.nth(1)?.parse().ok()?;
    Some(Relative { pid, parent, session: fields.nth(1)?.parse().ok()? })
}
