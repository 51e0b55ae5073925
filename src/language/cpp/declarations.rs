use super::types::{Cpp, spell};
use crate::language::backend::{Declarations, UNWRITTEN, refuse_wide_char};
use crate::language::node_classes::{FOR_THE_EDITOR, classes};
use crate::model::plan::{Function, Plan};
use crate::model::text::with_commas;
use crate::model::{NodeKind, Type, Value};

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
        format!("class {class} {{\npublic:\n{}\n}};", methods.join("\n\n"))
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

    fn node_class(&self, kind: NodeKind) -> Option<&'static str> {
        Some(match kind {
            NodeKind::List => include_str!("driver/list_node.hpp"),
            NodeKind::Tree => include_str!("driver/tree_node.hpp"),
            NodeKind::Graph => include_str!("driver/graph_node.hpp"),
            NodeKind::Random => include_str!("driver/random_node.hpp"),
        })
    }

    fn refuses(&self, value: &Value, ty: &Type) -> Option<String> {
        refuse_wide_char(value, ty, '\x7f', "a C++ char holds one byte")
    }
}
