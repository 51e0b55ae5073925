//! A learner means to use each variable. An edit that leaves one unread works round the fault, and
//! one that reads a forgotten variable is likely to be what was meant.

use std::ops::Range;

use super::proposals::Repair;
use crate::syntax::names::Names;
use crate::syntax::part::Part;

const ORPHANS: f32 = 1.0;
/// As a share of the cost, and once more of what that has above `FAR_FETCHED`.
const ADOPTS: f32 = -0.25;
const FAR_FETCHED: f32 = 3.5;
/// For an edit in one of two equal neighbours: it was copied, and was to be changed.
const COPIED: f32 = -0.8;

pub struct Intent<'a> {
    /// Each variable, with where it is read.
    reads: Vec<(Part<'a>, Vec<Range<usize>>)>,
    copies: Vec<Range<usize>>,
}

impl<'a> Intent<'a> {
    pub fn of(root: Part<'a>, names: &Names<'a>) -> Self {
        let mut reads: Vec<(Part, Vec<_>)> = Vec::new();
        for part in root.descendants() {
            let Some(variable) = names.variable(part) else { continue };
            let at =
                reads.iter().position(|(it, _)| *it == variable.binding).unwrap_or_else(|| {
                    reads.push((variable.binding, Vec::new()));
                    reads.len() - 1
                });
            let step = Some(part.parent()).filter(|it| it.is("update_expression"));
            let is_stepped_and_read =
                step.is_some_and(|it| !it.parent().is("expression_statement"));
            if names.is_read(part) || part.role() == "function" || is_stepped_and_read {
                reads[at].1.push(part.span());
            }
        }
        let is_copy = |part: &Part| {
            let parent = part.parent();
            let is_product = parent.binary().is_some_and(|[_, it, _]| it.text() == "*");
            let around = if parent.binary().is_some() {
                Vec::from_iter(parent.descendants())
            } else {
                parent.items()
            };
            part.items().len() > 1
                && !is_product
                && parent.assignment().is_none()
                && (parent.binary().is_none()
                    || part.indexing().is_none() && part.member().is_none())
                && around.iter().any(|it| it.end() <= part.start() && it.text() == part.text())
        };
        Self { reads, copies: root.descendants().filter(is_copy).map(Part::span).collect() }
    }

    pub fn extra_cost(&self, repair: &Repair) -> f32 {
        let is_replaced = |span: &Range<usize>| {
            repair.edits.iter().any(|it| it.span.start <= span.start && span.end <= it.span.end)
        };
        let is_written = |name: &str| {
            let is_gap = |it: char| !it.is_alphanumeric() && it != '_';
            repair.edits.iter().any(|it| it.replacement.split(is_gap).any(|word| word == name))
        };
        let (mut orphans, mut adopts) = (false, false);
        for (binding, reads) in &self.reads {
            if reads.iter().all(is_replaced) && !is_replaced(&binding.span()) {
                adopts |= reads.is_empty() && is_written(binding.text());
                orphans |= !reads.is_empty() && !is_written(binding.text());
            }
        }
        let is_in_a_copy = repair.edits.iter().all(|edit| {
            self.copies.iter().any(|it| it.start < edit.span.start && edit.span.end <= it.end)
        });
        ORPHANS * f32::from(orphans)
            + ADOPTS * (repair.cost + (repair.cost - FAR_FETCHED).max(0.0)) * f32::from(adopts)
            + COPIED * f32::from(is_in_a_copy)
    }
}
