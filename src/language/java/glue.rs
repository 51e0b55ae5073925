//! The call plan in Java. `a` holds the arguments that the driver read.

use std::fmt::Write;

use super::types::{spell, spell_beside};
use crate::language::intervals::list_type;
use crate::language::node_classes::is_made_from_value;
use crate::language::recipe::GLUE;
use crate::model::NodeKind;
use crate::model::hidden::HiddenCall;
use crate::model::intervals::INTERVAL;
use crate::model::plan::{Class, Function, Plan, Step};
use crate::model::text::with_commas;
use crate::syntax::Source;
use crate::syntax::java::{class_path, new_instance};

pub fn glue(source: &Source, plan: &Plan) -> String {
    let arguments = plan.arguments();
    let types = with_commas(arguments.iter().map(|ty| format!("\"{ty}\"")));
    let mut typed: Vec<_> = (arguments.iter().enumerate())
        .map(|(at, ty)| format!("({}) a[{at}]", spell_beside(source, ty, false)))
        .collect();
    let mut prepare = String::new();
    if let Some(at) = plan.intervals().map(|intervals| intervals.at) {
        let (class, made) = (
            class_path(source, INTERVAL),
            new_instance(source, INTERVAL, "pairs[i][0], pairs[i][1]"),
        );
        let (ty, list) = intervals_from(source, plan, "made");
        prepare = format!(
            "void prepare(Object[] a) {{
                int[][] pairs = (int[][]) a[{at}];
                {class}[] made = new {class}[pairs.length];
                for (int i = 0; i < made.length; i++) made[i] = {made};
                a[{at}] = {list};
            }}"
        );
        typed[at] = format!("({ty}) a[{at}]");
    }
    let body = match plan {
        Plan::Function { function, kept, .. } => {
            let (passed, secret) = typed.split_at(function.params.len());
            let secret = secret.iter().map(|it| format!("int kata_secret = {it}; "));
            String::from_iter(secret) + &call(source, plan, function, *kept, passed)
        }
        Plan::Class(class) => calls(source, class, &typed),
    };
    let shapes = with_commas(plan.nodes().into_iter().map(|kind| shape(source, kind)));
    format!(
        "import java.util.List;
        class {GLUE} extends KataDriver {{
            {prepare}
            Object call(Object[] a) throws Throwable {{ {body} }}
            public static void main(String[] args) {{
                new {GLUE}().serve(args, new String[] {{{types}}}, new KataNodes.Shape[] {{{shapes}}});
            }}
        }}"
    )
}

/// The type and the expression of the list that the file takes, from an `array` of intervals.
pub fn intervals_from(source: &Source, plan: &Plan, array: &str) -> (String, String) {
    let class = class_path(source, INTERVAL);
    if list_type(source, plan).ends_with(']') {
        return (format!("{class}[]"), array.to_owned());
    }
    let list = format!("java.util.ArrayList<{class}>");
    let made = format!("new {list}(java.util.Arrays.asList({array}))");
    (list, made)
}

/// The expression that makes a `Solution`, whose hidden call compares with the local `kata_secret`.
pub fn new_solution(source: &Source, plan: &Plan) -> String {
    let made = new_instance(source, "Solution", "");
    let Some(HiddenCall { name, param, returns, results: [below, equal, above], .. }) =
        plan.hidden_call()
    else {
        return made;
    };
    format!(
        "{made} {{ @Override public {} {name}(int {param}) {{ \
         return {param} < kata_secret ? {below} : {param} == kata_secret ? {equal} : {above}; }} }}",
        spell(&returns, false)
    )
}

/// The expression that makes a node, with `value` if its class can take that.
pub fn new_node(source: &Source, kind: NodeKind, value: &str) -> String {
    new_instance(source, kind.class(), if is_made_from_value(source, kind) { value } else { "" })
}

fn call(
    source: &Source,
    plan: &Plan,
    function: &Function,
    kept: Option<usize>,
    typed: &[String],
) -> String {
    let solution = new_solution(source, plan);
    let call = format!("{solution}.{}({});", function.name, with_commas(typed));
    let declared = function.returns.as_ref().map(|ty| spell_beside(source, ty, false));
    match (declared, kept) {
        (Some(ty), Some(at)) => {
            format!("{ty} answer = {call} return new Object[] {{answer, a[{at}]}};")
        }
        (Some(ty), None) => format!("{ty} answer = {call} return answer;"),
        (None, kept) => format!("{call} return a[{}];", kept.unwrap_or_default()),
    }
}

fn calls(source: &Source, class: &Class, typed: &[String]) -> String {
    let (mut arms, mut parts) = (String::new(), Vec::new());
    for Step { number, method, columns } in class.steps() {
        let passed = with_commas(columns.map(|at| format!("({})[row]", typed[at])));
        let mut call = format!("object.{}({passed});", method.name);
        if let Some(ty) = &method.returns {
            let ty = spell_beside(source, ty, false);
            call = format!("{ty} result = {call} parts[{}].add(snapshot(result));", parts.len());
            parts.push("new java.util.ArrayList<Object>()");
        }
        let _ = writeln!(arms, "case {number}: {{ {call} break; }}");
    }
    let (name, order) = (&class.constructor.name, class.order());
    format!(
        "List[] parts = {{{}}};
        int[] rows = new int[{}];
        {} object = {};
        for (int step : {}) {{ int row = rows[step]++; switch (step) {{ {arms} }} }}
        return parts;",
        with_commas(parts),
        class.methods.len(),
        class_path(source, name),
        new_instance(source, name, &with_commas(&typed[..order])),
        typed[order],
    )
}

/// The links of `node`, as an array.
pub fn links_of(kind: NodeKind) -> String {
    match kind.link_list() {
        Some(list) => format!("node.{list} == null ? new Object[0] : node.{list}.toArray()"),
        None => format!(
            "new Object[] {{{}}}",
            with_commas(kind.links().iter().map(|it| format!("node.{it}")))
        ),
    }
}

/// Tells the driver how to make, link and read such a node.
fn shape(source: &Source, kind: NodeKind) -> String {
    let class = class_path(source, kind.class());
    let link: String = match kind.link_list() {
        Some(list) => {
            format!("node.{list} = new java.util.ArrayList(java.util.Arrays.asList(links));")
        }
        None => (kind.links().iter().enumerate())
            .map(|(at, field)| format!("node.{field} = ({class}) links[{at}]; "))
            .collect(),
    };
    let set_value = if is_made_from_value(source, kind) { "" } else { "node.val = value;" };
    format!(
        "new KataNodes.Shape(\"{}\", {class}.class) {{
            Object make(int value) {{ {class} node = {}; {set_value} return node; }}
            void link(Object any, Object[] links) {{ {class} node = ({class}) any; {link} }}
            int value(Object any) {{ return (({class}) any).val; }}
            Object[] links(Object any) {{ {class} node = ({class}) any; return {}; }}
        }}",
        kind.id(),
        new_node(source, kind, "value"),
        links_of(kind),
    )
}
