//! A learner means to use each variable. An edit that leaves one unread works round the fault, and
//! one that reads a forgotten variable is likely to be what was meant.

use std::ops::Range;

use super::proposals::Repair;
use crate::syntax::names::Names;
use crate::syntax::part::Part;

const ORPHANS: f32 = 1.0;
const ADOPTS: f32 = -0.4;

pub struct Intent<'a> {
    /// Each variable, with where it is read.
    reads: Vec<(Part<'a>, Vec<Range<usize>>)>,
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
            if names.is_read(part) || part.role() == "function" {
                reads[at].1.push(part.span());
            }
        }
        Self { reads }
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
        ORPHANS * f32::from(orphans) + ADOPTS * f32::from(adopts)
    }
}
