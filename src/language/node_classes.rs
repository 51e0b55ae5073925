//! Which of the website's node classes and hidden calls a file is given.

use super::backend::Declarations;
use crate::model::plan::Plan;
use crate::model::text::identifiers;
use crate::model::{Language, NodeKind};
use crate::syntax::Source;

/// Over node classes that the website has already.
pub const FOR_THE_EDITOR: &str = "For your editor. Leave these out when you paste into LeetCode.";

/// Those of the plan. The website has lists and trees ready in every problem, so a file that names
/// them gets them too.
pub fn wanted(source: &Source, plan: &Plan) -> Vec<NodeKind> {
    let is_named = |kind: &NodeKind| {
        !kind.is_called_node() && identifiers(&source.text).any(|word| word == kind.class())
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

/// The classes of `kinds`, and the plan's hidden call.
pub fn provided(language: &dyn Declarations, kinds: &[NodeKind], plan: &Plan) -> String {
    let hidden = plan.hidden_call().map(|call| language.hidden_call(&call));
    classes(language, kinds) + &hidden.unwrap_or_default()
}

/// The comment over a declaration that tells of its hidden call, if it has one.
pub fn hidden_call_comment(language: Language, plan: &Plan) -> String {
    plan.hidden_call().map_or(String::new(), |call| {
        let (mark, [below, equal, above]) = (language.line_comment(), &call.results);
        format!(
            "{mark} Ready to call: {}({}). It gives {below} below `{}`,\n{mark} {equal} at it, and {above} above it.\n",
            call.name, call.param, call.secret
        )
    })
}

/// Whether a node is made from its value. Some of the website's classes in Java and C++ have no such
/// constructor, so a file that declares its own may lack it too.
pub fn is_made_from_value(source: &Source, kind: NodeKind) -> bool {
    let class = kind.class();
    if !kind.is_called_node() || !source.declares_type(class) {
        return true;
    }
    source.java_constructors(class).iter().any(|it| it.params.len() == 1)
        || source.functions().iter().any(|it| it.name == class && it.takes.contains(&1))
}
