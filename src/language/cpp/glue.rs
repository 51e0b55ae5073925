//! The call plan in C++. `a` holds the arguments that the driver read.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::types::spell_after;
use crate::language::node_classes::is_made_from_value;
use crate::language::recipe::GLUE;
use crate::model::NodeKind;
use crate::model::intervals::INTERVAL;
use crate::model::plan::{Class, Function, Plan, Step};
use crate::model::text::{identifiers, with_commas};
use crate::syntax::Source;
use crate::syntax::cpp::{class_path, macros};

/// Where g++ merges a solution into the glue, a crash in `return node->next` is put at the glue's
/// line. Glue that is hardly optimised takes nothing in. Other compilers ignore this.
const APART: &str = "__attribute__((optimize(\"Og\")))";

pub fn glue(source: &Source, plan: &Plan) -> String {
    let arguments = plan.arguments();
    let (mut fields, mut read) = (String::new(), String::new());
    for (at, ty) in arguments.iter().enumerate() {
        let ty = spell_after(source, ty);
        if plan.has_intervals_at(at) {
            let class = class_path(source, INTERVAL);
            fields += &format!("std::vector<{class}> a{at}; ");
            read += &format!(
                "{ty} pairs; call.read(pairs); \
                 for (auto& two : pairs) a.a{at}.push_back({class}{{two.at(0), two.at(1)}}); "
            );
        } else {
            fields += &format!("{ty} a{at}; ");
            read += &format!("call.read(a.a{at}); ");
        }
    }
    let parts = plan.parts();
    let types = with_commas(parts.iter().map(|ty| spell_after(source, ty)));
    let answer = if plan.sends_a_list_of_parts() { format!("std::tuple<{types}>") } else { types };
    let body = match plan {
        Plan::Function { function, kept, hidden, .. } => {
            let secret = hidden.map(|_| format!("kata_secret = a.a{}; ", function.params.len()));
            secret.unwrap_or_default() + &call(source, function, *kept)
        }
        Plan::Class(class) => format!("{answer} parts; {} return parts;", calls(source, class)),
    };
    let shapes: String = plan.nodes().into_iter().map(|kind| shape(source, kind)).collect();
    let handler = format!(
        "{shapes}void kata_driver::handle(Call& call) {{
    struct Arguments {{ {fields}}};
    call.run<Arguments>([&](Arguments& a) {{ {read}}}, [](Arguments& a) {APART} -> {answer} {{ {body} }});
}}"
    );
    let undefine = undefine(source, &handler);
    format!("#ifndef KATA_ALONE\n#line 1 \"{GLUE}.cpp\"\n{undefine}{handler}\n#endif\n")
}

fn call(source: &Source, function: &Function, kept: Option<usize>) -> String {
    let passed = with_commas((0..function.params.len()).map(|at| format!("a.a{at}")));
    let call = format!("object.{}({passed})", function.name);
    let class = class_path(source, "Solution");
    format!("auto object = {class}(); kata_driver::Returning returning; ")
        + &match (&function.returns, kept) {
            (Some(ty), Some(at)) => format!(
                "{} returned = {call}; return {{returned, std::move(a.a{at})}};",
                spell_after(source, ty)
            ),
            (None, Some(at)) => format!("{call}; return std::move(a.a{at});"),
            (_, None) => format!("return {call};"),
        }
}

/// The object is never deleted, so that its destructor is neither timed nor judged.
fn calls(source: &Source, class: &Class) -> String {
    let first = with_commas((0..class.order()).map(|at| format!("a.a{at}")));
    let (mut arms, mut parts) = (String::new(), 0..);
    for Step { number, method, columns } in class.steps() {
        let passed = with_commas(columns.map(|at| format!("a.a{at}[row]")));
        let mut call = format!("object->{}({passed})", method.name);
        if let Some(part) = method.returns.as_ref().and_then(|_| parts.next()) {
            call = format!("std::get<{part}>(parts).push_back({call})");
        }
        let _ = writeln!(arms, "case {number}: {call}; break;");
    }
    format!(
        "auto object = new {}({first});
        long rows[{}] = {{}};
        for (int step : a.a{}) {{ long row = rows[step]++; switch (step) {{ {arms} }} }}",
        class_path(source, &class.constructor.name),
        class.methods.len(),
        class.order()
    )
}

/// The links of `node`, as the arguments of a vector's constructor.
pub fn links_of(kind: NodeKind) -> String {
    match kind.link_list() {
        Some(list) => format!("(node->{list}.begin(), node->{list}.end())"),
        None => format!(
            "{{{}}}",
            with_commas(kind.links().iter().map(|field| format!("node->{field}")))
        ),
    }
}

/// Tells the driver how to make, link and read such a node.
fn shape(source: &Source, kind: NodeKind) -> String {
    let link: String = match kind.link_list() {
        Some(list) => format!("for (void* link : links) node->{list}.push_back((Made*) link);"),
        None => (kind.links().iter().enumerate())
            .map(|(at, field)| format!("node->{field} = (Made*) links[{at}]; "))
            .collect(),
    };
    let (class, links) = (class_path(source, kind.class()), links_of(kind));
    let make = if is_made_from_value(source, kind) {
        "return new Made(value);"
    } else {
        "auto node = new Made(); node->val = value; return node;"
    };
    format!(
        "template <> kata_driver::Shape kata_driver::shape_of<{class}>() {{
    using Made = {class};
    return {{
        [](int value) -> void* {{ {make} }},
        [](void* any, const Links& links) {{ auto node = (Made*) any; {link} }},
        [](void* any, Links& links) -> int {{ auto node = (Made*) any; links = Links{links}; return node->val; }}}};
}}
"
    )
}

/// Contest habits such as `#define int long long` must not reach `code`, which kata wrote.
pub fn undefine(source: &Source, code: &str) -> String {
    let words: BTreeSet<_> = identifiers(code).collect();
    let clashing = macros(source).filter(|name| words.contains(name));
    clashing.map(|name| format!("#undef {name}\n")).collect()
}
