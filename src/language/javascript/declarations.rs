use super::types::{JavaScript, spell};
use crate::language::backend::{Declarations, UNWRITTEN};
use crate::language::node_classes::{FOR_THE_EDITOR, classes, hidden_call_comment};
use crate::model::hidden::{HiddenCall, WRAPPER};
use crate::model::plan::{Function, Plan};
use crate::model::text::with_commas;
use crate::model::{Language, NodeKind, Type, Value};

const MAX_EXACT: u64 = 1 << 53;

/// `holder` is all that stands before the `=`.
fn declare(holder: &str, function: &Function, is_constructor: bool, body: &str) -> String {
    let mut documented: String = (function.params.iter())
        .map(|param| format!(" * @param {{{}}} {}\n", spell(&param.ty), param.name))
        .collect();
    documented += &match is_constructor {
        true => " * @constructor\n".into(),
        false => {
            format!(" * @return {{{}}}\n", function.returns.as_ref().map_or("void".into(), spell))
        }
    };
    let params = with_commas(function.params.iter().map(|param| &param.name));
    let body = textwrap::indent(body, "    ");
    format!("/**\n{documented} */\n{holder} = function({params}) {{\n{body}\n}};")
}

fn linked_class(links: &[&str]) -> String {
    let each = |line: fn(&str) -> String| String::from_iter(links.iter().copied().map(line));
    format!(
        "/**\n * @param {{number}} [val]\n{} */\nfunction _Node(val = 0{}) {{\n    this.val = val;\n{}}}\n",
        each(|link| format!(" * @param {{_Node | null}} [{link}]\n")),
        each(|link| format!(", {link} = null")),
        each(|link| format!("    this.{link} = {link};\n"))
    )
}

/// The function inside the one that is handed its hidden call. TypeScript adds the two types.
pub fn wrapped(plan: &Plan, [call_type, number]: [&str; 2], body: &str) -> Option<String> {
    let (call, param) = (plan.handed_in()?.name, &plan.entry_point().params.first()?.name);
    let body = textwrap::indent(body, "        ");
    Some(format!(
        "var {WRAPPER} = function({call}{call_type}) {{\n    return function({param}{number}){number} {{\n{body}\n    }};\n}};"
    ))
}

impl Declarations for JavaScript {
    fn declaration(&self, plan: &Plan, body: &str) -> String {
        let free =
            |function: &Function| declare(&format!("var {}", function.name), function, false, body);
        let functions: Vec<_> = match plan {
            Plan::Function { function, .. } => {
                vec![wrapped(plan, ["", ""], body).unwrap_or_else(|| free(function))]
            }
            Plan::Class(class) if class.is_codec => class.methods.iter().map(free).collect(),
            Plan::Class(class) => {
                let name = &class.constructor.name;
                let method = |it: &Function| {
                    declare(&format!("{name}.prototype.{}", it.name), it, false, body)
                };
                let constructor = declare(&format!("var {name}"), &class.constructor, true, body);
                [constructor].into_iter().chain(class.methods.iter().map(method)).collect()
            }
        };
        hidden_call_comment(Language::JavaScript, plan) + &functions.join("\n\n")
    }

    fn starter(&self, plan: &Plan) -> String {
        let mut code = self.declaration(plan, &format!("throw new Error({UNWRITTEN});"));
        if code.contains("{character") {
            code.insert_str(0, "/** @typedef {string} character */\n\n");
        }
        if !plan.nodes().is_empty() {
            code +=
                &format!("\n\n// {FOR_THE_EDITOR}\n{}", classes(self, &plan.nodes()).trim_end());
        }
        code
    }

    fn node_class(&self, kind: NodeKind) -> Option<String> {
        Some(match kind {
            NodeKind::List => include_str!("driver/list_node.js").into(),
            NodeKind::Tree => include_str!("driver/tree_node.js").into(),
            NodeKind::Graph => include_str!("driver/graph_node.js").into(),
            NodeKind::Random => include_str!("driver/random_node.js").into(),
            NodeKind::Nary => include_str!("driver/graph_node.js").replace("neighbors", "children"),
            NodeKind::Next | NodeKind::Ring | NodeKind::Doubly | NodeKind::Multilevel => {
                linked_class(kind.links())
            }
        })
    }

    fn hidden_call(&self, call: &HiddenCall) -> String {
        let HiddenCall { name, param, results: [below, equal, above], .. } = call;
        format!(
            "globalThis.{name} = ({param}) =>\n    \
             {param} < kata_secret ? {below} : {param} == kata_secret ? {equal} : {above};\n"
        )
    }

    fn refuses(&self, value: &Value, _: &Type) -> Option<String> {
        (value.as_int()?.unsigned_abs() > MAX_EXACT).then(|| {
            format!("{value} is past 2^53, beyond which JavaScript's numbers are not exact")
        })
    }
}
