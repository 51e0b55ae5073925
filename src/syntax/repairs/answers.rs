//! What a function returns, and a mark for "no answer" that is returned as if it were one.

use super::Mistake;
use super::changes::{is_jump, leaves};
use super::layout::{before, guarded, operand};
use super::proposals::Proposals;
use super::types::Type;
use crate::syntax::part::Part;

const MAX_MARKS: usize = 4;
/// How the names of the greatest and the least values end, in lower case.
const EXTREMES: &str = "inf infinity inf') inf\") _max ::max ::max() max_value maxint maxint32 \
    maxint64 maxsize safe_integer _min ::min ::min() min_value minint minint32 minint64 e9";

/// The value that `step` returns, with `return` or as the expression that ends a function.
pub fn returned(step: Part) -> Option<Part> {
    if step.is("return_statement return_expression") {
        return step.items().first().map(|it| it.bare());
    }
    (leaves(step) && !is_jump(step)).then(|| step.unwrapped())
}

pub fn is_answer(part: Part) -> bool {
    [part].into_iter().chain(part.ancestors().take(2)).any(|it| returned(it) == Some(part))
}

/// Statements that end `function` with a plain answer of its type, the likeliest first.
pub fn plain_exits(out: &Proposals, function: Part) -> Vec<String> {
    let spelling = function.spelling();
    let own = function.descendants().filter(|it| it.function() == Some(function));
    let values = Vec::from_iter(own.filter_map(returned));
    let declared = result_of(function).and_then(|it| Type::named(it.text()));
    let nothing = spelling.null.unwrap_or(spelling.empty_lists[0]);
    let answers = match declared.or_else(|| values.iter().find_map(|it| out.type_of(*it))) {
        _ if values.is_empty() => vec![""],
        Some(Type::Truth) => vec![spelling.no, spelling.yes],
        Some(Type::Number) => vec!["0", "1", "-1"],
        Some(Type::Text) => vec![spelling.empty_text],
        Some(Type::Node) => vec![nothing],
        Some(Type::Array | Type::List | Type::Set | Type::Map) => spelling.empty_lists.to_vec(),
        None => vec![
            spelling.no,
            "0",
            nothing,
            spelling.empty_lists[0],
            spelling.empty_text,
            spelling.yes,
        ],
    };
    answers.iter().map(|it| spelling.statement(format!("return {it}").trim_end())).collect()
}

/// The type that it is declared to return.
pub fn result_of(function: Part) -> Option<Part> {
    ["type", "result", "return_type"].into_iter().find_map(|it| function.field(it))
}

pub fn is_extreme(part: Part) -> bool {
    let text = part.text().to_lowercase();
    let is_name = !text.contains([' ', ',', '[']) && !text.starts_with('(');
    is_name
        && !part.is_string()
        && part.role() != "function"
        && EXTREMES.split(' ').any(|it| text.ends_with(it))
}

pub fn propose<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let Some(&last) = block.statements().last().filter(|_| block.parent().is_function()) else {
        return;
    };
    let Some(value) = returned(last.unwrapped()).or(returned(last)) else { return };
    if value.is_number() || value.text().contains('\n') {
        return;
    }
    let spelling = block.spelling();
    if out.type_of(value).is_some_and(|it| it != Type::Number) {
        return;
    }
    for (mark, cost) in marks(out, last) {
        for (sign, extra) in [("==", 0.0), (">=", 0.3), ("<=", 0.9)] {
            let test = format!("{} {sign} {}", operand(value), mark.text());
            for (answer, more) in [("-1", 0.0), ("0", 0.1)] {
                let code = guarded(last, &test, &spelling.statement(&format!("return {answer}")));
                let edits = vec![before(last, &code)];
                out.add_about(value.text(), last, edits, Mistake::Sentinel, cost + extra + more);
            }
        }
    }
}

/// The values in the file that may stand for "no answer", each with a cost.
pub fn marks<'a>(out: &Proposals<'a>, place: Part<'a>) -> Vec<(Part<'a>, f32)> {
    let mut marks: Vec<(Part, f32)> = Vec::new();
    for part in place.ancestors().last().into_iter().flat_map(Part::descendants) {
        if part.is_token() || part.text().len() > 32 || part.is_string() {
            continue;
        }
        let is_huge = part.is_number() && part.text().len() > 3
            || part.binary().is_some_and(|[left, sign, _]| {
                left.is_number() && matches!(sign.text(), "**" | "<<")
            });
        // One more than an argument, or than its length, is more than any answer.
        let is_beyond = part.binary().is_some_and(|[left, sign, right]| {
            let mut names = [left].into_iter().chain(left.descendants());
            (sign.text(), right.text()) == ("+", "1")
                && names.any(|it| out.names.variable(it).is_some_and(|it| it.is_parameter))
        });
        let is_new = !marks.iter().any(|(it, _)| {
            it.text() == part.text() || it.span().contains(&part.start()) && it.end() == part.end()
        });
        if (is_extreme(part) || is_huge || is_beyond) && is_new && out.fits(part, place) {
            marks.push((part, if is_beyond { 2.5 } else { 2.0 }));
        }
    }
    marks.sort_by(|a, b| a.1.total_cmp(&b.1));
    marks.truncate(MAX_MARKS);
    marks
}
