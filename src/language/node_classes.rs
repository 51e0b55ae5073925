//! Which of the website's node classes a file is given.

use super::backend::Declarations;
use crate::model::NodeKind;
use crate::model::plan::Plan;
use crate::model::text::identifiers;
use crate::syntax::Source;

/// Over node classes that the website has already.
pub const FOR_THE_EDITOR: &str = "For your editor. Leave these out when you paste into LeetCode.";

/// Those of the plan. The website has lists and trees ready in every problem, so a file that names
/// them gets them too.
pub fn wanted(source: &Source, plan: &Plan) -> Vec<NodeKind> {
    let is_named = |kind: &NodeKind| {
        !kind.is_tangled() && identifiers(&source.text).any(|word| word == kind.class())
    };
    let used = plan.nodes();
    NodeKind::ALL.into_iter().filter(|kind| used.contains(kind) || is_named(kind)).collect()
}

/// Those that are wanted, and that the file does not declare itself.
pub fn lacking(source: &Source, plan: &Plan) -> Vec<NodeKind> {
    let mut kinds = wanted(source, plan);
    kinds.retain(|kind| !source.declares_type(kind.class()));
    kinds
}

pub fn classes(language: &dyn Declarations, kinds: &[NodeKind]) -> String {
    Vec::from_iter(kinds.iter().filter_map(|&kind| language.node_class(kind))).join("\n")
}
