//! Walks functions and expressions, and spells the steps. `statements.rs` has the flow of control.

use std::mem::replace;
use std::ops::Range;

use tree_sitter::Node;

use super::scope::{Flow, Scope};
use super::table::{Binding, Stepping};
use crate::syntax::Source;
use crate::syntax::edit::filled;
use crate::syntax::site::{Extent, Site, Wrap, parts};
use crate::syntax::source::{Visit, children, descendants};

/// What is assigned in these may not have been.
const CONDITIONAL: [&str; 3] = ["binary_expression", "ternary_expression", "assert_statement"];
const JUMPS: [&str; 3] = ["return", "break", "continue"];

/// A node's id, and which of its steps is meant.
pub type Place = (usize, Moment);

#[derive(Clone, Copy, PartialEq)]
pub enum Moment {
    Begun,
    Done,
}

/// Where the compiler does not let a variable be read. Each entry has the variable's id.
#[derive(Clone, Default)]
pub struct Concessions {
    /// At one step.
    pub at: Vec<(usize, Place)>,
    /// From a step on, until it is assigned.
    pub from_step: Vec<(usize, Place)>,
    /// From some code on, until it is assigned.
    pub from_code: Vec<(usize, Range<usize>)>,
    /// Anywhere in the site with this number.
    pub within: Vec<(usize, usize)>,
}

/// One variable in one step.
pub struct Mention {
    pub site: usize,
    pub place: Place,
    pub id: usize,
    pub name: String,
    pub line: usize,
    /// The code reads or sets the variable again after this step.
    pub is_needed: bool,
    /// How often the text before this step has done so.
    pub earlier_uses: usize,
}

#[derive(Default)]
pub struct Steps {
    /// With the number of the site. The inner ones come first.
    pub wraps: Vec<(usize, Wrap)>,
    /// What follows the start of a call.
    pub states: Vec<(usize, String)>,
    pub mentions: Vec<Mention>,
}

/// The number of the mention that `text` ends in. Each stands between two comments.
pub fn mention_before(text: &str) -> Option<usize> {
    text.rsplit_once("/*")?.1.split_once("*/")?.0.parse().ok()
}

pub fn steps(source: &Source, table: &Stepping, sites: &[Site], given: &Concessions) -> Steps {
    let mut walker = Walker {
        source,
        table,
        sites,
        given,
        scope: Scope::default(),
        frame: Frame::default(),
        is_rehearsal: true,
        uses: Vec::new(),
        naming: Vec::new(),
        found: Steps::default(),
    };
    // The first walk finds the uses.
    for is_rehearsal in [true, false] {
        walker.is_rehearsal = is_rehearsal;
        walker.scope.set_all();
        walker.evaluate(source.root());
    }
    walker.found
}

struct Use {
    id: usize,
    offset: usize,
    /// Past `offset` if a loop comes back to it.
    until: usize,
}

/// What a `break` or a `continue` can lead to.
pub struct Target<'a> {
    pub node: Node<'a>,
    pub label: Option<&'a str>,
    pub is_loop: bool,
    pub takes_bare_break: bool,
    /// The step of a failed test follows it.
    pub has_last_step: bool,
    pub breaks: Flow,
    pub continues: Flow,
}

#[derive(Default)]
pub struct Frame<'a> {
    /// `None` where no steps are wanted.
    pub site: Option<usize>,
    pub body: Option<Node<'a>>,
    /// Nothing may be put before this.
    pub start: usize,
    pub targets: Vec<Target<'a>>,
}

pub struct Walker<'a> {
    pub source: &'a Source,
    pub table: &'a Stepping,
    sites: &'a [Site],
    given: &'a Concessions,
    pub scope: Scope,
    pub frame: Frame<'a>,
    /// It follows the flow, and adds nothing.
    pub is_rehearsal: bool,
    uses: Vec<Use>,
    /// The names that are being declared, which are no uses.
    naming: Vec<usize>,
    found: Steps,
}

impl<'a> Walker<'a> {
    pub fn evaluate(&mut self, node: Node<'a>) {
        self.visit(Visit { node, parent: node });
    }

