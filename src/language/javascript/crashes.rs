use super::types::JavaScript;
use crate::language::backend::{Crash, Crashes};

impl Crashes for JavaScript {
    fn explain(&self, stderr: &str) -> Option<Crash> {
        let signs = ["heap out of memory", "JavaScript invalid size error", "JavaScript OOM"];
        signs.iter().any(|sign| stderr.contains(sign)).then_some(Crash::OutOfMemory)
    }
}
