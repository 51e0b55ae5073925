//! The integers that are places in a list, and the pairs of them that bound a stretch of it.

use std::ops::RangeInclusive;

use super::loops::{Iteration, first_line, lines_of, within};
use super::terms::{Access, Term, is_among, name_of, peeled};
use crate::syntax::part::Part;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    First,
    Second,
    /// It goes through the neighbours of a graph's node.
    Neighbour,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pointer {
    pub list: String,
    pub axis: Axis,
    pub name: String,
    /// The index is the variable plus this.
    pub offset: i64,
    /// Where the name has this meaning.
    pub lines: RangeInclusive<usize>,
}

/// Of one function.
#[derive(Default)]
pub(super) struct Pointers {
    pub all: Vec<Pointer>,
    /// The lower first.
    pub pairs: Vec<[String; 2]>,
}

pub(super) struct Finder<'a> {
    pub function: Part<'a>,
    pub rebindings: &'a [(Part<'a>, String)],
    pub found: Pointers,
}

impl<'a> Finder<'a> {
    /// `parts` are the function's own, and not those of a function inside it.
    pub fn search(mut self, parts: &[Part<'a>]) -> Pointers {
        for &part in parts {
            self.indices(part);
            self.slice(part);
            self.numbering(part);
            self.comparison(part);
        }
        for &part in parts {
            self.halving(part);
            self.span(part);
        }
        self.found.all.sort_by_key(|it| it.offset.unsigned_abs());
        self.found
    }

    fn add(&mut self, list: &str, axis: Axis, (name, offset): (String, i64), place: Part) {
        let Some(lines) = self.reach(&name, place) else { return };
        let pointer = Pointer { list: list.to_owned(), axis, name, offset, lines };
        if !self.found.all.contains(&pointer) {
            self.found.all.push(pointer);
        }
    }

    /// A loop's counter lasts until the next loop, or its next value. `None` for a comprehension's.
    fn reach(&self, name: &str, place: Part) -> Option<RangeInclusive<usize>> {
        let bindings = || {
            let own = |it: &&(Part, String)| it.1 == name && it.0.function() == Some(self.function);
            self.rebindings.iter().filter(own).map(|(part, _)| *part)
        };
        for outer in place.ancestors().take_while(|it| *it != self.function) {
            let mut clauses = outer.items().into_iter().filter(|it| it.is("for_in_clause"));
            if clauses.any(|it| Iteration::of(it).is_some_and(|it| it.names.contains(&name))) {
                return None;
            }
            let Some(body) = outer.field("body").filter(|_| outer.is_loop()) else { continue };
            if bindings().any(|it| (outer.start()..body.start()).contains(&it.start())) {
                let loops = self.function.descendants().filter(|it| it.is_loop());
                let later = bindings().chain(loops).filter(|it| it.start() >= outer.end());
                let next = later.min_by_key(|it| it.start());
                let end = next.map_or(usize::MAX, |it| first_line(it) - 1);
                return Some(first_line(outer)..=end.max(*lines_of(outer).end()));
            }
        }
        Some(0..=usize::MAX)
    }

    /// `a[i]`, `s.charAt(i)`, `dp[i - 1][j]`.
    fn indices(&mut self, part: Part) {
        let Some(access) = Access::of(part) else { return };
        for (index, axis) in access.indices.iter().zip([Axis::First, Axis::Second]) {
            if let Some(index) = shifted(*index) {
                self.add(&access.name, axis, index, part);
            }
        }
    }

    /// `s[i:j]`, `s.substring(i, j + 1)`, `a.swap(i, j)`.
    fn slice(&mut self, part: Part) -> Option<()> {
        let (list, ends) = if let Some(call) = part.call() {
            let taken = match call.name.text() {
                "substring" | "slice" | "subList" | "subarray" | "swap" => 2,
                "substr" | "set" => 1,
                _ => return None,
            };
            (call.receiver?, call.arguments.into_iter().take(taken).collect())
        } else if part.is("slice_expression") {
            (
                part.field("operand")?,
                part.field("start").into_iter().chain(part.field("end")).collect(),
            )
        } else {
            let (list, range) = part.indexing().filter(|it| it.1.is("slice range_expression"))?;
            let has_stride = range.pieces().iter().filter(|it| it.kind() == ":").count() > 1;
            (list, if has_stride { Vec::new() } else { range.items() })
        };
        let list = name_of(list)?;
        for (name, _) in ends.into_iter().filter_map(shifted) {
            self.add(&list, Axis::First, (name, 0), part);
        }
        Some(())
    }

    /// `for i, x in enumerate(a)`.
    fn numbering(&mut self, part: Part) -> Option<()> {
        let Iteration { whole, names, over, is_numbered } = Iteration::of(part)?;
        let list = match peeled(over).call() {
            Some(call) if is_among(call.name.text(), "enumerate entries") => {
                match (call.receiver, &call.arguments[..]) {
                    (Some(list), []) | (None, &[list]) if names.len() > 1 => list,
                    _ => return None,
                }
            }
            _ => is_numbered.then_some(over)?,
        };
        let index = ((*names.first()?).to_owned(), 0);
        if index.0 != "_" {
            self.add(&name_of(list)?, Axis::First, index, whole.field("body")?);
        }
        Some(())
    }

    /// `while low < high`.
    fn comparison(&mut self, part: Part) -> Option<()> {
        let [left, operator, right] = part.binary()?;
        let mut around = part.ancestors().take_while(|it| !it.is_block() && !it.is_if());
        let outer = around.find(|it| it.is_loop())?;
        let pair = [name_of(left)?, name_of(right)?];
        if is_among(operator.text(), "< <=") && part.end() <= outer.field("body")?.start() {
            self.found.pairs.push(pair);
        }
        Some(())
    }

    /// `mid = (low + high) / 2`: both are places wherever `mid` is one.
    fn halving(&mut self, part: Part) -> Option<()> {
        let (target, value) = given(part)?;
        let is_half = |it: Part| {
            let words = it.binary().map(|[_, operator, by]| [operator.text(), by.text()]);
            matches!(words, Some(["/" | "//", "2"] | [">>" | ">>>", "1"]))
        };
        within(value).any(is_half).then_some(())?;
        let mut ends = Vec::new();
        for operand in within(value).filter_map(Part::binary).flat_map(|[a, _, b]| [a, b]) {
            match (name_of(operand), Term::of(operand)) {
                (Some(name), _) if !ends.iter().any(|(_, it)| *it == name) => {
                    ends.push((operand.start(), name));
                }
                (Some(_), _) | (_, Term::Number(_) | Term::Operation(..)) => {}
                _ if within(operand).any(is_half) => {}
                _ => return None,
            }
        }
        ends.sort();
        let [(_, low), (_, high)] = <[_; 2]>::try_from(ends).ok()?;
        self.follow(&name_of(target)?, [&low, &high], part);
        self.found.pairs.push([low, high]);
        Some(())
    }

    /// `max(best, right - left + 1)`: what has that length is a window, if `left` moves.
    fn span(&mut self, part: Part) -> Option<()> {
        let [difference, plus, one] = part.binary()?;
        let [high, minus, low] = peeled(difference).binary()?;
        ([minus.text(), plus.text(), one.text()] == ["-", "+", "1"]).then_some(())?;
        let (low, high) = (name_of(low)?, name_of(high)?);
        let user =
            part.ancestors().find(|it| peeled(*it) != part && !it.is("argument_list arguments"))?;
        let is_compared = user.binary().is_some_and(|it| is_among(it[1].text(), "< <= > >="));
        let is_ranked = user.call().is_some_and(|it| is_among(it.name.text(), "max min"));
        let moves = self.rebindings.iter().any(|(at, name)| {
            let is_in_body =
                || at.ancestors().any(|it| it.role() == "body" && it.parent().is_loop());
            *name == low && at.function() == Some(self.function) && is_in_body()
        });
        let is_counter = self.reach(&low, part).is_none_or(|lines| *lines.start() > 0);
        if (is_compared || is_ranked) && moves && !is_counter {
            self.follow(&high, [&low, &high], part);
        }
        self.found.pairs.push([low, high]);
        Some(())
    }

    /// Makes `ends` point into every list that `leader` points into.
    fn follow(&mut self, leader: &str, ends: [&String; 2], place: Part) {
        let led = self.found.all.iter().filter(|it| it.name == leader && it.offset == 0);
        for Pointer { list, axis, .. } in Vec::from_iter(led.cloned()) {
            ends.iter().for_each(|&end| self.add(&list, axis, (end.clone(), 0), place));
        }
    }
}

/// `i`, `i + 1` or `i - 1`; also `i++`.
fn shifted(index: Part) -> Option<(String, i64)> {
    let index = peeled(index);
    if index.is("update_expression") {
        return Some((name_of(*index.items().first()?)?, 0));
    }
    match index.binary().map(|[name, sign, by]| (name, sign.text(), by.text())) {
        Some((name, "+", "1")) => Some((name_of(name)?, 1)),
        Some((name, "-", "1")) => Some((name_of(name)?, -1)),
        _ => Some((name_of(index)?, 0)),
    }
}

/// The target and the value of an assignment or a declaration.
fn given(part: Part) -> Option<(Part, Part)> {
    if part.is("variable_declarator init_declarator let_declaration short_var_declaration var_spec")
    {
        let first = |roles: &[&str]| roles.iter().find_map(|role| part.field(role));
        return first(&["name", "declarator", "pattern", "left"]).zip(first(&["value", "right"]));
    }
    let [target, sign, value] = part.assignment().filter(|_| !part.is("expression_statement"))?;
    (sign.text() == "=").then_some((target, value))
}
