//! Records the calls of an instrumented solution, for `kata trace`.

mod trace_values;

use std::cell::Cell;
use std::fs::{File, OpenOptions};
use std::io::Write;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

pub use trace_values::{ByDebug, ByName, ByNotation, Held, Notation, Writer};

#[macro_export]
macro_rules! kata_written {
    ($value:ident) => {{
        use $crate::kata_trace::{ByDebug as _, ByName as _, ByNotation as _};
        let mut out = $crate::kata_trace::writer();
        (&&&$crate::kata_trace::Held(&$value)).kata_write(&mut out);
        out.text
    }};
}

#[macro_export]
macro_rules! kata_enter {
    ($header:literal $(, $argument:ident)*) => {
        $crate::kata_trace::Call::enter($header, &|| [$($crate::kata_written!($argument)),*].into())
    };
}

#[macro_export]
macro_rules! kata_leave {
    ($call:ident, $value:ident) => {
        $call.leave(&|| $crate::kata_written!($value))
    };
}

#[macro_export]
macro_rules! kata_list_node {
    ($node:ident) => {
        impl $crate::kata_trace::Notation for $node {
            fn write(&self, out: &mut $crate::kata_trace::Writer) {
                out.list(self, |node| (node.val, node.next.as_deref()));
            }
        }
    };
}

#[macro_export]
macro_rules! kata_tree_node {
    ($node:ident) => {
        impl $crate::kata_trace::Notation for $node {
            fn write(&self, out: &mut $crate::kata_trace::Writer) {
                out.tree(self, |node| (node.val, [node.left.clone(), node.right.clone()]));
            }
        }
    };
}

struct Recording {
    file: File,
    calls_left: i64,
    bytes_left: i64,
    max_values: i64,
}

thread_local! {
    /// A `Debug` of the solution's own may call its functions, which are no part of the trace.
    static IS_WRITING: Cell<bool> = const { Cell::new(false) };
}

fn recording() -> MutexGuard<'static, Recording> {
    static RECORDING: OnceLock<Mutex<Recording>> = OnceLock::new();
    let open = || {
        let told = |name| std::env::var_os(name).expect("kata sets it");
        let limits = told("KATA_TRACE_LIMITS").to_string_lossy().into_owned();
        let limits = Vec::from_iter(limits.split(' ').flat_map(str::parse));
        let file = OpenOptions::new().append(true).open(told("KATA_TRACE")).expect("kata made it");
        Recording { file, calls_left: limits[0], bytes_left: limits[1], max_values: limits[2] }
    };
    RECORDING.get_or_init(|| open().into()).lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn writer() -> Writer {
    Writer::new(recording().max_values)
}

/// Makes a closure one that is called once, which lets it return a borrow of what it captures.
pub fn once<T>(body: impl FnOnce() -> T) -> T {
    body()
}

/// `event` is asked only if the recorder is not at work already. Tells whether it was.
fn send(calls: i64, event: &dyn Fn() -> String) -> bool {
    if IS_WRITING.replace(true) {
        return false;
    }
    let line = event() + "\n";
    IS_WRITING.set(false);
    let mut recording = recording();
    recording.calls_left -= calls;
    recording.bytes_left -= line.len() as i64;
    let is_full = recording.calls_left < 0 || recording.bytes_left < 0;
    let _ = recording.file.write_all(if is_full { b"cut\n" } else { line.as_bytes() });
    if is_full {
        std::process::exit(0);
    }
    true
}

pub struct Call {
    is_running: bool,
}

impl Call {
    pub fn enter(header: &str, arguments: &dyn Fn() -> Vec<String>) -> Self {
        Self { is_running: send(1, &|| format!("call {header} [{}]", arguments().join(","))) }
    }

    pub fn leave(mut self, value: &dyn Fn() -> String) {
        if std::mem::take(&mut self.is_running) {
            send(0, &|| format!("return {}", value()));
        }
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        if self.is_running {
            send(0, &|| "unwind".into());
        }
    }
}
