use super::types::{Cpp, spell};
use crate::language::backend::{Declarations, UNWRITTEN, refuse_wide_char};
use crate::language::node_classes::{FOR_THE_EDITOR, classes, hidden_call_comment};
use crate::model::hidden::HiddenCall;
use crate::model::plan::{Function, Plan};
use crate::model::text::with_commas;
use crate::model::{Language, NodeKind, Type, Value};

fn linked_class(links: &[&str]) -> String {
    let each = |line: fn(&str) -> String| String::from_iter(links.iter().copied().map(line));
    format!(
        "class Node {{\npublic:\n    int val;\n{}    Node(int val = 0{})\n        : val(val){} {{}}\n}};\n",
        each(|link| format!("    Node* {link};\n")),
        each(|link| format!(", Node* {link} = nullptr")),
        each(|link| format!(", {link}({link})"))
    )
}

impl Declarations for Cpp {
    fn declaration(&self, plan: &Plan, body: &str) -> String {
        let (class, body) = (plan.class_name(), textwrap::indent(body, "        "));
        let declare = |(at, Function { name, params, returns }): (usize, &Function)| {
            let params = with_commas(params.iter().map(|param| {
                let reference = if param.ty.element().is_some() { "&" } else { "" };
                format!("{}{reference} {}", spell(&param.ty), param.name)
            }));
            let returns = match (at, plan) {
                (0, Plan::Class(_)) => String::new(),
                _ => returns.as_ref().map_or("void".into(), spell) + " ",
            };
            format!("    {returns}{name}({params}) {{\n{body}\n    }}")
        };
        let methods: Vec<_> = plan.functions().into_iter().enumerate().map(declare).collect();
        let comment = hidden_call_comment(Language::Cpp, plan);
        let hidden = plan.hidden_call().map_or(String::new(), |call| {
            format!("{comment}{} {}(int {});\n\n", spell(&call.returns), call.name, call.param)
        });
        format!("{hidden}class {class} {{\npublic:\n{}\n}};", methods.join("\n\n"))
    }

    fn starter(&self, plan: &Plan) -> String {
        let mut code = self.declaration(plan, &format!("throw logic_error({UNWRITTEN});"));
        if !plan.nodes().is_empty() {
            code = format!("// {FOR_THE_EDITOR}\n{}\n{code}", classes(self, &plan.nodes()));
        }
        let used = ["string", "vector"].into_iter().filter(|header| code.contains(header));
        let includes: String = ["stdexcept"]
            .into_iter()
            .chain(used)
            .map(|header| format!("#include <{header}>\n"))
            .collect();
        format!("{includes}\nusing namespace std;\n\n{code}")
    }

    fn node_class(&self, kind: NodeKind) -> Option<String> {
        Some(match kind {
            NodeKind::List => include_str!("driver/list_node.hpp").into(),
            NodeKind::Tree => include_str!("driver/tree_node.hpp").into(),
            NodeKind::Graph => include_str!("driver/graph_node.hpp").into(),
            NodeKind::Random => include_str!("driver/random_node.hpp").into(),
            NodeKind::Nary => {
                include_str!("driver/graph_node.hpp").replace("neighbors", "children")
            }
            NodeKind::Next | NodeKind::Ring | NodeKind::Doubly | NodeKind::Multilevel => {
                linked_class(kind.links())
            }
        })
    }

    fn hidden_call(&self, call: &HiddenCall) -> String {
        let HiddenCall { name, param, returns, results: [below, equal, above], .. } = call;
        format!(
            "int kata_secret;\n{} {name}(int {param}) {{\n    \
             return {param} < kata_secret ? {below} : {param} == kata_secret ? {equal} : {above};\n}}\n",
            spell(returns)
        )
    }

    fn refuses(&self, value: &Value, ty: &Type) -> Option<String> {
        refuse_wide_char(value, ty, '\x7f', "a C++ char holds one byte")
    }
}
