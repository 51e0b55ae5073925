//! Records the calls and the steps of an instrumented solution, for `kata trace`.

mod trace_values;

use std::cell::Cell;
use std::fs::{File, OpenOptions};
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

pub use trace_values::{ByDebug, ByName, ByNotation, Held, Notation, Writer};

#[macro_export]
macro_rules! kata_write {
    ($out:expr, $value:expr) => {{
        use $crate::kata_trace::{ByDebug as _, ByName as _, ByNotation as _};
        (&&&$crate::kata_trace::Held($value)).kata_write($out)
    }};
}

#[macro_export]
macro_rules! kata_written {
    ($value:ident) => {{
        let mut out = $crate::kata_trace::writer();
        $crate::kata_write!(&mut out, &$value);
        out.text
    }};
}

/// The borrow is written where the step is, so that an error about it points there.
#[macro_export]
macro_rules! kata_show {
    ($step:ident, $name:literal, $value:expr) => {
        $crate::kata_write!($step.variable($name), $value)
    };
}

#[macro_export]
macro_rules! kata_object {
    // One with no named fields is written by `Debug`, or by its name. This lets lists hold it.
    ($class:ident) => {
        impl $crate::kata_trace::Notation for $class {
            fn write(&self, out: &mut $crate::kata_trace::Writer) {
                use $crate::kata_trace::{ByDebug as _, ByName as _};
                (&&$crate::kata_trace::Held(self)).kata_write(out)
            }
        }
    };
    ($class:ident $(, $field:ident)*) => {
        impl $crate::kata_trace::Notation for $class {
            fn write(&self, out: &mut $crate::kata_trace::Writer) {
                out.object(self as *const Self as usize, stringify!($class), &[$((
                    stringify!($field),
                    &|out| $crate::kata_write!(out, &self.$field),
                )),*]);
            }
        }
    };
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
    steps_left: i64,
    step_bytes_left: i64,
}

thread_local! {
    /// A `Debug` of the solution's own may call its functions, which are no part of the trace.
    static IS_WRITING: Cell<bool> = const { Cell::new(false) };
    static IS_SKIPPING: Cell<bool> = const { Cell::new(false) };
}

static IS_STEPPING: AtomicBool = AtomicBool::new(true);

fn recording() -> MutexGuard<'static, Recording> {
    static RECORDING: OnceLock<Mutex<Recording>> = OnceLock::new();
    let open = || {
        let told = |name| std::env::var_os(name).expect("kata sets it");
        let limits = told("KATA_TRACE_LIMITS").to_string_lossy().into_owned();
        let limits = Vec::from_iter(limits.split(' ').flat_map(str::parse));
        let file = OpenOptions::new().append(true).open(told("KATA_TRACE")).expect("kata made it");
        let [calls_left, bytes_left, max_values, steps_left] = limits[..] else { unreachable!() };
        Recording {
            file,
            calls_left,
            bytes_left,
            max_values,
            steps_left,
            step_bytes_left: bytes_left,
        }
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

pub fn skip() {
    IS_SKIPPING.set(true);
}

pub fn skips() -> bool {
    IS_SKIPPING.replace(false)
}

/// A line that has run; 0 is the start of a call.
pub struct Step(u32, Vec<(&'static str, Writer)>);

impl Step {
    pub fn of(line: u32) -> Option<Self> {
        (IS_STEPPING.load(Relaxed) && !IS_WRITING.replace(true)).then(|| Self(line, Vec::new()))
    }

    /// Where to write the variable `name`.
    pub fn variable(&mut self, name: &'static str) -> &mut Writer {
        self.1.push((name, writer()));
        &mut self.1.last_mut().expect("there is one").1
    }

    pub fn send(&mut self) {
        IS_WRITING.set(false);
        let shown = self.1.iter().filter(|(_, out)| out.text != r#"{"other":"<function>"}"#);
        let shown = Vec::from_iter(shown.map(|(name, out)| format!("\"{name}\":{}", out.text)));
        let kind = if self.0 == 0 { "state".into() } else { format!("step {}", self.0) };
        let event = format!("{kind} {{{}}}\n", shown.join(","));
        let mut recording = recording();
        recording.steps_left -= i64::from(self.0 > 0);
        recording.step_bytes_left -= event.len() as i64;
        let is_full = recording.steps_left < 0 || recording.step_bytes_left < 0;
        IS_STEPPING.store(!is_full, Relaxed);
        let _ = recording.file.write_all(if is_full { b"enough\n" } else { event.as_bytes() });
    }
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
