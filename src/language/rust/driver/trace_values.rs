//! Writes a value of any type for a trace.

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
use std::fmt::{self, Debug, Write};
use std::rc::Rc;

type Branches<T> = [Option<Rc<RefCell<T>>>; 2];
/// The name of a field, and what writes its value.
type Field<'a> = (&'a str, &'a dyn Fn(&mut Writer));

/// Of lists and objects together, which kata's reader of JSON must bear.
const MAX_NESTING: usize = 50;

pub struct Writer {
    pub text: String,
    room: i64,
    longest_text: usize,
    /// The `None`s in objects have room of their own, as most of a trie's links are empty.
    room_for_none: i64,
    nesting: usize,
    /// Each address has its class, as an object's first field shares it.
    objects: Vec<(usize, &'static str)>,
}

pub trait Notation {
    fn write(&self, out: &mut Writer);
}

/// A method call on `&&&Held` takes off one `&` at a time, so it finds the best of three ways.
pub struct Held<'a, T>(pub &'a T);

pub trait ByNotation {
    fn kata_write(&self, out: &mut Writer);
}

pub trait ByDebug {
    fn kata_write(&self, out: &mut Writer);
}

pub trait ByName {
    fn kata_write(&self, out: &mut Writer);
}

impl<T: Notation> ByNotation for &&Held<'_, T> {
    fn kata_write(&self, out: &mut Writer) {
        out.room -= 1;
        self.0.write(out);
    }
}

impl<T: Debug> ByDebug for &Held<'_, T> {
    fn kata_write(&self, out: &mut Writer) {
        out.debug(self.0);
    }
}

impl<T> ByName for Held<'_, T> {
    fn kata_write(&self, out: &mut Writer) {
        out.placeholder(std::any::type_name::<T>());
    }
}

/// Fails once it is full, which ends the `Debug` of a cycle.
struct Bounded(String, usize);

impl Write for Bounded {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.0.extend(piece.chars().take(self.1));
        if self.0.len() > self.1 {
            return Err(fmt::Error);
        }
        Ok(())
    }
}

impl Writer {
    pub fn new(room: i64) -> Self {
        let (text, objects) = Default::default();
        Self {
            text,
            room,
            longest_text: room as usize,
            room_for_none: 10 * room,
            nesting: 0,
            objects,
        }
    }

    fn quoted(&mut self, text: &str) {
        self.text.push('"');
        for letter in text.chars().take(self.longest_text + 3) {
            match letter {
                '"' | '\\' | '\0'..='\x1f' => _ = write!(self.text, "\\u{:04x}", letter as u32),
                _ => self.text.push(letter),
            }
        }
        self.text.push('"');
    }

    fn tagged(&mut self, tag: &str, inside: &mut dyn FnMut(&mut Self)) {
        let _ = write!(self.text, "{{\"{tag}\":");
        inside(self);
        self.text.push('}');
    }

    fn other(&mut self, words: &str) {
        self.tagged("other", &mut |out| out.quoted(words));
    }

    fn debug(&mut self, value: &dyn Debug) {
        let mut start = Bounded(String::new(), self.longest_text);
        if write!(start, "{value:?}").is_err() {
            start.0 = start.0.chars().take(self.longest_text).chain("...".chars()).collect();
        }
        self.other(&start.0);
    }

    fn placeholder(&mut self, type_name: &str) {
        if type_name.contains("{{closure}}") || type_name.contains("Fn") {
            return self.other("<function>");
        }
        // Without the paths: `a::Vec<b::Trie>` is `Vec<Trie>`.
        let pieces = type_name.trim_start_matches("&mut ").trim_start_matches('&');
        let pieces = pieces.split_inclusive(['<', '(', '[', ' ', '&']);
        let name: String = pieces.filter_map(|piece| piece.rsplit("::").next()).collect();
        self.other(&format!("<{name}>"));
    }

    fn items(&mut self, items: &mut dyn Iterator<Item = &dyn Notation>) {
        self.text.push('[');
        self.nesting += 1;
        for (at, item) in items.enumerate() {
            self.text.push_str(if at == 0 { "" } else { "," });
            if self.is_full() {
                self.text.push_str("{\"more\":true}");
                break;
            }
            self.room -= 1;
            item.write(self);
        }
        self.nesting -= 1;
        self.text.push(']');
    }

    fn is_full(&self) -> bool {
        self.room <= 0 || self.nesting > MAX_NESTING
    }

    fn none(&mut self) {
        if !self.objects.is_empty() && self.room_for_none > 0 {
            self.room_for_none -= 1;
            self.room += 1;
        }
        self.text.push_str("null");
    }

    pub fn object(&mut self, address: usize, class: &'static str, fields: &[Field]) {
        if self.objects.contains(&(address, class)) {
            return self.other(&format!("<{class} again>"));
        }
        self.objects.push((address, class));
        let _ = write!(self.text, "{{\"object\":[\"{class}\"");
        self.nesting += 1;
        for (name, write) in fields {
            if self.is_full() {
                self.text.push_str(",{\"more\":true}");
                break;
            }
            let _ = write!(self.text, ",\"{name}\",");
            write(self);
        }
        self.nesting -= 1;
        self.text.push_str("]}");
    }

    pub fn rows_left(&self) -> usize {
        self.room.max(0) as usize + 1
    }

    pub fn table(&mut self, tag: &str, rows: &[Vec<i64>]) {
        self.room -= rows.len() as i64;
        self.tagged(tag, &mut |out| _ = write!(out.text, "{rows:?}"));
    }

