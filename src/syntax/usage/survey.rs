//! Goes through a file once, and keeps what its pictures will ask.

use std::ops::RangeInclusive;

use super::loops::{Iteration, first_line, lines_of, rebindings};
use super::pointers::{Axis, Finder, Pointer, Pointers};
use super::roles::{Role, descends, neighbours, role};
use super::terms::{Access, indexed};
use super::touches::{Touch, touch};
use crate::model::Language;
use crate::syntax::Submission;
use crate::syntax::outline::Outline;
use crate::syntax::part::Part;

/// Expressions are read by recursion, so a file that nests deeper says nothing.
const MAX_DEPTH: usize = 200;

#[derive(Default)]
pub struct Usage {
    /// In the order of the text.
    functions: Vec<Function>,
    /// Each with the `family` of the function that shows it.
    roles: Vec<(String, Role, usize)>,
    touches: Vec<Touch>,
    /// The lines on which a whole variable is given a value.
    rebindings: Vec<(usize, String)>,
    /// The lines of each loop.
    pub loops: Vec<RangeInclusive<usize>>,
    /// Some variable moves down into its own value by a key, as on the way through a trie.
    pub descends: bool,
    /// The number of letters stands in the file.
    pub has_alphabet: bool,
}

struct Function {
    /// The last line of its header.
    line: usize,
    /// Tells apart the outermost functions.
    family: usize,
    pointers: Pointers,
}

/// What one function does with its variables.
#[derive(Clone, Copy)]
pub struct Habits<'a> {
    pub usage: &'a Usage,
    function: Option<&'a Function>,
}

impl Usage {
    pub fn of(language: Language, text: &str) -> Self {
        let source = Submission::read(language, text).source;
        let mut usage = Self::default();
        if !source.nests_deeper_than(MAX_DEPTH) {
            usage.survey(Part::root(&Outline::of(&source)));
        }
        usage
    }

    fn survey(&mut self, root: Part) {
        let rebindings = rebindings(root);
        self.rebindings =
            rebindings.iter().map(|(at, name)| (first_line(*at), name.clone())).collect();
        // `a[i]` is not touched apart from the `a[i][j]` that it begins.
        let mut roots = Vec::new();
        for part in root.descendants() {
            self.roles.extend(role(part).map(|(name, role)| (name, role, family(part))));
            self.loops.extend(part.is_loop().then(|| lines_of(part)));
            self.descends |= descends(part);
            self.has_alphabet |= part.is_number() && part.text() == "26";
            if let Some(access) = indexed(part).and_then(|_| Access::of(part))
                && !roots.contains(&access.root.at)
            {
                roots.push(access.root.at);
                self.touches.extend(touch(&access, &rebindings));
            }
        }
        for function in root.descendants().filter(|it| it.is_function()) {
            let is_own = |it: &Part| it.function() == Some(function);
            let parts = Vec::from_iter(function.descendants().filter(is_own));
            let finder = Finder { function, rebindings: &rebindings, found: Pointers::default() };
            let mut pointers = finder.search(&parts);
            let iterations = parts.into_iter().filter_map(Iteration::of);
            pointers.all.extend(iterations.filter_map(|it| self.note_graph(&it)));
            let header = function.pieces().into_iter().take_while(|it| it.role() != "body").last();
            let line = *lines_of(header.unwrap_or(function)).end();
            self.functions.push(Function { line, family: family(function), pointers });
        }
    }

    fn note_graph(&mut self, iteration: &Iteration) -> Option<Pointer> {
        let takes = [Role::TakesFirst, Role::TakesLast, Role::Pops, Role::Sifts];
        let is_worklist =
            |name: &str| self.roles.iter().any(|it| it.0 == name && takes.contains(&it.1));
        let (list, name, place) = neighbours(iteration, &is_worklist)?;
        self.roles.push((list.clone(), Role::Graph(place), family(iteration.whole)));
        let lines = lines_of(iteration.whole);
        Some(Pointer { list, axis: Axis::Neighbour, name: name.to_owned(), offset: 0, lines })
    }

    /// Those of the function that is defined on `line`.
    pub fn habits(&self, line: usize) -> Habits<'_> {
        Habits { usage: self, function: self.functions.iter().find(|it| it.line >= line) }
    }

    pub fn touches(&self, line: usize) -> impl Iterator<Item = &Touch> {
        self.touches.iter().filter(move |it| it.lines.contains(&line))
    }

    pub fn rebinds(&self, line: usize, variable: &str) -> bool {
        self.rebindings.iter().any(|(at, name)| *at == line && Self::means(name, variable))
    }

    /// Whether a name in the text can be this recorded variable. Java may leave out `this`.
    pub fn means(name: &str, variable: &str) -> bool {
        name == variable
            || variable.strip_prefix("this.") == Some(name)
            || variable.split_once("->").is_some_and(|halves| name.split_once('.') == Some(halves))
    }
}

impl<'a> Habits<'a> {
    /// A field is the same everywhere, and a graph is often built in one function for another.
    pub fn roles(self, variable: &str) -> Vec<Role> {
        let is_field = variable.contains(['.', '>']);
        let applies = |(name, role, family): &&(String, Role, usize)| {
            let is_near = self.function.is_some_and(|it| it.family == *family);
            Usage::means(name, variable) && (is_near || is_field || matches!(role, Role::Graph(_)))
        };
        self.usage.roles.iter().filter(applies).map(|it| it.1).collect()
    }

    /// Those into `variable`. One that is the index itself comes before one that is beside it.
    pub fn pointers(self, variable: &'a str) -> impl Iterator<Item = &'a Pointer> {
        let all = self.function.into_iter().flat_map(|it| &it.pointers.all);
        all.filter(move |it| Usage::means(&it.list, variable))
    }

    /// The names that bound a stretch, the lower first.
    pub fn pairs(self) -> &'a [[String; 2]] {
        self.function.map_or(&[], |it| &it.pointers.pairs)
    }
}

fn family(part: Part) -> usize {
    std::iter::successors(Some(part), |it| it.function()).last().map_or(0, |it| it.at)
}
