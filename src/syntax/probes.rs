//! Puts probes into a file, for a runtime that can count its heap only when it is asked to.

use std::ops::Range;

use super::Source;
use super::edit::apply;
use super::site::{Wrap, insertions};

/// Text is only ever inserted, and never a line break.
#[derive(Default)]
pub(super) struct Probed {
    wraps: Vec<Wrap>,
    count: usize,
}

impl Probed {
    /// The number of a new probe.
    pub fn number(&mut self) -> usize {
        self.count += 1;
        self.count
    }

    /// An outer span must come before those inside it.
    pub fn wrap(&mut self, span: Range<usize>, before: String, after: String) {
        if !span.is_empty() {
            self.wraps.push(Wrap { span, before, after });
        }
    }

    pub fn text(self, source: &Source) -> String {
        apply(&source.text, insertions(self.wraps))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use crate::model::Language;
    use crate::syntax::{Source, java, javascript};

    #[test]
    fn every_reference_still_parses_with_its_probes() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions");
        let folders = fs::read_dir(root).unwrap().flatten();
        let mut files = 0;
        for file in folders.flat_map(|it| fs::read_dir(it.path())).flatten().flatten() {
            let (language, probe): (_, fn(&Source) -> String) =
                match Language::of_file(&file.path()) {
                    Some(it @ Language::Java) => (it, java::with_space_probes),
                    Some(it @ (Language::JavaScript | Language::TypeScript)) => {
                        (it, javascript::with_space_probes)
                    }
                    _ => continue,
                };
            let text = probe(&Source::parse(language, fs::read_to_string(file.path()).unwrap()));
            let probed = Source::parse(language, text);
            assert!(
                probed.text.contains(".enter()") && !probed.root().has_error(),
                "{}",
                probed.text
            );
            files += 1;
        }
        assert!(files > 300);
    }
}