    pub fn list<T>(&mut self, first: &T, look: fn(&T) -> (i32, Option<&T>)) {
        let (mut rows, mut next) = (Vec::new(), Some(first));
        while let Some(node) = next.filter(|_| rows.len() as i64 <= self.room) {
            let value;
            (value, next) = look(node);
            rows.push(vec![value.into(), next.map_or(-1, |_| rows.len() as i64 + 1)]);
        }
        self.table("list", &rows);
    }

    /// It ends at a node that the solution has borrowed to change.
    pub fn tree<T>(&mut self, root: &T, look: fn(&T) -> (i32, Branches<T>)) {
        let (mut rows, mut waiting) = (Vec::new(), VecDeque::new());
        let mut places = HashMap::from([(root as *const T, 0)]);
        let mut next = Some(look(root));
        while let Some((value, branches)) = next.filter(|_| rows.len() as i64 <= self.room) {
            let links = branches.map(|branch| {
                let (Some(node), new) = (branch, places.len() as i64) else { return -1 };
                *places.entry(node.as_ptr()).or_insert_with(|| {
                    waiting.push_back(node);
                    new
                })
            });
            rows.push(vec![value.into(), links[0], links[1]]);
            next = waiting.pop_front().and_then(|node| Some(look(&*node.try_borrow().ok()?)));
        }
        self.table("tree", &rows);
    }
}

macro_rules! notation {
    ($([$($bounds:tt)*] $($ty:ty),+ => |$it:pat_param, $out:ident| $body:expr;)*) => {
        $(notation!(@each [$($bounds)*] |$it, $out| $body; $($ty),+);)*
    };
    (@each [$($bounds:tt)*] |$it:pat_param, $out:ident| $body:expr; $ty:ty $(, $rest:ty)*) => {
        impl<$($bounds)*> Notation for $ty {
            fn write(&self, $out: &mut Writer) {
                let $it = self;
                $body;
            }
        }
        notation!(@each [$($bounds)*] |$it, $out| $body; $($rest),*);
    };
    (@each [$($bounds:tt)*] |$it:pat_param, $out:ident| $body:expr;) => {};
}

fn each<'a, T: Notation + 'a>(
    items: impl Iterator<Item = &'a T>,
) -> impl Iterator<Item = &'a dyn Notation> {
    items.map(|item| item as &dyn Notation)
}

fn flattened<'a, K: Notation + 'a, V: Notation + 'a>(
    entries: impl Iterator<Item = (&'a K, &'a V)>,
) -> impl Iterator<Item = &'a dyn Notation> {
    entries.flat_map(|(key, value)| [key as &dyn Notation, value])
}

notation! {
    [] bool, i8, i16, i32, i64, i128, isize, u16, u32, u64, u128, usize =>
        |it, out| out.text.push_str(&it.to_string());
    [] f32, f64 => |it, out| match it.is_finite() {
        true => _ = write!(out.text, "{it:?}"),
        false => out.debug(it),
    };
    // Nearly always one of a string's bytes.
    [] u8 => |it, out| match it {
        b' '..=b'~' => char::from(*it).write(out),
        _ => u32::from(*it).write(out),
    };
    [] char => |it, out| out.quoted(it.encode_utf8(&mut [0; 4]));
    [] str, String => |it, out| {
        out.room -= it.len() as i64 / 8;
        match it.char_indices().nth(out.longest_text) {
            Some((end, _)) => out.tagged("start", &mut |out| out.quoted(&it[..end])),
            None => out.quoted(it),
        }
    };
    [] () => |_, out| out.text.push_str("null");
    [T: Notation + ?Sized] &T, &mut T, Box<T>, Rc<T>, Ref<'_, T>, RefMut<'_, T> =>
        |it, out| (**it).write(out);
    [T: Notation + Copy] Cell<T> => |it, out| it.get().write(out);
    [T: Notation] Reverse<T> => |it, out| it.0.write(out);
    [T: Notation] RefCell<T> => |it, out| match it.try_borrow() {
        Ok(inside) => inside.write(out),
        Err(_) => out.other("<borrowed>"),
    };
    [T: Notation] Option<T> => |it, out| match it {
        Some(inside) => inside.write(out),
        None => out.none(),
    };
    [T: Notation] [T], Vec<T>, LinkedList<T> => |it, out| out.items(&mut each(it.iter()));
    [T: Notation] VecDeque<T> =>
        |it, out| out.tagged("queue", &mut |out| out.items(&mut each(it.iter())));
    [T: Notation] BinaryHeap<T> =>
        |it, out| out.tagged("heap", &mut |out| out.items(&mut each(it.iter())));
    [T: Notation, const N: usize] [T; N] => |it, out| it[..].write(out);
    [T: Notation] BTreeSet<T> =>
        |it, out| out.tagged("set", &mut |out| out.items(&mut each(it.iter())));
    [T: Notation, S] HashSet<T, S> =>
        |it, out| out.tagged("set", &mut |out| out.items(&mut each(it.iter())));
    [K: Notation, V: Notation] BTreeMap<K, V> =>
        |it, out| out.tagged("map", &mut |out| out.items(&mut flattened(it.iter())));
    [K: Notation, V: Notation, S] HashMap<K, V, S> =>
        |it, out| out.tagged("hashed", &mut |out| out.items(&mut flattened(it.iter())));
    [A: Notation, B: Notation] (A, B) =>
        |(a, b), out| out.items(&mut [a as &dyn Notation, b].into_iter());
    [A: Notation, B: Notation, C: Notation] (A, B, C) =>
        |(a, b, c), out| out.items(&mut [a as &dyn Notation, b, c].into_iter());
    [A: Notation, B: Notation, C: Notation, D: Notation] (A, B, C, D) =>
        |(a, b, c, d), out| out.items(&mut [a as &dyn Notation, b, c, d].into_iter());
}
