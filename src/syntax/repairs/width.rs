//! An `int` that is too narrow for what it has to hold.

use super::Mistake;
use super::layout::operand;
use super::proposals::Proposals;
use crate::syntax::Edit;
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let Some(wide) = part.spelling().wide_int else { return };
    if is_int(part) && part.parent().is("declaration local_variable_declaration") {
        out.replace(part, wide, Mistake::Width, 3.0);
        let edits = [Edit::new(part.span(), wide)].into_iter().chain(narrowed_results(part));
        out.add(part, edits.collect(), Mistake::Width, 3.1);
    }
    if let Some([left, operator, _]) = part.binary()
        && matches!(operator.text(), "*" | "+")
    {
        let cast = Edit::new(left.start()..left.start(), format!("({wide}) "));
        out.add(part, vec![cast], Mistake::Width, 4.0);
    }
    if part.is_function() {
        wide_bounds(out, part, wide);
    }
}

fn is_int(part: Part) -> bool {
    part.is("primitive_type integral_type") && part.text() == "int"
}

/// The casts for what the function around `part` returns, where the language needs them.
fn narrowed_results(part: Part) -> impl Iterator<Item = Edit> {
    let gives_int =
        |it: &Part| it.spelling().narrows_by_cast && it.field("type").is_some_and(is_int);
    let all = part.function().filter(gives_int).into_iter().flat_map(Part::descendants);
    let values = all.filter(|it| it.parent().is("return_statement") && !it.is_token());
    values.map(|it| Edit::new(it.span(), format!("(int) {}", operand(it))))
}

/// Bounds that are meant to lie beyond every `int`, and the parameters that carry them.
fn wide_bounds<'a>(out: &mut Proposals<'a>, function: Part<'a>, wide: &str) {
    let root = function.ancestors().last().unwrap_or(function);
    let bounds = Vec::from_iter(root.descendants().filter_map(|it| {
        let wider = match it.text() {
            "Integer.MIN_VALUE" | "Integer.MAX_VALUE" => it.text().replace("Integer", "Long"),
            "INT_MIN" | "INT_MAX" => it.text().replace("INT", "LLONG"),
            _ => return None,
        };
        Some(Edit::new(it.span(), wider))
    }));
    let is_parameter =
        |it: &Part| is_int(*it) && it.parent().is("formal_parameter parameter_declaration");
    let types = Vec::from_iter(function.descendants().filter(is_parameter));
    if let Some(&first) = types.first().filter(|_| !bounds.is_empty()) {
        let edits = types.iter().map(|it| Edit::new(it.span(), wide)).chain(bounds);
        out.add(first, edits.collect(), Mistake::Width, 1.6);
    }
}
