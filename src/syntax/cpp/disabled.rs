//! C++ that the preprocessor leaves out.

use crate::syntax::edit::blanked;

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
