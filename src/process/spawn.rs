//! Starting a child: its own session, its limits, and the two pipes of the answer channel.

use std::ffi::{OsStr, OsString};
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use rustix::process::{self, Resource};

use super::rules::{Sandbox, limit};
use super::{confine, family};

/// Where a driver finds its requests, and where it writes its replies.
const CHANNEL_FDS: [i32; 2] = [3, 4];
/// All that a child with a minimal environment inherits.
const INHERITED: [&str; 3] = ["PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(&'static str, OsString)>,
    pub folder: PathBuf,
    /// Start from an almost empty environment in place of kata's own.
    pub minimal_env: bool,
    pub stack_bytes: Option<u64>,
    /// Open the request and reply pipes.
    pub channel: bool,
    pub sandbox: Option<Sandbox>,
    /// It leaves no daemons, so no run need wait for it before ending its own.
    pub outlives_runs: bool,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), ..Self::default() }
    }

    pub fn arg(self, arg: impl AsRef<OsStr>) -> Self {
        self.args([arg])
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }

    pub fn env(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.env.push((name, value.into()));
        self
    }
}

pub struct Spawned {
    pub process: std::process::Child,
    pub channel: Option<(PipeWriter, PipeReader)>,
}

pub fn spawn(launch: &Launch, run: u64) -> io::Result<Spawned> {
    let mut command = Command::new(&launch.program);
    command.args(&launch.args).current_dir(&launch.folder);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    if launch.minimal_env {
        let inherited = INHERITED.iter().filter_map(|name| Some((name, std::env::var_os(name)?)));
        command.env_clear().envs(inherited).env("LANG", "C.UTF-8").env("HOME", &launch.folder);
    }
    command.envs(launch.env.iter().map(|(name, value)| (name, value)));

    let (mut channel, mut far_ends) = (None, Vec::<OwnedFd>::new());
    if launch.channel {
        let ((requests_out, requests_in), (replies_out, replies_in)) = (io::pipe()?, io::pipe()?);
        // Moved clear of their targets, so that placing one cannot close the other.
        far_ends.push(rustix::io::fcntl_dupfd_cloexec(requests_out, 10)?);
        far_ends.push(rustix::io::fcntl_dupfd_cloexec(replies_in, 10)?);
        channel = Some((requests_in, replies_out));
    }

    let stack = launch.stack_bytes;
    let confinement = launch.sandbox.as_ref().map(confine::prepare).transpose()?;
    let prepare = move || {
        process::setsid()?;
        #[cfg(target_os = "linux")]
        process::set_parent_process_death_signal(Some(process::Signal::KILL))?;
        limit(Resource::Core, 0)?;
        if let Some(bytes) = stack {
            limit(Resource::Stack, bytes)?;
        }
        // Before the channel is placed, as that may take the number of the ruleset's descriptor.
        confinement.as_ref().map_or(Ok(()), |prepared| prepared.enter(CHANNEL_FDS[0] as u32))?;
        for (end, target) in far_ends.iter().zip(CHANNEL_FDS) {
            // SAFETY: `end` is open, and nothing in this child uses `target` before exec.
            if unsafe { libc::dup2(end.as_raw_fd(), target) } < 0 {
                return Err(io::Error::last_os_error());
            }
        }
        Ok(())
    };
    // SAFETY: `prepare` only makes system calls; it neither allocates nor locks.
    unsafe { command.pre_exec(prepare) };
    let run = (!launch.outlives_runs).then_some(run);
    Ok(Spawned { process: family::start(command, run)?, channel })
}
