use super::types::{TypeScript, spell};
use crate::language::backend::{Declarations, UNWRITTEN};
use crate::language::javascript::{JavaScript, wrapped};
use crate::language::node_classes::{FOR_THE_EDITOR, classes, hidden_call_comment};
use crate::model::hidden::HiddenCall;
use crate::model::plan::{Function, Plan};
use crate::model::text::with_commas;
use crate::model::{Language, NodeKind, Type, Value};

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

fn linked_class(links: &[&str]) -> String {
    let each = |line: fn(&str) -> String| String::from_iter(links.iter().copied().map(line));
    format!(
        "class _Node {{\n    val: number;\n{}\n    constructor(\n        val = 0,\n{}    ) {{\n        this.val = val;\n{}    }}\n}}\n",
        each(|link| format!("    {link}: _Node | null;\n")),
        each(|link| format!("        {link}: _Node | null = null,\n")),
        each(|link| format!("        this.{link} = {link};\n"))
    )
}

impl Declarations for TypeScript {
    fn declaration(&self, plan: &Plan, body: &str) -> String {
        let free = |it: &Function| declare(&format!("function {}", it.name), it, body);
        match plan {
            Plan::Function { function, .. } => {
                let code =
                    wrapped(plan, [": any", ": number"], body).unwrap_or_else(|| free(function));
                hidden_call_comment(Language::TypeScript, plan) + &code
            }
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

    fn node_class(&self, kind: NodeKind) -> Option<String> {
        Some(match kind {
            NodeKind::List => include_str!("driver/list_node.ts").into(),
            NodeKind::Tree => include_str!("driver/tree_node.ts").into(),
            NodeKind::Graph => include_str!("driver/graph_node.ts").into(),
            NodeKind::Random => include_str!("driver/random_node.ts").into(),
            NodeKind::Nary => include_str!("driver/graph_node.ts").replace("neighbors", "children"),
            NodeKind::Next | NodeKind::Ring | NodeKind::Doubly | NodeKind::Multilevel => {
                linked_class(kind.links())
            }
        })
    }

    /// Only its type. JavaScript's is what runs.
    fn hidden_call(&self, HiddenCall { name, param, returns, .. }: &HiddenCall) -> String {
        format!("declare function {name}({param}: number): {};\n", spell(returns))
    }

    fn refuses(&self, value: &Value, ty: &Type) -> Option<String> {
        JavaScript.refuses(value, ty)
    }
}
