//! Lists that are shared when they should be copied, unsorted, or gone through backwards.

use super::Mistake;
use super::layout::{before, operand, statement};
use super::proposals::Proposals;
use crate::model::Language;
use crate::syntax::Edit;
use crate::syntax::names::{Holds, binds};
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    copied(out, part);
    shared_rows(out, part);
    unseen_change(out, part);
    direction(out, part);
    if part.is_block() {
        sorted(out, part);
    }
}

fn copied<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (name, parent) = (part.text(), part.parent());
    let is_passed_on =
        parent.is("argument_list arguments") || matches!(part.role(), "right" | "value");
    let is_list = out.names.variable(part).is_some_and(|it| it.holds == Holds::Collection);
    if !is_list || !is_passed_on || parent.indexing().is_some() {
        return;
    }
    let copies = match part.language() {
        Language::Python => {
            vec![
                format!("{name}[:]"),
                format!("{name}.copy()"),
                format!("[row[:] for row in {name}]"),
            ]
        }
        Language::JavaScript | Language::TypeScript => {
            vec![format!("[...{name}]"), format!("{name}.map((row) => [...row])")]
        }
        Language::Java => vec![format!("new ArrayList<>({name})"), format!("{name}.clone()")],
        Language::Go => vec![format!("slices.Clone({name})")],
        Language::Cpp | Language::Rust => Vec::new(),
    };
    for (rank, copy) in copies.into_iter().enumerate() {
        out.replace(part, copy, Mistake::MissingCopy, 1.6 + 0.7 * rank as f32);
    }
}

fn shared_rows<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let Some([list, times, count]) = part.binary()
        && let [row] = list.items()[..]
        && list.is("list")
        && times.text() == "*"
        && (row.is("list binary_operator call dictionary set list_comprehension"))
    {
        out.replace(
            part,
            format!("[{} for _ in range({})]", row.text(), count.text()),
            Mistake::SharedRows,
            1.0,
        );
    }
    if let Some(call) =
        part.call().filter(|it| it.name.text() == "fill" && part.language().runs_on_node())
        && let (Some(list), [row]) = (call.receiver, &call.arguments[..])
        && row.is("array call_expression new_expression object")
    {
        out.replace(
            part,
            format!("Array.from({}, () => ({}))", list.text(), row.text()),
            Mistake::SharedRows,
            1.0,
        );
    }
}

fn unseen_change<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let is_cpp_parameter =
        part.role() == "declarator" && part.parent().is("parameter_declaration for_range_loop");
    if is_cpp_parameter && part.is_name() {
        out.replace(part, format!("&{}", part.text()), Mistake::UnseenChange, 2.0);
    } else if is_cpp_parameter && part.is("reference_declarator") {
        out.replace(part, part.text().replacen('&', " ", 1), Mistake::MissingCopy, 3.0);
    }
    if part.language() != Language::Python || !part.is_name() || part.role() != "left" {
        return;
    }
    let (Some(function), name) = (part.function(), part.text()) else { return };
    if part.parent().is("assignment") && out.names.variable(part).is_some_and(|it| it.is_parameter)
    {
        out.replace(part, format!("{name}[:]"), Mistake::UnseenChange, 1.8);
    }
    let is_outer = function.function().is_some()
        && out.names.visible_at(function).iter().any(|it| it.name == name);
    if let Some(first) =
        function.body().and_then(|it| it.statements().first().copied()).filter(|_| is_outer)
    {
        out.add(part, vec![before(first, &format!("nonlocal {name}"))], Mistake::UnseenChange, 1.8);
    }
}

