use super::types::{Rust, is_lent, spell};
use crate::language::backend::{Declarations, UNWRITTEN};
use crate::language::node_classes::{FOR_THE_EDITOR, classes, hidden_call_comment};
use crate::model::hidden::HiddenCall;
use crate::model::plan::{Function, Plan};
use crate::model::text::with_commas;
use crate::model::{Language, NodeKind, snake_case};

fn params(plan: &Plan, function: &Function) -> Vec<String> {
    let spelt = function.params.iter().enumerate().map(|(at, param)| {
        let borrow = if is_lent(plan, at) { "&mut " } else { "" };
        format!("{}: {borrow}{}", snake_case(&param.name), spell(&param.ty))
    });
    spelt.collect()
}

fn method(name: &str, params: &[String], returns: Option<String>, body: &str) -> String {
    let returns = returns.map_or(String::new(), |ty| format!(" -> {ty}"));
    let mut header = format!("    pub fn {name}({}){returns} {{", with_commas(params));
    if header.len() > 80 {
        let params = params.join(",\n        ");
        header = format!("    pub fn {name}(\n        {params},\n    ){returns} {{");
    }
    format!("{header}\n{}\n    }}", textwrap::indent(body, "        "))
}

impl Declarations for Rust {
    fn function_name(&self, name: &str) -> String {
        snake_case(name)
    }

    fn declaration(&self, plan: &Plan, body: &str) -> String {
        let (name, is_class) = (plan.class_name(), matches!(plan, Plan::Class(_)));
        let declare = |(at, function): (usize, &Function)| {
            let mut params = params(plan, function);
            if is_class && at == 0 {
                return method("new", &params, Some("Self".into()), body);
            }
            params.splice(..0, is_class.then(|| "&mut self".into()));
            params.splice(..0, plan.handed_in().map(|_| "&self".into()));
            method(&snake_case(&function.name), &params, function.returns.as_ref().map(spell), body)
        };
        let methods: Vec<_> = plan.functions().into_iter().enumerate().map(declare).collect();
        let imports = match plan.nodes().contains(&NodeKind::Tree) {
            true => "use std::cell::RefCell;\nuse std::rc::Rc;\n\n",
            false => "",
        };
        let fields = if is_class { format!("pub struct {name} {{}}\n\n") } else { String::new() };
        let comment = hidden_call_comment(Language::Rust, plan);
        format!("{imports}{fields}{comment}impl {name} {{\n{}\n}}", methods.join("\n\n"))
    }

    fn starter(&self, plan: &Plan) -> String {
        let declaration = self.declaration(plan, &format!("todo!({UNWRITTEN})")).replacen(
            "impl ",
            "#[allow(unused_variables, clippy::ptr_arg)]\nimpl ",
            1,
        );
        let (class, is_class) = (plan.class_name(), matches!(plan, Plan::Class(_)));
        let name = |(at, function): (usize, &Function)| match at {
            0 if is_class => format!("{class}::new"),
            _ => format!("{class}::{}", snake_case(&function.name)),
        };
        let used: String = (plan.functions().into_iter().enumerate().map(name))
            .chain(plan.nodes().iter().map(|kind| format!("{}::new", kind.class())))
            .map(|name| format!("    let _ = {name};\n"))
            .collect();
        let holder = if is_class { "" } else { "pub struct Solution;\n" };
        let types = [holder, &classes(self, &plan.nodes())].map(|part| match part {
            "" => String::new(),
            part => format!("{part}\n"),
        });
        format!("{declaration}\n\n// {FOR_THE_EDITOR}\n{}fn main() {{\n{used}}}", types.concat())
    }

    fn node_class(&self, kind: NodeKind) -> Option<String> {
        Some(match kind {
            NodeKind::List => include_str!("driver/list_node.rs").into(),
            NodeKind::Tree => include_str!("driver/tree_node.rs").into(),
            _ => return None,
        })
    }

    /// The website has one as a method and one as a function, so each is both.
    fn hidden_call(&self, call: &HiddenCall) -> String {
        let HiddenCall { name, param, returns, results: [below, equal, above], .. } = call;
        format!(
            "
static KATA_SECRET: ::std::sync::atomic::AtomicI32 = ::std::sync::atomic::AtomicI32::new(0);
fn kata_hide(secret: i32) {{ KATA_SECRET.store(secret, ::std::sync::atomic::Ordering::Relaxed) }}
fn {name}({param}: i32) -> {0} {{
    let secret = KATA_SECRET.load(::std::sync::atomic::Ordering::Relaxed);
    if {param} < secret {{ {below} }} else if {param} == secret {{ {equal} }} else {{ {above} }}
}}
impl Solution {{ fn {name}(&self, {param}: i32) -> {0} {{ {name}({param}) }} }}
",
            spell(returns)
        )
    }
}
