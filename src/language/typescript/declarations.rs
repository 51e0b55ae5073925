use super::types::{TypeScript, spell};
use crate::language::backend::{Declarations, UNWRITTEN};
use crate::language::javascript::JavaScript;
use crate::language::node_classes::{FOR_THE_EDITOR, classes};
use crate::model::plan::{Function, Plan};
use crate::model::text::with_commas;
use crate::model::{NodeKind, Type, Value};

/// `head` is all that stands before the parameters.
fn declare(head: &str, function: &Function, body: &str) -> String {
    let params =
        with_commas(function.params.iter().map(|it| format!("{}: {}", it.name, spell(&it.ty))));
    let returns = match head {
        "constructor" => String::new(),
        _ => format!(": {}", function.returns.as_ref().map_or("void".into(), spell)),
    };
    format!("{head}({params}){returns} {{\n{}\n}}", textwrap::indent(body, "    "))
}

impl Declarations for TypeScript {
    fn declaration(&self, plan: &Plan, body: &str) -> String {
        let free = |it: &Function| declare(&format!("function {}", it.name), it, body);
        match plan {
            Plan::Function { function, .. } => free(function),
            Plan::Class(class) if class.is_codec => {
                Vec::from_iter(class.methods.iter().map(free)).join("\n\n")
            }
            Plan::Class(class) => {
                let mut members = vec![declare("constructor", &class.constructor, body)];
                members.extend(class.methods.iter().map(|it| declare(&it.name, it, body)));
                let members = textwrap::indent(&members.join("\n\n"), "    ");
                format!("class {} {{\n{members}\n}}", plan.class_name())
            }
        }
    }

    fn starter(&self, plan: &Plan) -> String {
        let code = self.declaration(plan, &format!("throw new Error({UNWRITTEN});"));
        match classes(self, &plan.nodes()).trim_end() {
            "" => code,
            nodes => format!("{code}\n\n// {FOR_THE_EDITOR}\n{nodes}"),
        }
    }

    fn node_class(&self, kind: NodeKind) -> Option<&'static str> {
        Some(match kind {
            NodeKind::List => include_str!("driver/list_node.ts"),
            NodeKind::Tree => include_str!("driver/tree_node.ts"),
            NodeKind::Graph => include_str!("driver/graph_node.ts"),
            NodeKind::Random => include_str!("driver/random_node.ts"),
        })
    }

    fn refuses(&self, value: &Value, ty: &Type) -> Option<String> {
        JavaScript.refuses(value, ty)
    }
}
