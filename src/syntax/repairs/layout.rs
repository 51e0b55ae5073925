//! Writes new code into old, with the brackets and the indentation that it needs there.

use super::changes::leaves;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::names::is_arithmetic;
use crate::syntax::part::Part;

/// Its text, in brackets unless it can be an operand as it is.
pub fn operand(part: Part) -> String {
    let is_loose = part.binary().is_some()
        || part.is_conditional()
        || part.is("comparison_operator not_operator named_expression type_cast_expression");
    if is_loose { format!("({})", part.text()) } else { part.text().to_owned() }
}

/// Its text, made fit to stand in the place of `part`.
pub fn instead_of(part: Part, other: Part) -> String {
    match is_arithmetic(other) {
        true => sum_at(part, other.text().to_owned()),
        false if part.parent().binary().is_some() => operand(other),
        false => other.text().to_owned(),
    }
}

/// Its text as the left side of a sum.
pub fn term(part: Part) -> String {
    let binds_closely = part
        .binary()
        .is_some_and(|[_, it, _]| "+ - * / // %".split(' ').any(|own| own == it.text()));
    if binds_closely { part.text().to_owned() } else { operand(part) }
}

/// `sum`, made fit to stand in the place of `part`.
pub fn sum_at(part: Part, sum: String) -> String {
    let parent = part.parent();
    let needs_brackets = match parent.binary() {
        Some([left, operator, _]) if matches!(operator.text(), "+" | "-") => left != part,
        Some(_) => is_arithmetic(parent),
        None => {
            parent.is("unary_operator unary_expression cast_expression type_cast_expression")
                || parent.is("reference_expression")
                || parent.member().is_some()
        }
    };
    if needs_brackets { format!("({sum})") } else { sum }
}

pub fn negated(part: Part) -> String {
    filled(part.spelling().not, &[&operand(part)])
}

/// An `if` around the statement `code`, to stand beside `place`.
pub fn guarded(place: Part, condition: &str, code: &str) -> String {
    filled(place.spelling().guarded, &[condition, code, place.indent()])
}

/// An `if` around two statements that are neighbours, to stand in their place.
pub fn both_guarded(condition: &str, first: Part, second: Part) -> Edit {
    let span = first.start()..second.end();
    let code = first.source.slice(span.clone()).replace('\n', "\n    ");
    let is_bare =
        first.dialect().grammar.blocks_by_indentation || first.spelling().guarded.ends_with('}');
    Edit::new(
        span,
        guarded(first, condition, &if is_bare { code } else { format!("{{ {code} }}") }),
    )
}

pub fn before(place: Part, code: &str) -> Edit {
    Edit::new(place.start()..place.start(), format!("{code}{}", separator(place)))
}

/// After the comment too, if one ends the line.
pub fn after(place: Part, code: &str) -> Edit {
    let rest = rest_of_line(place);
    let is_last =
        rest.trim().is_empty() || ["#", "//"].iter().any(|it| rest.trim().starts_with(it));
    let at = place.end() + if is_last { rest.len() } else { 0 };
    Edit::new(at..at, format!("{}{code}", separator(place)))
}

/// As the last thing that `block` does before it is left, with the statement beside that.
pub fn at_end<'a>(block: Part<'a>, code: &str) -> Option<(Part<'a>, Edit)> {
    let last = block.statements().pop()?;
    Some((last, if leaves(last) { before(last, code) } else { after(last, code) }))
}

fn rest_of_line<'a>(part: Part<'a>) -> &'a str {
    part.source.slice(part.end()..part.source.text.len()).split('\n').next().unwrap_or_default()
}

fn separator(place: Part) -> String {
    if place.starts_its_line() {
        format!("\n{}", place.indent())
    } else if place.spelling().terminator.is_empty() {
        "; ".into()
    } else {
        " ".into()
    }
}

/// Takes a statement out, with its line if it has that to itself.
pub fn removed(part: Part) -> Edit {
    let (rest, placeholder) = (rest_of_line(part), part.spelling().placeholder);
    let is_needed = !part.parent().is_block() && !part.parent().is("statement_list")
        || placeholder.is_some() && part.parent().items().len() == 1;
    if part.starts_its_line() && rest.trim().is_empty() && !is_needed {
        let start = (part.start() - part.indent().len()).saturating_sub(1);
        return Edit::new(start..part.end() + rest.len(), "");
    }
    Edit::new(part.span(), placeholder.unwrap_or(if is_needed { "{}" } else { "" }))
}

/// The text of the statements from `first` to `last`, indented to stand beside `place`.
pub fn moved(first: Part, last: Part, place: Part) -> String {
    let text = first.source.slice(first.start()..last.end());
    text.replace(&format!("\n{}", first.indent()), &format!("\n{}", place.indent()))
}

/// The text of `whole` with two of its parts exchanged, of which `first` comes first.
pub fn swapped(whole: Part, first: Part, second: Part) -> String {
    let [start, between, end] =
        [whole.start()..first.start(), first.end()..second.start(), second.end()..whole.end()]
            .map(|span| whole.source.slice(span));
    [start, second.text(), between, first.text(), end].concat()
}

pub fn renamed(code: &str, old: &str, new: &str) -> String {
    let is_gap = |it: char| !it.is_alphanumeric() && it != '_';
    let pieces = code.split_inclusive(is_gap).map(|piece| {
        let word = piece.trim_end_matches(is_gap);
        if word == old { piece.replacen(old, new, 1) } else { piece.to_owned() }
    });
    pieces.collect()
}
