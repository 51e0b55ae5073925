//! An `int` that is too narrow for what it has to hold.

use super::Mistake;
use super::layout::operand;
use super::proposals::Proposals;
use crate::syntax::Edit;
use crate::syntax::names::binds;
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if !part.source.language.is_dynamic() {
        middle(out, part);
    }
    if let Some(wider) = wider_bound(part) {
        out.replace(part, wider, Mistake::Bound, 1.5);
        let line = part.statement().into_iter().flat_map(Part::descendants);
        let both = line.filter_map(|it| Some(Edit::new(it.span(), wider_bound(it)?)));
        out.add(part, both.collect(), Mistake::Bound, 1.55);
    }
    let Some(wide) = part.spelling().wide_int else { return };
    if is_int(part) && part.parent().is("declaration local_variable_declaration") {
        let name = part.parent().descendants().find(|it| binds(*it)).map_or("", Part::text);
        // Counters and positions seldom outgrow it, and sums and products do.
        let grows = out
            .targets
            .iter()
            .filter(|it| it.text() == name)
            .map(|it| it.parent().text())
            .chain([part.parent().text()])
            .any(|it| it.contains('*') || it.contains("+="));
        let cost = if grows { 2.2 } else { 3.3 };
        out.add_about(name, part, vec![Edit::new(part.span(), wide)], Mistake::Width, cost);
        let edits = [Edit::new(part.span(), wide)].into_iter().chain(narrowed_results(part));
        out.add_about(name, part, edits.collect(), Mistake::Width, cost + 0.1);
    }
    if let Some([left, operator, _]) = part.binary()
        && matches!(operator.text(), "*" | "+")
    {
        let cast = Edit::new(left.start()..left.start(), format!("({wide}) "));
        out.add(
            part,
            vec![cast],
            Mistake::Overflow,
            if operator.text() == "*" { 2.8 } else { 4.0 },
        );
    }
    if part.is_function() {
        wide_bounds(out, part, wide);
    }
}

/// The sum of two bounds, on the way to their middle.
fn middle<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let Some([sum, over, two]) = part.binary()
        && (over.text(), two.text()) == ("/", "2")
        && let Some([low, "+", high]) = sum.bare().binary().map(|it| it.map(Part::text))
    {
        out.replace(part, format!("{low} + ({high} - {low}) / 2"), Mistake::Overflow, 2.6);
    }
}

fn wider_bound(part: Part) -> Option<String> {
    let text = part.text();
    Some(match text {
        "Integer.MIN_VALUE" | "Integer.MAX_VALUE" => text.replace("Integer", "Long"),
        "INT_MIN" | "INT_MAX" => text.replace("INT", "LLONG"),
        "math.MinInt32" | "math.MaxInt32" => text.replace("32", "64"),
        "i32::MIN as i64" | "i32::MAX as i64" => text.replace("i32", "i64").replace(" as i64", ""),
        _ => return None,
    })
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
    let bounds = Vec::from_iter(
        root.descendants().filter_map(|it| Some(Edit::new(it.span(), wider_bound(it)?))),
    );
    let is_parameter =
        |it: &Part| is_int(*it) && it.parent().is("formal_parameter parameter_declaration");
    let types = Vec::from_iter(function.descendants().filter(is_parameter));
    if let Some(&first) = types.first().filter(|_| !bounds.is_empty()) {
        let edits = types.iter().map(|it| Edit::new(it.span(), wide)).chain(bounds);
        let name = first.parent().items().pop().map_or("", Part::text);
        out.add_about(name, first, edits.collect(), Mistake::Width, 1.7);
    }
}
