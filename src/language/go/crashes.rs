use super::types::Go;
use crate::language::backend::{Crash, Crashes};
use crate::language::recipe::SOLUTION;

/// How the runtime begins the report of an error that cannot be recovered from.
const REPORTS: [&str; 3] = ["runtime: goroutine stack exceeds", "fatal error: ", "panic: "];

impl Crashes for Go {
    fn tidy(&self, output: &str) -> String {
        // The compiler adds the true place in brackets, after the one that `//line` gave.
        let mut pieces =
            output.split(&format!("[{SOLUTION}.go:")).map(str::to_owned).collect::<Vec<_>>();
        for piece in pieces.iter_mut().skip(1) {
            piece.drain(..piece.find(']').map_or(0, |at| at + 1));
        }
        pieces.concat().replace(&format!("./{SOLUTION}"), SOLUTION)
    }

    fn quotes_code(&self) -> bool {
        false
    }

    fn explain(&self, stderr: &str) -> Option<Crash> {
        let said = |sign: &str| stderr.contains(sign);
        Some(match () {
            () if said("goroutine stack exceeds") => Crash::StackOverflow,
            () if said("runtime: out of memory") || said("cannot allocate memory") => {
                Crash::OutOfMemory
            }
            () if said("all goroutines are asleep") => {
                Crash::Other("deadlock: every goroutine is waiting")
            }
            () if said("fatal error: concurrent map") => {
                Crash::Other("two goroutines used one map at once")
            }
            () if said("panic: ") && said("\ngoroutine ") => Crash::Other("a goroutine panicked"),
            () => return None,
        })
    }

    fn start_of_trace(&self, stderr: &str) -> Option<usize> {
        let trace = ["\nruntime stack:", "\ngoroutine "].iter().find_map(|it| stderr.find(it))?;
        let start = REPORTS.iter().find_map(|report| stderr[..trace].rfind(report))?;
        // What a goroutine panicked with is said nowhere else.
        Some(if stderr[start..].starts_with("panic: ") { trace } else { start })
    }

    /// The trace of a fatal error runs to hundreds of lines. The verdict names the one that matters.
    fn is_noise(&self, line: &str) -> bool {
        let starts =
            ["runtime.", "runtime: sp=", "runtime stack:", "kata_driver.", "main.", "created by "];
        starts.iter().any(|start| line.starts_with(start))
            || line.starts_with('\t') && line.contains(".go:")
            || line.contains(" fp=0x")
            || line.starts_with("goroutine ") && line.trim_end().ends_with("]:")
            || line.trim_end().ends_with(" frames elided...")
    }
}
