//! A table that is filled from its own cells, and lacks the first of them.

use super::Mistake;
use super::layout::{after, before};
use super::proposals::Proposals;
use super::types::Type;
use crate::syntax::edit::filled;
use crate::syntax::part::Part;

const COST: f32 = 2.5;

pub fn propose<'a>(out: &mut Proposals<'a>, whole: Part<'a>) {
    if !whole.is_loop() || whole.is_in_a_loop() {
        return;
    }
    let mut tables = Vec::new();
    for [target, ..] in whole.descendants().filter_map(Part::assignment) {
        let Some((row, _)) = target.indexing() else { continue };
        let table = row.indexing().map_or(row, |(it, _)| it);
        let is_read = whole.descendants().any(|it| {
            it.indexing().is_some()
                && it.text() != target.text()
                && it.text() != row.text()
                && it.text().starts_with(&format!("{}[", table.text()))
        });
        if is_read && !tables.iter().any(|(it, _): &(Part, _)| it.text() == table.text()) {
            tables.push((table, table != row));
        }
    }
    for (table, is_grid) in tables {
        if !is_grid {
            unfilled(out, table);
        }
        // One that starts from a cell that an argument names has all the start that it needs.
        let has_a_source = out.targets.iter().filter_map(|it| it.indexing()).any(|(all, at)| {
            all.text() == table.text()
                && at.end() <= whole.start()
                && out.names.variable(at).is_some_and(|it| it.is_parameter)
        });
        let cost = if has_a_source { COST + 1.4 } else { COST };
        for (code, extra) in bases(out, whole, table, is_grid) {
            let edits = vec![before(whole, &code)];
            out.add_about(table.text(), whole, edits, Mistake::MissingBase, cost + extra);
        }
    }
}

/// A table that is made full of zeros, where another value is meant.
fn unfilled<'a>(out: &mut Proposals<'a>, table: Part<'a>) {
    let (spelling, name) = (table.spelling(), table.text());
    let Some(made) = out.names.variable(table).and_then(|it| it.binding.statement()) else {
        return;
    };
    // Where a value is given, other edits change that.
    if made.source.language.is_dynamic() || !made.is_one_line() || made.text().contains("vec![") {
        return;
    }
    let count = spelling.length_of(name, out.type_of(table));
    for value in ["1", "-1", "1000000000"] {
        let set = spelling.statement(&format!("{name}[at] = {value}"));
        let code = filled(spelling.counts, &["at", &count, &set, made.indent()]);
        // Below a 1 that is added to what is read from it.
        out.add_about(name, made, vec![after(made, &code)], Mistake::MissingBase, COST - 0.3);
    }
}

/// Statements that fill an end, a corner or the edges, each with what it costs on top.
fn bases(out: &Proposals, place: Part, table: Part, is_grid: bool) -> Vec<(String, f32)> {
    let (spelling, name) = (place.spelling(), table.text());
    let Some(variable) = out.names.variable(table).filter(|it| !it.is_parameter) else {
        return Vec::new();
    };
    let line = place.source.text.lines().nth(place.source.line_at(variable.binding.start()) - 1);
    let holds_truths = line.is_some_and(|it| it.contains(spelling.no) || it.contains("bool"));
    let constants = if holds_truths { vec![spelling.yes] } else { vec!["1", "0"] };
    let set = |cell: &str, value: &str| spelling.statement(&format!("{name}{cell} = {value}"));
    let first = if is_grid { "[0][0]" } else { "[0]" };
    let mut all = Vec::from_iter(constants.iter().map(|it| (set(first, it), 0.0)));
    let inputs = out.names.visible_at(place).into_iter().filter(|it| it.is_parameter);
    for input in inputs.filter(|it| it.may_be_a_list() && !holds_truths) {
        all.push((set(first, &format!("{}{first}", input.name)), 0.3));
        let last = format!("[{} - 1]", spelling.length_of(input.name, out.type_of_variable(input)));
        all.extend((!is_grid).then(|| (set(&last, &format!("{}{last}", input.name)), 0.3)));
    }
    if !is_grid {
        let given = out.names.visible_at(place).into_iter().filter(|it| it.is_parameter);
        let sources =
            given.filter(|it| out.type_of_variable(it).is_none_or(|it| it == Type::Number));
        all.extend(
            sources.map(|it| (set(&format!("[{}]", it.name), constants[constants.len() - 1]), 0.4)),
        );
        for cell in
            ["[1]".to_owned(), format!("[{} - 1]", spelling.length_of(name, out.type_of(table)))]
        {
            all.push((set(&cell, constants[0]), 0.4));
        }
        return all;
    }
    let each = |count: &str, cell: &str, value: &str| {
        let count = spelling.length_of(count, out.type_of(table));
        filled(spelling.counts, &["at", &count, &set(cell, value), place.indent()])
    };
    let position = filled(spelling.index_as_value, &["at"]);
    for value in constants.iter().copied().chain((!holds_truths).then_some(&*position)) {
        let [column, row] =
            [each(name, "[at][0]", value), each(&format!("{name}[0]"), "[0][at]", value)];
        all.push((format!("{column}\n{}{row}", place.indent()), 0.5));
        all.extend([(column, 0.2), (row, 0.2)]);
    }
    all
}