fn direction<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let (text, parent) = (part.text(), part.parent());
    let is_walked = matches!(part.role(), "right" | "value")
        && parent.is("for_statement for_in_clause for_in_statement for_expression");
    let is_returned = parent.is("return_statement")
        && !part.is_number()
        && out.names.holds(part) != Holds::Number;
    match part.language() {
        Language::Python if is_walked => {
            let is_sequence = part.is_name() || text.starts_with("range(");
            let sequence = if is_sequence { text.to_owned() } else { format!("list({text})") };
            out.replace(part, format!("reversed({sequence})"), Mistake::Direction, 2.7);
            out.replace(part, format!("sorted({text})"), Mistake::MissingSort, 2.9);
            out.replace(part, format!("set({text})"), Mistake::Incomplete, 3.6);
            out.replace(part, format!("{}[1:]", operand(part)), Mistake::OffByOne, 3.0);
            out.replace(part, format!("{}[:-1]", operand(part)), Mistake::OffByOne, 3.0);
        }
        Language::Python if is_returned => {
            out.replace(part, format!("{}[::-1]", operand(part)), Mistake::Direction, 3.0);
            out.replace(part, format!("sorted({text})"), Mistake::MissingSort, 3.6);
            out.replace(part, format!("list(set({text}))"), Mistake::Incomplete, 5.0);
        }
        Language::JavaScript | Language::TypeScript if is_walked || is_returned => {
            out.replace(part, format!("[...{text}].reverse()"), Mistake::Direction, 3.0);
        }
        Language::Rust if is_walked => {
            out.replace(part, format!("({text}).rev()"), Mistake::Direction, 2.9)
        }
        _ => {}
    }
    let Some([start, test, step]) = counting_loop(part) else { return };
    let (Some([counter, sign, bound]), Some(first)) =
        (test.binary(), start.descendants().filter(|it| !it.is_token()).last())
    else {
        return;
    };
    let (counter, last) = (counter.text(), if sign.text() == "<" { " - 1" } else { "" });
    if sign.text().starts_with('<') && first.is_number() {
        let edits = vec![
            Edit::new(first.span(), format!("{}{last}", bound.text())),
            Edit::new(test.span(), format!("{counter} >= {}", first.text())),
            Edit::new(step.span(), format!("{counter}--")),
        ];
        out.add(part, edits, Mistake::Direction, 3.2);
    }
}

/// The three clauses of a loop in the style of C.
fn counting_loop(part: Part) -> Option<[Part; 3]> {
    let one_of = |fields: [&str; 2]| fields.into_iter().find_map(|name| part.field(name));
    let clauses = [["initializer", "init"], ["condition"; 2], ["update", "increment"]];
    let [start, test, step] = part.is("for_statement for_clause").then(|| clauses.map(one_of))?;
    Some([start?, test?, step?])
}

/// Sorts a list before one of the block's statements: cheaply, if it is an argument and that is the first.
fn sorted<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let language = block.language();
    for (at, place) in block.statements().into_iter().enumerate() {
        let is_first =
            at == 0 && block.parent().is_function() && block.parent().function().is_none();
        let lists = out.names.visible_at(place).into_iter().filter(|it| {
            let is_used = || place.descendants().any(|used| used.text() == it.name && !binds(used));
            if is_first {
                it.is_parameter && it.may_be_a_list()
            } else {
                it.holds == Holds::Collection && is_used()
            }
        });
        for name in Vec::from_iter(lists.map(|it| it.name)) {
            for sort in sorts(language, name) {
                let edit = before(place, &statement(language, &sort));
                out.add(place, vec![edit], Mistake::MissingSort, if is_first { 2.0 } else { 4.4 });
            }
        }
    }
}

fn sorts(language: Language, name: &str) -> Vec<String> {
    match language {
        Language::Python | Language::Rust => vec![format!("{name}.sort()")],
        Language::JavaScript | Language::TypeScript => {
            vec![
                format!("{name}.sort((a, b) => a - b)"),
                format!("{name}.sort((a, b) => a[0] - b[0])"),
            ]
        }
        Language::Java => {
            vec![format!("Arrays.sort({name})"), format!("Arrays.sort({name}, Arrays::compare)")]
        }
        Language::Cpp => vec![format!("sort({name}.begin(), {name}.end())")],
        Language::Go => vec![format!("slices.Sort({name})")],
    }
}
