//! What building a C++ file needs to know about it.

use super::edit::blanked;
use super::{SOLUTION_CLASS, Source};

/// The `Solution` class as code at the end of the file must name it.
pub fn solution_path(source: &Source) -> String {
    let around = source.judged_class().map(|found| found.around).unwrap_or_default();
    let names = around.iter().map(|scope| scope.name).chain([SOLUTION_CLASS]);
    names.flat_map(|name| ["::", name]).collect()
}

/// The names that the file gives to macros.
pub fn macros(source: &Source) -> impl Iterator<Item = &str> {
    let mut after_define = false;
    source.leaves().filter_map(move |leaf| {
        let is_name = std::mem::replace(&mut after_define, leaf.kind == "#define");
        is_name.then(|| source.slice(leaf.span))
    })
}

/// Blanks what stands under `#if 0`, which need not be C++ at all.
pub(super) fn without_disabled_blocks(text: &str) -> String {
    let (mut blocks, mut depth, mut at) = (Vec::new(), 0usize, 0);
    for line in text.split_inclusive('\n') {
        let directive = line.trim_start().strip_prefix('#').unwrap_or_default();
        let mut words = directive
            .split(|c: char| c.is_whitespace() || c == '/')
            .filter(|word| !word.is_empty());
        let was_disabled = depth > 0;
        match (words.next(), depth) {
            (Some("if"), 0) if matches!(words.next(), Some("0" | "false")) => depth = 1,
            (Some("if" | "ifdef" | "ifndef"), 1..) => depth += 1,
            (Some("endif"), 1..) | (Some("else" | "elif"), 1) => {
                depth -= 1;
                // The line that ends the block stays, as the `#if` does.
                if depth == 0 {
                    at += line.len();
                    continue;
                }
            }
            _ => {}
        }
        blocks.extend(was_disabled.then_some(at..at + line.len()));
        at += line.len();
    }
    blanked(text, blocks)
}
