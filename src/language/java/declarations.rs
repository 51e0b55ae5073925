use super::types::{Java, spell};
use crate::language::backend::{Declarations, UNWRITTEN, refuse_wide_char};
use crate::language::node_classes::{FOR_THE_EDITOR, classes};
use crate::model::plan::{Function, Plan};
use crate::model::text::with_commas;
use crate::model::{NodeKind, Type, Value};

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
        format!("class {class} {{\n{}\n}}", methods.join("\n\n"))
    }

    fn starter(&self, plan: &Plan) -> String {
        let body = format!("throw new UnsupportedOperationException({UNWRITTEN});");
        let mut code = self.declaration(plan, &body);
        if !plan.nodes().is_empty() {
            code +=
                &format!("\n\n// {FOR_THE_EDITOR}\n{}", classes(self, &plan.nodes()).trim_end());
        }
        format!("{}{code}", if code.contains("List<") { "import java.util.*;\n\n" } else { "" })
    }

    fn node_class(&self, kind: NodeKind) -> Option<&'static str> {
        Some(match kind {
            NodeKind::List => include_str!("driver/list_node.java"),
            NodeKind::Tree => include_str!("driver/tree_node.java"),
            NodeKind::Graph => include_str!("driver/graph_node.java"),
            NodeKind::Random => include_str!("driver/random_node.java"),
        })
    }

    fn refuses(&self, value: &Value, ty: &Type) -> Option<String> {
        refuse_wide_char(value, ty, '\u{ffff}', "a Java char holds 16 bits")
    }
}
