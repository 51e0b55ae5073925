//! In a search, what was done before the recursive call must be undone after it.

use super::Mistake;
use super::flow::is_jump;
use super::layout::{after, before, statement, truth};
use super::proposals::Proposals;
use crate::model::Language;
use crate::syntax::Edit;
use crate::syntax::part::Part;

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
            Vec::from_iter(inverses(out, done).iter().map(|it| statement(block.language(), it)));
        let target =
            done.called().and_then(|it| it.receiver).or(done.assignment().map(|[it, ..]| it));
        let attempt =
            target.and_then(|target| later.iter().find(|it| it.text().starts_with(target.text())));
        for (rank, inverse) in inverses.iter().enumerate() {
            let cost = 1.7 + 0.5 * rank as f32;
            match attempt {
                Some(&attempt) => out.add(
                    attempt,
                    vec![Edit::new(attempt.span(), inverse)],
                    Mistake::Undo,
                    cost + 0.3,
                ),
                None => out.add(call, vec![insert(inverse)], Mistake::Undo, cost),
            }
        }
        lacking.extend(inverses.into_iter().next().filter(|_| attempt.is_none()));
    }
    if lacking.len() > 1 {
        out.add(call, lacking.iter().map(|it| insert(it)).collect(), Mistake::Undo, 2.4);
    }
}

/// What may undo the statement `done`, the likeliest first.
fn inverses(out: &Proposals, done: Part) -> Vec<String> {
    let (language, text) = (done.language(), done.text().trim_end_matches(';'));
    if let Some(call) = done.called() {
        let all = Vec::from_iter(call.arguments.iter().map(|it| it.text()));
        let (list, item) = (call.receiver.map_or("", Part::text), all.first().unwrap_or(&""));
        let forms: &[&str] = match (language, call.name.text()) {
            (_, "swap") => return vec![text.to_owned()],
            (Language::Java, "add") => &["remove(LIST.size() - 1)", "remove(ITEM)"],
            (Language::Java, "append") => &["deleteCharAt(LIST.length() - 1)"],
            (Language::Java, "addLast" | "offerLast") => &["removeLast()"],
            (_, "append" | "push") => &["pop()"],
            (_, "push_back" | "emplace_back") => &["pop_back()"],
            (Language::Python, "add") => &["remove(ITEM)"],
            (Language::Python, "remove" | "discard") | (_, "delete") => &["add(ITEM)"],
            (_, "add") => &["delete(ITEM)"],
            (Language::Cpp, "insert") => &["erase(ITEM)"],
            (Language::Rust, "insert") => &["remove(&ITEM)"],
            _ => &[],
        };
        return forms
            .iter()
            .map(|it| format!("{list}.{}", it.replace("LIST", list).replace("ITEM", item)))
            .collect();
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
        "=" if given.ends_with(truth(language, true)) => {
            vec![text.replace(truth(language, true), truth(language, false))]
        }
        "=" if target.indexing().is_some() => {
            let texts = out.constants.iter().filter(|it| it.is_string()).map(|it| it.text());
            let saved = out.names.visible_at(done).into_iter().take(3).map(|it| it.name);
            let read =
                out.expressions.iter().filter(|it| it.indexing().is_some() && out.fits(**it, done));
            let others = texts.take(3).chain(saved).chain(read.map(|it| it.text()).take(4));
            others
                .chain(["0", truth(language, true)])
                .filter(|it| ![name, given].contains(it))
                .map(assigned)
                .collect()
        }
        _ => Vec::new(),
    }
}
