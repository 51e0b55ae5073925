use super::types::{Python, spell};
use crate::language::backend::{Declarations, UNWRITTEN};
use crate::language::node_classes::{classes, hidden_call_comment};
use crate::model::hidden::HiddenCall;
use crate::model::plan::{Function, Plan};
use crate::model::text::{capitalised, with_commas};
use crate::model::{Language, NodeKind};

fn linked_class(links: &[&str]) -> String {
    let each = |line: fn(&str) -> String| String::from_iter(links.iter().copied().map(line));
    format!(
        "class Node:\n    def __init__(\n        self,\n        val: int = 0,\n{}    ):\n        self.val = val\n{}",
        each(|link| format!("        {link}: \"Node | None\" = None,\n")),
        each(|link| format!("        self.{link} = {link}\n"))
    )
}

impl Declarations for Python {
    fn declaration(&self, plan: &Plan, body: &str) -> String {
        let body = textwrap::indent(body, "        ");
        let declare = |(at, function): (usize, &Function)| {
            let typed = function.params.iter().map(|it| format!("{}: {}", it.name, spell(&it.ty)));
            let params: Vec<_> = ["self".into()].into_iter().chain(typed).collect();
            let returns = function.returns.as_ref().map_or("None".into(), spell);
            let name =
                if at == 0 && matches!(plan, Plan::Class(_)) { "__init__" } else { &function.name };
            let mut header = format!("    def {name}({}) -> {returns}:", with_commas(&params));
            if header.len() > 80 && !plan.nodes().is_empty() {
                let params = params.join(",\n        ");
                header = format!("    def {name}(\n        {params},\n    ) -> {returns}:");
            }
            format!("{header}\n{body}")
        };
        let methods: Vec<_> = plan.functions().into_iter().enumerate().map(declare).collect();
        let comment = hidden_call_comment(Language::Python, plan);
        format!("{comment}class {}:\n{}", plan.class_name(), methods.join("\n\n"))
    }

    fn starter(&self, plan: &Plan) -> String {
        let mut code = self.declaration(plan, &format!("raise NotImplementedError({UNWRITTEN})"));
        if !plan.nodes().is_empty() {
            // The website refuses an answer made of other classes than its own.
            let classes = textwrap::indent(&classes(self, &plan.nodes()), "    ");
            code = format!(
                "if TYPE_CHECKING:  # For your editor. LeetCode and kata have this ready.\n\n{classes}\n\n{code}"
            );
        }
        let used = [("TYPE_CHECKING", ':'), ("List", '['), ("Optional", '[')];
        let used = used.iter().filter(|(name, after)| code.contains(&format!("{name}{after}")));
        match with_commas(used.map(|(name, _)| name)).as_str() {
            "" => format!("\n{code}"),
            names => format!(
                "from typing import {names}\n\n{}{code}",
                if plan.nodes().is_empty() { "\n" } else { "" }
            ),
        }
    }

    fn node_class(&self, kind: NodeKind) -> Option<String> {
        Some(match kind {
            NodeKind::List => include_str!("driver/list_node.py").into(),
            NodeKind::Tree => include_str!("driver/tree_node.py").into(),
            NodeKind::Graph => include_str!("driver/graph_node.py").into(),
            NodeKind::Random => include_str!("driver/random_node.py").into(),
            NodeKind::Nary => include_str!("driver/graph_node.py").replace("neighbors", "children"),
            NodeKind::Next | NodeKind::Ring | NodeKind::Doubly | NodeKind::Multilevel => {
                linked_class(kind.links())
            }
        })
    }

    /// The secret is in a list, since the solution gets a copy of each name.
    fn hidden_call(&self, call: &HiddenCall) -> String {
        let HiddenCall { name, param, results, .. } = call;
        let [below, equal, above] = results.each_ref().map(|it| capitalised(&it.to_string()));
        format!(
            "kata_secret = [0]\ndef {name}({param}):\n    \
             return {below} if {param} < kata_secret[0] else {equal} if {param} == kata_secret[0] else {above}\n"
        )
    }
}
