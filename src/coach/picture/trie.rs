//! Tries: objects that hold more of their class by letter, or maps inside maps.

use super::data::Form;
use super::words::{bare, cell};
use crate::coach::trace::shape::{Held, Seen, Shape};
use crate::model::Value;
use crate::model::text::{one_line, shorten};
use crate::syntax::usage::Usage;

const LETTERS: usize = 26;
const NOTE_WIDTH: usize = 24;

struct Walk {
    /// A list of children that was cut short still has a slot for each letter.
    may_be_cut: bool,
    cells: Vec<String>,
    depths: Vec<usize>,
    notes: Vec<String>,
}

type Branches<'a> = Vec<(String, Seen<'a>)>;

pub fn draw(whole: Seen, usage: &Usage, is_shortened: bool) -> Option<(Form, Vec<String>)> {
    let root = match whole.shape {
        // A class that only wraps the root.
        Shape::Object(_, fields) => match &fields[..] {
            [(_, only @ Held { shape: Shape::Object(..), .. })] => only.seen(),
            _ => whole,
        },
        Shape::Map(_) | Shape::List(..) if usage.descends => whole,
        _ => return None,
    };
    let may_be_cut = is_shortened && usage.has_alphabet;
    let mut walk = Walk { may_be_cut, cells: Vec::new(), depths: Vec::new(), notes: Vec::new() };
    walk.visit("•".into(), root, 0, class_of(root))?;
    let Walk { cells, depths, notes, .. } = walk;
    // Of a lone node, only its class can tell.
    let is_named = class_of(root).is_some_and(|it| it.ends_with("TrieNode"));
    (cells.len() > 1 || is_named).then_some((Form::Trie { depths, notes }, cells))
}

fn class_of<'a>(node: Seen<'a>) -> Option<&'a str> {
    if let Shape::Object(class, _) = node.shape { Some(class) } else { None }
}

impl Walk {
    fn visit(
        &mut self,
        letter: String,
        node: Seen,
        depth: usize,
        class: Option<&str>,
    ) -> Option<()> {
        let (mut branches, mut notes) = (Branches::new(), Vec::new());
        match node.shape {
            Shape::Object(own, fields) => {
                class.is_none_or(|it| it == own).then_some(())?;
                let mut has_children = false;
                for (name, field) in fields {
                    match self.children(field.seen()) {
                        Some(children) => {
                            has_children = true;
                            branches.extend(children);
                        }
                        None => notes.extend(note(one_line(name), field.seen())),
                    }
                }
                // An object that was cut short may have lost its fields.
                (has_children || class.is_some()).then_some(())?;
            }
            Shape::Map(entries) if depth > 0 || self.children(node).is_none() => {
                for [key, inner] in entries {
                    if matches!(inner.shape, Shape::Map(_)) && is_letter(&key.value) {
                        branches.push((bare(&key.value), inner.seen()));
                    } else {
                        notes.extend(note(bare(&key.value), inner.seen()));
                    }
                }
            }
            _ if depth == 0 => branches = self.children(node)?,
            _ => notes.push("…".into()),
        }
        self.cells.push(letter);
        self.depths.push(depth);
        self.notes.push(notes.join(" "));
        let class = class_of(node);
        branches.into_iter().try_for_each(|(letter, it)| self.visit(letter, it, depth + 1, class))
    }

    /// The objects in a map by letter, or in a list with a slot for each letter or digit.
    fn children<'a>(&self, field: Seen<'a>) -> Option<Branches<'a>> {
        let branches: Branches = if let Shape::Map(entries) = field.shape {
            entries.iter().all(|[key, _]| is_letter(&key.value)).then_some(())?;
            entries.iter().map(|[key, it]| (bare(&key.value), it.seen())).collect()
        } else {
            let slots = field.items()?;
            let is_lettered = slots.len() == LETTERS || self.may_be_cut && slots.len() < LETTERS;
            (is_lettered || slots.iter().any(|it| *it.value == Value::Null)).then_some(())?;
            let label = |at: usize| {
                if is_lettered { char::from(b'a' + at as u8).into() } else { at.to_string() }
            };
            let filled = slots.into_iter().enumerate().filter(|(_, it)| *it.value != Value::Null);
            filled.map(|(at, it)| (label(at), it)).collect()
        };
        // Where its room ended, a recorder names only the class.
        let is_node = |it: Seen| {
            class_of(it).is_some()
                || matches!(it.value, Value::Other(words) if words.starts_with('<'))
        };
        branches.iter().all(|(_, it)| is_node(*it)).then_some(branches)
    }
}

fn is_letter(key: &Value) -> bool {
    key.as_text().is_some_and(|it| it.chars().count() == 1)
}

/// A field that is set: `end`, or `word="oath"`.
fn note(name: String, field: Seen) -> Option<String> {
    match field.value {
        Value::Bool(true) => Some(name),
        Value::Null | Value::Bool(false) => None,
        empty if empty.length() == Some(0) => None,
        _ => Some(shorten(&format!("{name}={}", cell(field)), NOTE_WIDTH)),
    }
}
