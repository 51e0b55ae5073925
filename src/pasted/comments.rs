//! The comments of a file, as text that could have been pasted.

use std::ops::Range;

use crate::syntax::Source;

/// Each run of comments with no code between them. Empty lines in front keep its line numbers.
pub fn blocks(source: &Source, is_wanted: impl Fn(&str) -> bool) -> String {
    let mut comments = Vec::from_iter(source.comments().chain(source.docstrings()));
    comments.sort_by_key(|(span, _)| span.start);
    let are_joined = |(one, _): &(Range<usize>, &str), (next, _): &(Range<usize>, &str)| {
        source.text.get(one.end..next.start).is_some_and(|between| between.trim().is_empty())
    };
    let mut lines = Vec::<String>::new();
    for run in comments.chunk_by(are_joined) {
        if !run.iter().any(|(_, comment)| is_wanted(comment)) {
            continue;
        }
        for (span, comment) in run {
            let first = source.line_at(span.start) - 1;
            for (at, line) in unmarked(comment).into_iter().enumerate() {
                lines.resize(lines.len().max(first + at + 1), String::new());
                lines[first + at] += line;
            }
        }
    }
    lines.join("\n")
}

fn unmarked(comment: &str) -> Vec<&str> {
    let comment = comment.trim_end();
    if let Some(block) = comment.strip_prefix("/*") {
        let lines = block.trim_end_matches('/').trim_end_matches('*').lines().map(str::trim);
        let lines = lines.map(|line| line.strip_prefix("* ").unwrap_or(line));
        // JSDoc's tags are not part of a statement.
        return lines
            .map(|line| if line == "*" || line.starts_with('@') { "" } else { line })
            .collect();
    }
    if comment.starts_with(['#', '/']) {
        return vec![comment.trim_start_matches(['#', '/', '!'])];
    }
    let string = comment.trim_start_matches(char::is_alphabetic);
    let quotes = if string.starts_with("\"\"\"") || string.starts_with("'''") { 3 } else { 1 };
    string.get(quotes..string.len().saturating_sub(quotes)).unwrap_or_default().lines().collect()
}
