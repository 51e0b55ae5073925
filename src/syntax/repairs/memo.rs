//! A recursive function that forgets its results, or which items it has finished with.

use super::Mistake;
use super::answers::{result_of, returned};
use super::changes::{alters, test_of};
use super::layout::before;
use super::proposals::Proposals;
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::names::binds;
use crate::syntax::part::{Call, Part};

pub fn propose<'a>(out: &mut Proposals<'a>, function: Part<'a>) {
    let Some(name) = function.is_function().then(|| name_of(function)).flatten() else { return };
    let calls = calls_of(name, function);
    let Some(body) = function.body().filter(|_| !calls.is_empty()) else { return };
    let own = body.descendants().filter(|it| it.function() == Some(function));
    let returns = Vec::from_iter(own.filter_map(|step| Some((step, returned(step)?))));
    never_stored(out, &returns);
    // A second memo only works round the one that is there.
    let lookup = returns.iter().find_map(|(_, value)| asking_for(*value, function));
    let (subject, place, mistake) = match lookup {
        Some(test) => (test.text(), test, Mistake::Forgets),
        None => (name, function, Mistake::MissingMemory),
    };
    if let Some(line) = function.spelling().memoises {
        out.add_about(subject, place, vec![before(function, line)], mistake, 2.5);
    }

    // An argument that is only handed on is the same throughout one call from outside.
    let head = function.descendants().take_while(|it| it.start() < body.start());
    let changes =
        |it: &&str| calls.iter().any(|call| call.arguments.iter().all(|own| own.text() != *it));
    let parameters = head.filter(|it| binds(*it)).map(Part::text).filter(|it| *it != "self");
    let key = Vec::from_iter(parameters.filter(changes));
    let statements = body.statements();
    if let [.., undo, last] = statements[..]
        && lookup.is_none()
        && let Some(&ending) = returns.iter().find(|(step, _)| step.start() == last.start())
        && [true, false].into_iter().any(|it| function.spelling().truth(it) == ending.1.text())
        && let [item] = key[..]
        && !undo.text().contains('\n')
        && undo.descendants().any(|it| it.text() == item)
        && let Some(edits) = remembering(function, name, &key, &[ending])
    {
        out.add_about(item, last, edits, Mistake::NotFinished, 2.3);
    }
    if let Some(edits) = remembering(function, name, &key, &returns) {
        out.add_about(subject, place, edits, mistake, 2.7);
    }
}

/// The test before `value` is returned, if both are about a table that `function` fills.
fn asking_for<'a>(value: Part<'a>, function: Part) -> Option<Part<'a>> {
    let cell = std::iter::successors(Some(value), |it| Some(it.indexing()?.0)).skip(1).last();
    let table = cell.or_else(|| value.call()?.receiver)?.text();
    let test = test_of(value.ancestors().take(5).find(|it| it.is_if())?)?;
    (test.mentions(table) && alters(function, table)).then_some(test)
}

/// Its own, or that of the variable which it is put in.
pub fn name_of(function: Part<'_>) -> Option<&str> {
    let declared = function.field("declarator").and_then(|it| it.field("declarator"));
    let held = function.ancestors().take(2).find_map(|it| {
        ["name", "left", "declarator"].into_iter().find_map(|field| it.field(field))
    });
    function.field("name").or(declared).or(held).map(|it| it.bare().text())
}

fn calls_of<'a>(name: &str, within: Part<'a>) -> Vec<Call<'a>> {
    let calls = within.descendants().filter_map(Part::call);
    calls.filter(|call| call.name.text().rsplit("::").next() == Some(name)).collect()
}

/// Edits that keep the values of `returns` in a table, which each call from outside finds empty.
fn remembering(
    function: Part,
    name: &str,
    key: &[&str],
    returns: &[(Part, Part)],
) -> Option<Vec<Edit>> {
    let memo = &function.spelling().memo;
    let first = *function.body()?.statements().first()?;
    let table =
        ["memo", "known", "solved"].into_iter().find(|it| !function.source.text.contains(it))?;
    if key.is_empty() || returns.is_empty() {
        return None;
    }
    let result = result_of(function);
    let key = Vec::from_iter(key.iter().map(|it| filled(memo.key_part, &[it]))).join(", ");
    let code = |template, place: Part, value| {
        let code = filled(template, &[table, &key, result.map_or("", Part::text), value]);
        code.replace('\n', &format!("\n{}", place.indent()))
    };
    let outwards = Vec::from_iter([function].into_iter().chain(function.ancestors()));
    let is_local = function.function().is_some() && memo.can_be_local;
    let home = match outwards[..] {
        _ if is_local => *outwards
            .iter()
            .find(|it| it.parent().statements().contains(it) || it.parent().is("statement_list"))?,
        [.., outermost, _] if memo.can_be_global => outermost,
        _ => function,
    };
    let mut edits = vec![
        before(home, &code(memo.table, home, "")),
        before(first, &code(memo.lookup, first, "")),
    ];
    for &(step, value) in returns {
        edits.push(Edit::new(step.span(), code(memo.store, step, value.text())));
    }
    let others = outwards.last()?.descendants().filter(|it| it.is_function() && *it != function);
    for caller in others.filter(|it| !is_local && it.function().is_none()) {
        let start = caller.body().and_then(|it| it.statements().first().copied());
        if let Some(start) = start.filter(|_| !calls_of(name, caller).is_empty()) {
            edits.push(before(start, &code(memo.clear, start, "")));
        }
    }
    Some(edits)
}

/// An early `return` looks a result up, and the last one does not put its own there.
fn never_stored<'a>(out: &mut Proposals<'a>, returns: &[(Part<'a>, Part<'a>)]) {
    let Some((&(last, value), earlier)) = returns.split_last() else { return };
    let spelling = last.spelling();
    for &(_, found) in earlier.iter().filter(|(_, it)| it.text() != value.text()) {
        let (table, stores) = match (found.indexing(), found.call()) {
            (Some((table, _)), _) => (table, vec![format!("{} = {}", found.text(), value.text())]),
            (_, Some(Call { receiver: Some(table), name, arguments })) if name.text() == "get" => {
                let [key] = arguments[..] else { continue };
                let store = |it| format!("{}.{it}({}, {})", table.text(), key.text(), value.text());
                (table, ["put", "set"].map(store).into())
            }
            _ => continue,
        };
        for store in stores {
            let mut edits = vec![before(last, &spelling.statement(&store))];
            edits.extend((!value.is_name()).then(|| Edit::new(value.span(), found.text())));
            out.add_about(table.text(), last, edits, Mistake::NotStored, 2.0);
        }
    }
}
