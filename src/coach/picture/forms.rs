//! Chooses a value's drawing, from its tag, its shape and its use. Without evidence it stays plain.

use super::data::{Drawing, Form};
use super::words::{bare, cell, seen, written};
use super::{graph, trie};
use crate::coach::trace::Variable;
use crate::coach::trace::shape::{Container, Seen, Shape};
use crate::model::Value;
use crate::problem::script::Look;
use crate::syntax::usage::{Habits, Role};

/// `look` takes the place of what the source says.
pub fn drawing(variable: &Variable, habits: Habits, look: Option<Look>) -> Drawing {
    let (whole, is_shortened) = (seen(variable), variable.is_shortened);
    let roles = look.map_or_else(|| habits.roles(&variable.name), roles_of);
    let is_indexed = look.is_some() || habits.pointers(&variable.name).next().is_some();
    let (form, cells) = (look.and_then(|look| as_asked(whole.value, look)))
        .or_else(|| trie::draw(whole, habits.usage, is_shortened))
        .or_else(|| graph::draw(whole, &roles, is_shortened))
        .or_else(|| table(whole, &roles, is_shortened))
        .or_else(|| collection(whole, &roles, is_indexed))
        .or_else(|| letters(whole.value).filter(|_| is_indexed).map(|it| (Form::List, it)))
        .unwrap_or_else(|| (Form::Plain, vec![cell(whole)]));
    Drawing { form, cells, is_shortened, row_labels: Vec::new(), column_labels: Vec::new() }
}

/// Strings in a picture that is asked for are its letters or its symbols, so they need no quotes.
fn as_asked(value: &Value, look: Look) -> Option<(Form, Vec<String>)> {
    let cells = |row: &Value| Some(Vec::from_iter(row.pieces()?.iter().map(bare)));
    let has_strings = value.pieces()?.iter().any(|it| it.as_text().is_some());
    let form = match look {
        _ if !has_strings => return None,
        Look::List => Form::List,
        Look::Stack => Form::Stack,
        Look::Queue => Form::Queue,
        Look::Table => {
            let rows: Vec<_> = value.as_list()?.iter().map(cells).collect::<Option<_>>()?;
            let columns = rows.first()?.len();
            let is_even = columns > 0 && rows.iter().all(|it| it.len() == columns);
            return is_even.then(|| (Form::Table { columns }, rows.concat()));
        }
        Look::Heap | Look::Graph => return None,
    };
    Some((form, cells(value)?))
}

fn roles_of(look: Look) -> Vec<Role> {
    match look {
        Look::List => vec![Role::Adds],
        Look::Stack => vec![Role::Adds, Role::TakesLast],
        Look::Queue => vec![Role::Adds, Role::TakesFirst],
        Look::Heap => vec![Role::Sifts],
        Look::Table => vec![Role::Table],
        Look::Graph => vec![Role::Graph(0)],
    }
}

/// Beyond ASCII, the languages disagree on what an index counts.
fn letters(value: &Value) -> Option<Vec<String>> {
    value.as_text().filter(|text| text.is_ascii() && !text.is_empty())?;
    Some(value.pieces()?.iter().map(bare).collect())
}

/// A rectangle that is given two indices, or that keeps its size. One that grows is a list of answers.
fn table(whole: Seen, roles: &[Role], is_shortened: bool) -> Option<(Form, Vec<String>)> {
    let is_indexed = roles.contains(&Role::Table);
    let is_worked = roles.iter().any(|it| !matches!(it, Role::Table | Role::Adds | Role::Graph(_)));
    if !matches!(whole.shape, Shape::Plain)
        || is_worked
        || !is_indexed && roles.contains(&Role::Adds)
    {
        return None;
    }
    let row = |row: &Value| match row {
        Value::List(items) if items.iter().all(|it| it.as_list().is_none()) => {
            Some(items.iter().map(bare).collect())
        }
        _ => letters(row).filter(|_| is_indexed),
    };
    let rows: Vec<Vec<_>> = whole.value.as_list()?.iter().map(row).collect::<Option<_>>()?;
    let (columns, least) = (rows.first()?.len(), if is_indexed { 1 } else { 2 });
    let (last, others) = rows.split_last()?;
    let is_even = others.iter().all(|it| it.len() == columns)
        && (last.len() == columns || is_shortened && last.len() < columns);
    (is_even && rows.len().min(columns) >= least).then(|| (Form::Table { columns }, rows.concat()))
}

