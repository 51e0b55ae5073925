use regex_lite::Regex;

use super::types::TypeScript;
use crate::language::backend::{Crash, Crashes};
use crate::language::javascript::JavaScript;

/// After the first few, errors mostly follow from those.
const LINES_SHOWN: usize = 10;

impl Crashes for TypeScript {
    /// `a.ts(3,5)` becomes `a.ts:3:5`, as other compilers write it.
    fn tidy(&self, output: &str) -> String {
        let place = Regex::new(r"\.ts\((\d+),(\d+)\)").expect("the pattern is valid");
        let lines = output.lines().take(LINES_SHOWN).map(|line| place.replace(line, ".ts:$1:$2"));
        Vec::from_iter(lines).join("\n")
    }

    fn quotes_code(&self) -> bool {
        false
    }

    fn explain(&self, stderr: &str) -> Option<Crash> {
        JavaScript.explain(stderr)
    }
}
