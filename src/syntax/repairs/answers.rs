//! What a function returns, and a mark for "no answer" that is returned as if it were one.

use super::Mistake;
use super::layout::{before, guarded, operand};
use super::proposals::Proposals;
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
    let block = step.parent();
    let is_last = step.dialect().grammar.wraps_statements
        && block.parent().is_function()
        && !step.text().ends_with(';')
        && block.statements().last() == Some(&step);
    is_last.then(|| step.unwrapped()).filter(|it| !it.is("return_expression"))
}

pub fn is_answer(part: Part) -> bool {
    [part].into_iter().chain(part.ancestors().take(2)).any(|it| returned(it) == Some(part))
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
fn marks<'a>(out: &Proposals<'a>, place: Part<'a>) -> Vec<(Part<'a>, f32)> {
    let mut marks: Vec<(Part, f32)> = Vec::new();
    for part in place.ancestors().last().into_iter().flat_map(Part::descendants) {
        if part.is_token() || part.text().len() > 32 || part.is_string() {
            continue;
        }
        let text = part.text().to_lowercase();
        let is_name = !text.contains([' ', ',', '[']) && !text.starts_with('(');
        let is_huge = part.is_number() && text.len() > 3
            || part.binary().is_some_and(|[left, sign, _]| {
                left.is_number() && matches!(sign.text(), "**" | "<<")
            });
        // One more than an argument, or than its length, is more than any answer.
        let is_beyond = part.binary().is_some_and(|[left, sign, right]| {
            let mut names = [left].into_iter().chain(left.descendants());
            (sign.text(), right.text()) == ("+", "1")
                && names.any(|it| out.names.variable(it).is_some_and(|it| it.is_parameter))
        });
        let is_extreme = is_name && EXTREMES.split(' ').any(|it| text.ends_with(it));
        let is_new = !marks.iter().any(|(it, _)| {
            it.text() == part.text() || it.span().contains(&part.start()) && it.end() == part.end()
        });
        if (is_extreme || is_huge || is_beyond) && is_new && out.fits(part, place) {
            marks.push((part, if is_beyond { 2.5 } else { 2.0 }));
        }
    }
    marks.sort_by(|a, b| a.1.total_cmp(&b.1));
    marks.truncate(MAX_MARKS);
    marks
}
