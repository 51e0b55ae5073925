use super::types::{Go, identifier, method_name, spell};
use crate::language::backend::{Declarations, UNWRITTEN, refuse_wide_char};
use crate::language::node_classes::{FOR_THE_EDITOR, classes, hidden_call_comment};
use crate::model::hidden::HiddenCall;
use crate::model::plan::{Function, Plan};
use crate::model::text::{capitalised, with_commas};
use crate::model::{Language, NodeKind, Type, Value};

/// `head` is all that stands between `func` and the parameters.
fn declare(head: &str, function: &Function, returns: Option<String>, body: &str) -> String {
    let params = with_commas(
        function.params.iter().map(|it| format!("{} {}", identifier(&it.name), spell(&it.ty))),
    );
    let returns = returns.map_or(String::new(), |ty| ty + " ");
    format!("func {head}({params}) {returns}{{\n{}\n}}", textwrap::indent(body, "\t"))
}

fn linked_class(links: &[&str]) -> String {
    let width = links.iter().map(|link| link.len()).max().unwrap_or(0);
    let fields = links.iter().map(|link| format!("\t{:width$} *Node\n", capitalised(link)));
    format!("type Node struct {{\n\t{:width$} int\n{}}}\n", "Val", String::from_iter(fields))
}

impl Declarations for Go {
    fn function_name(&self, name: &str) -> String {
        identifier(name)
    }

    fn declaration(&self, plan: &Plan, body: &str) -> String {
        let returned = |function: &Function| function.returns.as_ref().map(spell);
        match plan {
            Plan::Function { function, .. } => {
                hidden_call_comment(Language::Go, plan)
                    + &declare(&identifier(&function.name), function, returned(function), body)
            }
            Plan::Class(class) => {
                let name = &class.constructor.name;
                let method = |it: &Function| {
                    let head = format!("(this *{name}) {}", method_name(class, &it.name));
                    declare(&head, it, returned(it), body)
                };
                let first = [
                    format!("type {name} struct {{\n}}"),
                    declare("Constructor", &class.constructor, Some(name.clone()), body),
                ];
                Vec::from_iter(first.into_iter().chain(class.methods.iter().map(method)))
                    .join("\n\n")
            }
        }
    }

    fn starter(&self, plan: &Plan) -> String {
        let used = match plan {
            Plan::Function { function, .. } => vec![identifier(&function.name)],
            Plan::Class(class) => (class.methods.iter())
                .map(|it| format!("(*{}).{}", plan.class_name(), method_name(class, &it.name)))
                .collect(),
        };
        let used: String = used.iter().map(|name| format!("\t_ = {name}\n")).collect();
        let declaration = self.declaration(plan, &format!("panic({UNWRITTEN})"));
        let nodes = classes(self, &plan.nodes());
        let gap = if nodes.is_empty() { "" } else { "\n" };
        format!(
            "package main // For your editor; LeetCode needs no such line.\n\n{declaration}\n\n\
             // {FOR_THE_EDITOR}\n{nodes}{gap}func main() {{\n{used}}}"
        )
    }

    fn node_class(&self, kind: NodeKind) -> Option<String> {
        Some(match kind {
            NodeKind::List => include_str!("driver/list_node.go").into(),
            NodeKind::Tree => include_str!("driver/tree_node.go").into(),
            NodeKind::Graph => include_str!("driver/graph_node.go").into(),
            NodeKind::Random => include_str!("driver/random_node.go").into(),
            NodeKind::Nary => include_str!("driver/nary_node.go").into(),
            NodeKind::Next | NodeKind::Ring | NodeKind::Doubly | NodeKind::Multilevel => {
                linked_class(kind.links())
            }
        })
    }

    fn hidden_call(&self, call: &HiddenCall) -> String {
        let HiddenCall { name, param, returns, results: [below, equal, above], .. } = call;
        format!(
            "var kata_secret int\n\nfunc {name}({param} int) {} {{\n\
             \tif {param} < kata_secret {{\n\t\treturn {below}\n\t}}\n\
             \tif {param} == kata_secret {{\n\t\treturn {equal}\n\t}}\n\treturn {above}\n}}\n",
            spell(returns)
        )
    }

    fn refuses(&self, value: &Value, ty: &Type) -> Option<String> {
        refuse_wide_char(value, ty, '\x7f', "a char is one byte in Go")
    }
}
