use super::objections::objections;
use super::types::Rust;
use crate::language::backend::{Crash, Crashes};
use crate::language::recipe::SOLUTION;
use crate::syntax::tracing::Objection;

impl Crashes for Rust {
    fn tidy(&self, output: &str) -> String {
        let closing = ["error: aborting due to", "For more information about", "Some errors have"];
        let kept =
            output.lines().filter(|line| !closing.iter().any(|start| line.starts_with(start)));
        kept.collect::<Vec<_>>().join("\n").replace(&format!("{SOLUTION}::"), "")
    }

    fn objections(&self, output: &str) -> Vec<Objection> {
        objections(output)
    }

    fn explain(&self, stderr: &str) -> Option<Crash> {
        if stderr.contains("has overflowed its stack") {
            return Some(Crash::StackOverflow);
        }
        stderr.contains("memory allocation of").then_some(Crash::OutOfMemory)
    }
}
