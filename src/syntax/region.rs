//! Editor plug-ins mark the part of a file that they submit. Only that part is judged.

use std::ops::Range;

use tree_sitter::Node;

use super::Source;
use super::source::{children, descendants};

const OPENERS: [&str; 3] = ["@lc code=start", "@lc code=begin", "leetcode submit region begin"];
const CLOSERS: [&str; 2] = ["@lc code=end", "leetcode submit region end"];

/// The text outside the marked regions. Imports of the standard library are not counted in, since
/// people leave those above the region.
pub(super) fn outside(source: &Source) -> Vec<Range<usize>> {
    let mut kept = regions(source);
    if kept.is_empty() {
        return Vec::new();
    }
    let is_standard = source.dialect().judged.is_standard_import;
    let imports = children(source.root()).into_iter().filter(|node| is_standard(source, *node));
    kept.extend(imports.map(|node| node.byte_range()));
    kept.sort_by_key(|span| span.start);
    let (mut gaps, mut reached) = (Vec::new(), 0);
    for span in kept {
        gaps.push(reached..span.start.max(reached));
        reached = reached.max(span.end);
    }
    gaps.push(reached..source.text.len());
    gaps
}

fn regions(source: &Source) -> Vec<Range<usize>> {
    if !OPENERS.iter().any(|opener| source.text.contains(opener)) {
        return Vec::new();
    }
    let (mut regions, mut opened) = (Vec::new(), None);
    for (span, comment) in source.comments() {
        let words = comment.trim_start_matches(['/', '*', '#', ' ']);
        if OPENERS.iter().any(|opener| words.starts_with(opener)) {
            opened = Some(span.start);
        } else if CLOSERS.iter().any(|closer| words.starts_with(closer)) {
            regions.extend(opened.take().map(|start| start..span.end));
        }
    }
    regions
}

/// Of an import, that is the outermost package.
pub(super) fn first_name<'a>(source: &'a Source, node: Node) -> &'a str {
    let name = descendants(node, |_| true).find(|visit| visit.node.kind() == "identifier");
    name.map_or("", |visit| source.text_of(visit.node))
}