    pub fn evaluate_all(&mut self, nodes: &[Node<'a>]) {
        nodes.iter().for_each(|node| self.evaluate(*node));
    }

    fn visit(&mut self, visit: Visit<'a>) {
        let (source, table, node) = (self.source, self.table, visit.node);
        if let Some(parameters) = (table.parameters)(source, visit) {
            self.function(node, parameters);
            return self.lose(node.byte_range());
        }
        if node.is_named() && table.nested.contains(&node.kind()) {
            return self.nested(node);
        }
        let (outside, hoisted) = (self.scope.variables.len(), (table.hoisted)(source, node));
        let is_scope = hoisted.is_some();
        self.declare(hoisted.unwrap_or_default());
        let (declared, naming) = ((table.declared)(source, visit), self.naming.len());
        self.naming.extend(declared.iter().map(|it| it.id));
        self.note_use(visit);
        let before = CONDITIONAL.contains(&node.kind()).then(|| self.scope.flow.clone());
        for child in children(node) {
            self.visit(Visit { node: child, parent: node });
        }
        if node.child_count() == 0 {
            self.lose(node.byte_range());
        } else if node.kind() == "assignment_expression" {
            node.child_by_field_name("left").into_iter().for_each(|it| self.assign(it));
        }
        self.scope.join(before.flatten());
        self.naming.truncate(naming);
        self.declare(declared);
        if is_scope {
            self.scope.variables.truncate(outside);
        }
    }

    /// One that fits on a line is a part of that line's step, unless it jumps.
    fn nested(&mut self, node: Node<'a>) {
        let is_worth_steps = self.source.text_of(node).contains('\n')
            || descendants(node, |_| true).any(|it| JUMPS.contains(&it.node.kind()));
        let (site, before) = (self.frame.site, self.scope.flow.clone());
        self.frame.site = site.filter(|_| self.table.steps_inside_values && is_worth_steps);
        self.statement(node);
        self.frame.site = site;
        self.scope.join(before);
    }

    fn function(&mut self, node: Node<'a>, parameters: Vec<Binding>) {
        let Some(body) = node.child_by_field_name("body") else { return };
        let is_stepped = |it: &Site| it.function == node.byte_range() && it.extent == Extent::Lines;
        let site = self.sites.iter().position(is_stepped);
        let start = site.map_or(0, |at| self.sites[at].opening.span.start);
        let frame = Frame { site, body: Some(body), start, targets: Vec::new() };
        let (frame, flow) = (replace(&mut self.frame, frame), self.scope.flow.take());
        let outer = replace(&mut self.scope.outer, self.scope.variables.len());
        self.scope.set_all();
        self.declare(parameters);
        if let Some((site, state)) = site.zip(self.step((node.id(), Moment::Begun), start, 0)) {
            self.found.states.push((site, state));
        }
        self.statement(body);
        self.scope.variables.truncate(self.scope.outer);
        (self.frame, self.scope.flow, self.scope.outer) = (frame, flow, outer);
    }

    pub fn declare(&mut self, bindings: Vec<Binding>) {
        for binding in bindings {
            let (id, lacks_setup) =
                (binding.id, binding.setup.is_some() && self.frame.site.is_none());
            self.scope.declare(binding.muted_if(lacks_setup));
            // A pattern may move what it matches.
            self.lose(id..id + 1);
        }
    }

    fn note_use(&mut self, visit: Visit<'a>) {
        let offset = visit.node.start_byte();
        let name =
            (self.table.named)(self.source, visit).filter(|_| !self.naming.contains(&offset));
        let Some(id) = name.and_then(|name| self.scope.find(name)) else { return };
        let mut loops = self.frame.targets.iter().filter(|it| it.is_loop);
        let around = loops.find(|it| !it.node.byte_range().contains(&id));
        let until = around.map_or(visit.node, |it| it.node).end_byte();
        if self.is_rehearsal {
            self.uses.push(Use { id, offset, until });
        }
    }

    /// Takes the value from each variable that the code in `span` moves or spoils.
    fn lose(&mut self, span: Range<usize>) {
        let meets = |other: &Range<usize>| other.start < span.end && span.start < other.end;
        let spoilt = self.scope.variables.iter().filter(|it| it.spoilt_by.iter().any(meets));
        let moved = self.given.from_code.iter().filter(|(_, code)| meets(code));
        for id in Vec::from_iter(spoilt.map(|it| it.id).chain(moved.map(|it| it.0))) {
            self.scope.set(id, false);
        }
    }

    fn assign(&mut self, target: Node<'a>) {
        if target.kind() == "tuple_expression" {
            return parts(target).into_iter().for_each(|part| self.assign(part));
        }
        let (source, text) = (self.source, self.source.text_of(target));
        // A variable is whole again once the part that was moved out of it is replaced.
        let whole = self.scope.find(text.split('.').next().unwrap_or(text)).filter(|id| {
            let mut losses = self.given.from_code.iter();
            losses.any(|(lost, code)| lost == id && source.slice(code.clone()) == text)
        });
        if let Some(id) = self.scope.find(text).or(whole) {
            self.scope.set(id, true);
        }
    }

    pub fn is_adding(&self) -> bool {
        !self.is_rehearsal && self.frame.site.is_some()
    }

    /// The variables of a step at `offset`. `None` if there is to be no step.
    pub fn shown(&mut self, place: Place, offset: usize) -> Option<String> {
        for (id, _) in self.given.from_step.iter().filter(|it| it.1 == place) {
            self.scope.set(*id, false);
        }
        let site = self.frame.site.filter(|_| self.is_adding() && self.scope.flow.is_some())?;
        let (uses, span, mut text) = (&self.uses, self.frame.body?.byte_range(), String::new());
        let is_used = |id| uses.iter().any(|it| it.id == id && span.contains(&it.offset));
        for (id, name, reading) in self.scope.readable(&is_used) {
            if self.given.at.contains(&(id, place)) || self.given.within.contains(&(id, site)) {
                continue;
            }
            let (number, show) = (self.found.mentions.len(), self.table.show);
            text += &format!("/*{number}*/{}/**/", filled(show, &[&name, &reading]));
            let is_needed =
                uses.iter().any(|it| it.id == id && it.until > offset && it.offset < span.end);
            let earlier_uses = uses.iter().filter(|it| it.id == id && it.offset < offset).count();
            let line = self.source.line_at(offset);
            self.found.mentions.push(Mention {
                site,
                place,
                id,
                name,
                line,
                is_needed,
                earlier_uses,
            });
        }
        Some(text)
    }

    /// The statement that stands at `offset`, and tells that `line` has run.
    pub fn step(&mut self, place: Place, offset: usize, line: usize) -> Option<String> {
        let shown = self.shown(place, offset)?;
        Some(filled(self.table.step, &[&line.to_string(), &shown]))
    }

    /// An inner span must come before those around it.
    pub fn wrap(&mut self, span: Range<usize>, before: String, after: String) {
        if let Some(site) = self.frame.site.filter(|_| self.is_adding()) {
            self.found.wraps.push((site, Wrap { span, before, after }));
        }
    }
}