fn collection(whole: Seen, roles: &[Role], is_indexed: bool) -> Option<(Form, Vec<String>)> {
    let container = match (whole.shape, whole.value.items()) {
        (Shape::Set(items), _) => {
            return Some((Form::Set, items.iter().map(|it| cell(it.seen())).collect()));
        }
        (Shape::Map(entries), _) => {
            return Some((Form::Map, entries.iter().flatten().map(|it| cell(it.seen())).collect()));
        }
        (Shape::Chain { .. }, nodes @ [_, ..]) => {
            return Some((Form::Chain, nodes.iter().map(written).collect()));
        }
        (Shape::Tree, slots @ [_, ..]) => return Some(tree(slots)),
        (Shape::List(container, _), _) => *container,
        _ => Container::List,
    };
    let mut cells = Vec::from_iter(whole.items()?.into_iter().map(cell));
    let has = |role| roles.contains(&role);
    let (is_filled, takes_first) = (has(Role::Adds) || has(Role::Pushes), has(Role::TakesFirst));
    let form = match container {
        Container::Heap => Form::Heap,
        Container::Stack => Form::Stack,
        Container::Queue
            if has(Role::Pushes) && !(has(Role::Adds) || has(Role::TakesLast) || is_indexed) =>
        {
            cells.reverse();
            Form::Stack
        }
        Container::Queue if has(Role::TakesLast) => Form::Deque,
        Container::Queue => Form::Queue,
        Container::List if has(Role::Sifts) && is_heap(whole.value.items()) => Form::Heap,
        // Java's `LinkedList` pushes at its front, and its `Stack` at its end.
        Container::List if !is_filled || has(Role::Sifts) || has(Role::Pushes) => Form::List,
        Container::List => match (takes_first, has(Role::TakesLast) || has(Role::Pops)) {
            (true, true) => Form::Deque,
            (true, false) => Form::Queue,
            (false, true) => Form::Stack,
            (false, false) => Form::List,
        },
    };
    Some((form, cells))
}

/// A list is no heap before it is put in order. Objects have an order of their own.
fn is_heap(items: &[Value]) -> bool {
    let key = |at: usize| items[at].items().first().unwrap_or(&items[at]);
    let orders = || {
        let known = (1..items.len()).map(|at| [key((at - 1) / 2), key(at)]);
        known.filter_map(|pair| match pair {
            [Value::Other(_), _] | [_, Value::Other(_)] => None,
            [Value::Int(parent), Value::Double(child)] => (*parent as f64).partial_cmp(child),
            [Value::Double(parent), Value::Int(child)] => parent.partial_cmp(&(*child as f64)),
            [parent, child] => Some(parent.cmp(child)),
        })
    };
    orders().all(|it| it.is_le()) || orders().all(|it| it.is_ge())
}

/// From the website's notation, in which each pair is the children of the next node.
fn tree(slots: &[Value]) -> (Form, Vec<String>) {
    let (mut cells, mut children) = (Vec::new(), Vec::<[Option<usize>; 2]>::new());
    for (at, value) in slots.iter().enumerate().filter(|(at, it)| *at == 0 || **it != Value::Null) {
        if let Some(slot) = at.checked_sub(1) {
            let Some(parent) = children.get_mut(slot / 2) else { break };
            parent[slot % 2] = Some(cells.len());
        }
        cells.push(written(value));
        children.push([None; 2]);
    }
    (Form::Tree { children }, cells)
}
