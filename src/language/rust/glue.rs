//! The call plan in Rust. `a` is the tuple of the arguments that the driver read.

use std::fmt::Write;

use super::tangles::Tangle;
use super::types::{is_borrowed, is_lent, spell_in_full};
use crate::language::node_classes::lacking;
use crate::model::plan::{Class, Function, Plan, Step};
use crate::model::text::with_commas;
use crate::model::{NodeKind, Type, snake_case};
use crate::syntax::{self, Source};

const INTO_INTERVALS: &str =
    ".iter().map(|two| Interval { start: two[0] as _, end: two[1] as _ }).collect::<Vec<_>>()";

pub fn glue(source: &Source, plan: &Plan) -> String {
    if let Some(tangle) = Tangle::of(source, plan) {
        return tangle.glue(source, plan);
    }
    let shapes = plan
        .nodes()
        .into_iter()
        .map(|kind| format!("::kata_driver::{}!({});\n", snake_case(kind.id()), kind.class()));
    let read: String = (plan.arguments().iter().enumerate())
        .map(|(at, ty)| {
            let made = if plan.has_intervals_at(at) { INTO_INTERVALS } else { "" };
            format!("input.read::<{}>(){made}, ", spell_in_full(ty))
        })
        .collect();
    let (keep, calls) = match plan {
        Plan::Function { function, kept, shares_nodes, .. } => (
            if *shares_nodes { "input.keep_nodes();" } else { "" },
            call(source, plan, function, *kept),
        ),
        Plan::Class(class) => ("", calls(source, class)),
    };
    let part = |(at, ty): (usize, &Type)| match ty.node() {
        Some(_) => format!("::kata_driver::Freed(part{at})"),
        None => format!("part{at}"),
    };
    let parts = plan.parts();
    let parts = parts.iter().enumerate().map(part);
    let answer = match plan.sends_a_list_of_parts() {
        true => format!(
            "::kata_driver::parts([{}])",
            with_commas(parts.map(|it| format!("Box::new({it})")))
        ),
        false => parts.collect(),
    };
    format!(
        "{}pub fn kata_call(call: &mut ::kata_driver::Call) {{
            call.run(|input| {{ {keep} ({read}) }}, |mut a| {{ {calls} {answer} }})
        }}",
        shapes.collect::<String>()
    )
}

/// Tells the recorder of a traced build how to read the plan's nodes.
pub fn recorded_nodes(source: &Source, plan: &Plan) -> String {
    if let Some(tangle) = Tangle::of(source, plan) {
        return tangle.recorded();
    }
    let shape =
        |kind: NodeKind| format!("\ncrate::kata_{}!({});", snake_case(kind.id()), kind.class());
    // A file may also use a list or a tree that the problem does not have.
    let is_used =
        |kind: &NodeKind| plan.nodes().contains(kind) || lacking(source, plan).contains(kind);
    [NodeKind::List, NodeKind::Tree].into_iter().filter(is_used).map(shape).collect()
}

/// The expression that calls a problem's function. One that may be unsigned, or that has a hidden
/// call, may also have its name in the website's older spelling.
pub fn calling(source: &Source, plan: &Plan, arguments: &str) -> String {
    let (written, snake) = (&plan.entry_point().name, snake_case(&plan.entry_point().name));
    if !plan.may_be_unsigned() && plan.hidden_call().is_none() {
        return format!("Solution::{snake}({arguments})");
    }
    let is_older = source.functions().iter().any(|function| function.name == *written);
    let name = if is_older { written } else { &snake };
    if plan.may_be_unsigned() {
        return format!("Solution::{name}({arguments} as _) as i32");
    }
    let owner =
        if syntax::rust::takes_self(source, name) { "(Solution {})." } else { "Solution::" };
    format!("unsafe {{ {owner}{name}({arguments}) }}")
}

fn call(source: &Source, plan: &Plan, function: &Function, kept: Option<usize>) -> String {
    let passed = (0..function.params.len()).map(|at| match at {
        _ if kept == Some(at) || is_borrowed(source, plan, at) => format!("&mut a.{at}"),
        _ if is_lent(plan, at) => format!("::kata_driver::Lend::lend(&mut a.{at})"),
        _ => format!("a.{at}"),
    });
    let call = calling(source, plan, &with_commas(passed)) + ";";
    let returned =
        function.returns.as_ref().map(|ty| format!("let part0: {} = ", spell_in_full(ty)));
    let kept = kept.map(|at| format!("let part{} = a.{at};", usize::from(returned.is_some())));
    let secret = plan.hidden_call().map(|_| format!("kata_hide(a.{}); ", function.params.len()));
    format!(
        "{}{}{call} {}",
        secret.unwrap_or_default(),
        returned.unwrap_or_default(),
        kept.unwrap_or_default()
    )
}

/// The expression that makes an object. neetcode.io's codec is in `Solution`, which has no `new`.
pub fn new_object(source: &Source, class: &Class, arguments: &str) -> String {
    let name = &class.constructor.name;
    if !class.is_codec || member(source, class, "new").is_some() {
        format!("{name}::new({arguments})")
    } else if class.methods.iter().all(|method| is_associated(source, class, method)) {
        "()".into()
    } else {
        format!("{name} {{}}")
    }
}

/// The expression that calls a method of `object`.
pub fn method_call(
    source: &Source,
    class: &Class,
    object: &str,
    method: &Function,
    arguments: &str,
) -> String {
    let name = snake_case(&method.name);
    if is_associated(source, class, method) {
        format!("{}::{name}({arguments})", class.constructor.name)
    } else {
        format!("{object}.{name}({arguments})")
    }
}

/// A codec has no state, so its methods may do without `self`.
fn is_associated(source: &Source, class: &Class, method: &Function) -> bool {
    class.is_codec
        && member(source, class, &snake_case(&method.name))
            .is_some_and(|own| !source.takes_self(&own))
}

fn member(source: &Source, class: &Class, name: &str) -> Option<syntax::Function> {
    let mut defined = source.functions().into_iter();
    defined.rfind(|own| own.name == name && own.class.as_ref() == Some(&class.constructor.name))
}

fn calls(source: &Source, class: &Class) -> String {
    let first = with_commas((0..class.order()).map(|at| format!("a.{at}")));
    let (mut before, mut arms, mut parts) = (String::new(), String::new(), 0..);
    for Step { number, method, columns } in class.steps() {
        before
            .extend(columns.clone().map(|at| format!("let mut column{at} = a.{at}.into_iter(); ")));
        let passed = with_commas(columns.map(|at| format!("column{at}.next().unwrap()")));
        let mut call = method_call(source, class, "object", method, &passed);
        if let Some((ty, part)) = method.returns.as_ref().and_then(|ty| Some((ty, parts.next()?))) {
            let _ = write!(before, "let mut part{part} = Vec::<{}>::new(); ", spell_in_full(ty));
            call = format!("part{part}.push({call})");
        }
        let _ = writeln!(arms, "{number} => {{ {call}; }}");
    }
    format!(
        "{before} let mut object = {};
        for step in a.{} {{ match step {{ {arms} _ => {{}} }} }}",
        new_object(source, class, &first),
        class.order()
    )
}
