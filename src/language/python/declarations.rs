use super::types::{Python, spell};
use crate::language::backend::{Declarations, UNWRITTEN};
use crate::language::node_classes::classes;
use crate::model::NodeKind;
use crate::model::plan::{Function, Plan};
use crate::model::text::with_commas;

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
        format!("class {}:\n{}", plan.class_name(), methods.join("\n\n"))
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

    fn node_class(&self, kind: NodeKind) -> Option<&'static str> {
        Some(match kind {
            NodeKind::List => include_str!("driver/list_node.py"),
            NodeKind::Tree => include_str!("driver/tree_node.py"),
            NodeKind::Graph => include_str!("driver/graph_node.py"),
            NodeKind::Random => include_str!("driver/random_node.py"),
        })
    }
}
