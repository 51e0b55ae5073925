//! In a search, what was done before the recursive call must be undone after it.

use super::Mistake;
use super::changes::is_jump;
use super::layout::{after, before};
use super::proposals::Proposals;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::part::Part;

/// As a spelling's `undoings`, for the methods that many languages have.
const USUAL_UNDOINGS: &[(&str, &[&str])] = &[
    ("append push", &["pop()"]),
    ("push_back emplace_back", &["pop_back()"]),
    ("delete", &["add($2)"]),
    ("add", &["delete($2)"]),
];

pub fn propose<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let statements = block.statements();
    let recurses = |it: &Part| {
        !it.is_function()
            && it
                .descendants()
                .filter_map(Part::call)
                .any(|call| out.is_own_function(call.name.text()))
    };
    let Some(last_call) = statements.iter().rposition(recurses) else { return };
    let (call, later) = (statements[last_call], &statements[last_call + 1..]);
    let insert = |code: &str| if is_jump(call) { before(call, code) } else { after(call, code) };
    let mut lacking = Vec::new();
    for &done in statements[..last_call].iter().rev() {
        let inverses =
            Vec::from_iter(inverses(out, done).iter().map(|it| block.spelling().statement(it)));
        let target =
            done.called().and_then(|it| it.receiver).or(done.assignment().map(|[it, ..]| it));
        let attempt =
            target.and_then(|target| later.iter().find(|it| it.text().starts_with(target.text())));
        for (rank, inverse) in inverses.iter().enumerate() {
            let cost = 1.7 + 0.5 * rank as f32;
            match attempt {
                Some(&attempt) => out.add_about(
                    done.text(),
                    attempt,
                    vec![Edit::new(attempt.span(), inverse)],
                    Mistake::Undo,
                    cost + 0.3,
                ),
                None => {
                    out.add_about(done.text(), call, vec![insert(inverse)], Mistake::Undo, cost)
                }
            }
        }
        lacking.extend(inverses.into_iter().next().filter(|_| attempt.is_none()));
    }
    if lacking.len() > 1 {
        let edits = lacking.iter().map(|it| insert(it)).collect();
        out.add_about("", call, edits, Mistake::Undo, 2.4);
    }
}

/// What may undo the statement `done`, the likeliest first.
pub fn inverses(out: &Proposals, done: Part) -> Vec<String> {
    let (spelling, text) = (done.spelling(), done.text().trim_end_matches(';'));
    if let Some(call) = done.called() {
        let all = Vec::from_iter(call.arguments.iter().map(|it| it.text()));
        let (list, item) = (call.receiver.map_or("", Part::text), all.first().unwrap_or(&""));
        let method = call.name.text();
        if method == "swap" {
            return vec![text.to_owned()];
        }
        let mut undoings = spelling.undoings.iter().chain(USUAL_UNDOINGS);
        let found = undoings.find(|(names, _)| names.split(' ').any(|name| name == method));
        let forms = found.into_iter().flat_map(|(_, forms)| *forms);
        return forms.map(|form| format!("{list}.{}", filled(form, &[list, item]))).collect();
    }
    for [step, back] in [["++", "--"], ["--", "++"]] {
        if text.ends_with(step) || text.starts_with(step) {
            return vec![text.replace(step, back)];
        }
    }
    let Some([target, sign, value]) = done.assignment() else { return Vec::new() };
    let (name, given) = (target.text(), value.text());
    let assigned = |other: &str| format!("{name} = {other}");
    match sign.text() {
        "+=" => vec![format!("{name} -= {given}"), assigned(&format!("{name}[:-1]"))],
        "-=" => vec![format!("{name} += {given}")],
        "|=" | "^=" => vec![format!("{name} ^= {given}")],
        "=" if given.starts_with("append(") => vec![assigned(&format!("{name}[:len({name})-1]"))],
        "=" if target.is("pattern_list expression_list array_pattern") => vec![text.to_owned()],
        "=" if given.ends_with(spelling.truth(true)) => {
            vec![text.replace(spelling.truth(true), spelling.truth(false))]
        }
        "=" if target.indexing().is_some() => {
            let texts = out.constants.iter().filter(|it| it.is_string()).map(|it| it.text());
            let saved = out.names.visible_at(done).into_iter().take(3).map(|it| it.name);
            let read =
                out.expressions.iter().filter(|it| it.indexing().is_some() && out.fits(**it, done));
            let others = texts.take(3).chain(saved).chain(read.map(|it| it.text()).take(4));
            others
                .chain(["0", spelling.truth(true)])
                .filter(|it| ![name, given].contains(it))
                .map(assigned)
                .collect()
        }
        _ => Vec::new(),
    }
}
