use super::types::{IMPORTS, Java};
use crate::language::backend::Crashes;

impl Crashes for Java {
    fn tidy(&self, output: &str) -> String {
        let mut after_first_line = false;
        let lines = output
            .lines()
            .filter(|line| !line.starts_with("Picked up ") && !line.starts_with("Note: "));
        let lines = lines.map(|line| {
            // The caret under the first line moves left with it.
            let shifted = std::mem::replace(&mut after_first_line, line.starts_with(IMPORTS));
            if shifted || after_first_line {
                line.get(IMPORTS.len()..).unwrap_or(line)
            } else {
                line
            }
        });
        lines.collect::<Vec<_>>().join("\n")
    }
}
