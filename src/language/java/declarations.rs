use super::types::{Java, spell};
use crate::language::backend::{Declarations, UNWRITTEN, refuse_wide_char};
use crate::language::node_classes::{FOR_THE_EDITOR, hidden_call_comment, provided};
use crate::model::hidden::HiddenCall;
use crate::model::plan::{Function, Plan};
use crate::model::text::with_commas;
use crate::model::{Language, NodeKind, Type, Value};

fn linked_class(links: &[&str]) -> String {
    let each = |line: fn(&str) -> String| String::from_iter(links.iter().copied().map(line));
    format!(
        "class Node {{\n    public int val;\n{}\n    public Node() {{}}\n\n    \
         public Node(int val) {{\n        this.val = val;\n    }}\n\n    \
         public Node(int val{}) {{\n        this.val = val;\n{}    }}\n}}\n",
        each(|link| format!("    public Node {link};\n")),
        each(|link| format!(", Node {link}")),
        each(|link| format!("        this.{link} = {link};\n"))
    )
}

impl Declarations for Java {
    fn declaration(&self, plan: &Plan, body: &str) -> String {
        let (class, body) = (plan.class_name(), textwrap::indent(body, "        "));
        let declare = |(at, Function { name, params, returns }): (usize, &Function)| {
            let params = with_commas(
                params.iter().map(|it| format!("{} {}", spell(&it.ty, false), it.name)),
            );
            let returns = match (at, plan) {
                (0, Plan::Class(_)) => String::new(),
                _ => returns.as_ref().map_or("void".into(), |ty| spell(ty, false)) + " ",
            };
            format!("    public {returns}{name}({params}) {{\n{body}\n    }}")
        };
        let methods: Vec<_> = plan.functions().into_iter().enumerate().map(declare).collect();
        let comment = hidden_call_comment(Language::Java, plan);
        let parent =
            plan.hidden_call().map_or(String::new(), |it| format!(" extends {}", it.class));
        format!("{comment}class {class}{parent} {{\n{}\n}}", methods.join("\n\n"))
    }

    fn starter(&self, plan: &Plan) -> String {
        let body = format!("throw new UnsupportedOperationException({UNWRITTEN});");
        let mut code = self.declaration(plan, &body);
        let ready = provided(self, &plan.nodes(), plan);
        if !ready.is_empty() {
            code += &format!("\n\n// {FOR_THE_EDITOR}\n{}", ready.trim_end());
        }
        format!("import java.util.*;\n\n{code}")
    }

    fn node_class(&self, kind: NodeKind) -> Option<String> {
        Some(match kind {
            NodeKind::List => include_str!("driver/list_node.java").into(),
            NodeKind::Tree => include_str!("driver/tree_node.java").into(),
            NodeKind::Graph => include_str!("driver/graph_node.java").into(),
            NodeKind::Random => include_str!("driver/random_node.java").into(),
            NodeKind::Nary => {
                include_str!("driver/graph_node.java").replace("neighbors", "children")
            }
            NodeKind::Next | NodeKind::Ring | NodeKind::Doubly | NodeKind::Multilevel => {
                linked_class(kind.links())
            }
        })
    }

    /// The glue overrides it, as it does one that the file declares.
    fn hidden_call(&self, HiddenCall { name, param, returns, class, .. }: &HiddenCall) -> String {
        format!(
            "class {class} {{\n    {} {name}(int {param}) {{\n        \
             throw new UnsupportedOperationException();\n    }}\n}}\n",
            spell(returns, false)
        )
    }

    fn refuses(&self, value: &Value, ty: &Type) -> Option<String> {
        refuse_wide_char(value, ty, '\u{ffff}', "a Java char holds 16 bits")
    }
}
