//! The call plan in Go. `kata_in` holds the arguments that the driver read, and `kata_out` the parts.
//! It names no built-in function, since a file may have a `len` or a `new` of its own.

use std::fmt::Write;

use super::types::{identifier, link_fields, method_name, spell};
use crate::language::intervals::list_type;
use crate::model::plan::{Class, Function, Plan, Step};
use crate::model::text::{capitalised, with_commas};
use crate::syntax::Source;
use crate::syntax::go::{has_method, top_level_names};

/// Follows the glue of a traced file. Its `init` is the last to run, so no other is recorded.
pub const RECORDING: &str = "
var kata_enter = kata_driver.Enter
var kata_steps kata_driver.Steps
func init() { kata_driver.BeginRecording() }
";

pub fn glue(source: &Source, plan: &Plan) -> String {
    let fields = |letter: char, types: Vec<String>| -> String {
        types.iter().enumerate().map(|(at, ty)| format!("{letter}{at} {ty}; ")).collect()
    };
    let mut arguments = Vec::from_iter(plan.arguments().iter().map(spell));
    if let Some(intervals) = plan.intervals() {
        arguments[intervals.at] = list_type(source, plan);
    }
    let calls = match plan {
        Plan::Function { function, kept, .. } => call(source, plan, function, *kept),
        Plan::Class(class) => calls(source, class),
    };
    let shapes = plan.nodes().into_iter().map(|kind| {
        let links = with_commas(link_fields(kind).iter().map(|field| format!("{field:?}")));
        format!("kata_driver.Describe({}{{}}, {links})\n", kind.class())
    });
    format!(
        "package main
        import \"kata_driver\"
        func main() {{
            {}kata_driver.Serve({}, func(kata_in *struct{{ {} }}) (kata_out struct{{ {} }}) {{
                {calls}
                return
            }})
        }}\n{}",
        shapes.collect::<String>(),
        plan.sends_a_list_of_parts(),
        fields('A', arguments),
        fields('P', plan.parts().iter().map(spell).collect()),
        converter(plan),
    )
}

/// What [`calling`] needs, if anything.
pub fn converter(plan: &Plan) -> &'static str {
    match plan.may_be_unsigned() {
        true => {
            "\nfunc kata_either[A, R int | uint32](f func(A) R, n int) int { return int(f(A(n))) }\n"
        }
        false => "",
    }
}

/// The expression that calls a problem's function.
pub fn calling(source: &Source, plan: &Plan, arguments: &str) -> String {
    let callee = callee(source, &plan.entry_point().name);
    match plan.may_be_unsigned() {
        true => format!("kata_either({callee}, {arguments})"),
        false => format!("{callee}({arguments})"),
    }
}

/// The function as the file spells it. One that is tested from another package has a capital.
fn callee(source: &Source, name: &str) -> String {
    let (names, plain, exported) = (top_level_names(source), identifier(name), capitalised(name));
    if !names.contains(&*plain) && names.contains(&*exported) { exported } else { plain }
}

/// The expression that makes an object. A few of the website's codecs have no `Constructor`.
pub fn new_object(source: &Source, class: &str, arguments: &str) -> String {
    let names = top_level_names(source);
    let makers = ["Constructor".into(), format!("Constructor{class}"), format!("New{class}")];
    match makers.iter().find(|maker| names.contains(maker.as_str())) {
        None if arguments.is_empty() => format!("{class}{{}}"),
        maker => format!("{}({arguments})", maker.unwrap_or(&makers[0])),
    }
}

/// The method as the file spells it, with a capital or without.
pub fn method(source: &Source, class: &Class, name: &str) -> String {
    let spellings = [method_name(class, name), capitalised(name), name.to_owned()];
    let is_there = |name: &&String| has_method(source, &class.constructor.name, name);
    spellings.iter().find(is_there).unwrap_or(&spellings[0]).clone()
}

fn call(source: &Source, plan: &Plan, function: &Function, kept: Option<usize>) -> String {
    let passed = with_commas((0..function.params.len()).map(|at| format!("kata_in.A{at}")));
    let returned = if function.returns.is_some() { "kata_out.P0 = " } else { "" };
    let part = usize::from(function.returns.is_some());
    let kept = kept.map_or(String::new(), |at| format!("kata_out.P{part} = kata_in.A{at}"));
    let secret =
        plan.hidden_call().map(|_| format!("kata_secret = kata_in.A{}; ", function.params.len()));
    format!("{}{returned}{}; {kept}", secret.unwrap_or_default(), calling(source, plan, &passed))
}

fn calls(source: &Source, class: &Class) -> String {
    let (mut arms, mut parts) = (String::new(), 0..);
    for Step { number, method: called, columns } in class.steps() {
        let passed = with_commas(columns.map(|at| format!("kata_driver.Next(&kata_in.A{at})")));
        let mut call = format!("kata_object.{}({passed})", method(source, class, &called.name));
        if let Some((ty, part)) = called.returns.as_ref().and_then(|ty| Some((ty, parts.next()?))) {
            if ty.element().is_some() {
                call = format!("kata_driver.Snapshot({call})");
            }
            call = format!("kata_driver.Keep(&kata_out.P{part}, {call})");
        }
        let _ = writeln!(arms, "case {number}: {call}");
    }
    let first = with_commas((0..class.order()).map(|at| format!("kata_in.A{at}")));
    format!(
        "kata_object := {}
        for _, kata_step := range kata_in.A{} {{ switch kata_step {{\n{arms}}} }}",
        new_object(source, &class.constructor.name, &first),
        class.order()
    )
}
