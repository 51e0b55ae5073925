//! Gathers edits, and adds those that make one edit at every twin of an expression.

use std::collections::{BTreeMap, HashSet};

use super::changes::targets_in;
use super::layout::{renamed, swapped};
use super::types::{Type, Types};
use super::wording::worded;
use super::{Mistake, idioms};
use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::names::{Holds, Names, Variable};
use crate::syntax::part::Part;

/// A search gets through far fewer.
const MAX_REPAIRS: usize = 200_000;
/// Of the constants and expressions that a file can lend to an edit.
const MAX_LENT: usize = 60;
/// An edit that costs less is also made around other code in the same kind of place.
const WRAPS_TWINS: f32 = 3.05;

#[derive(Clone, Debug)]
pub struct Repair {
    pub edits: Vec<Edit>,
    /// The offsets of the code that is at fault.
    pub places: Vec<usize>,
    /// Where to tell the learner to look. For a missing statement, that is beside the gap.
    pub shown: Vec<usize>,
    /// That of the first of those.
    pub line: usize,
    /// What is wrong there.
    pub words: String,
    pub mistake: Mistake,
    pub cost: f32,
}

impl Repair {
    /// The offsets of which a failing run must reach one. A step that comes too late may never run.
    pub fn sites(&self) -> impl Iterator<Item = usize> {
        let moved =
            self.edits.iter().filter(|it| self.mistake == Mistake::Misplaced && it.span.is_empty());
        self.places.iter().copied().chain(moved.map(|it| it.span.start))
    }
}

/// Edits with equal keys are twins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Twins<'a> {
    /// In equal expressions: the expression, the offset in it, what goes and what comes.
    Alike(&'a str, usize, &'a str, String),
    /// Side by side in the expression that starts here: what goes and what comes.
    Siblings(usize, String, String),
    /// In the arguments of calls of one function: its name, what goes and what comes.
    Passed(&'a str, &'a str, String),
    /// On one line: its number, what goes and what comes.
    InLine(usize, &'a str, String),
    /// In statements of one shape: their block, their size, the place in them, what goes and comes.
    Parallel([usize; 3], [String; 2]),
    /// Around things of one kind on one line: its number, their kind, and the change.
    Around(usize, &'a str, [String; 2]),
}

pub struct Proposals<'a> {
    pub names: Names<'a>,
    /// One of each text.
    pub constants: Vec<Part<'a>>,
    /// The short ones that are more than a name or a constant, one of each text.
    pub expressions: Vec<Part<'a>>,
    /// The names of those that the file defines.
    pub functions: Vec<String>,
    /// All that is assigned to, or stepped up or down.
    pub targets: Vec<Part<'a>>,
    types: Types,
    text: &'a str,
    repairs: Vec<Repair>,
    twins: BTreeMap<Twins<'a>, Vec<usize>>,
}

impl<'a> Proposals<'a> {
    pub fn new(root: Part<'a>) -> Self {
        let distinct = |wanted: fn(Part) -> bool| {
            let mut seen = HashSet::new();
            let short = root.descendants().filter(|it| it.text().len() <= 32 && wanted(*it));
            short.filter(|it| seen.insert(it.text())).take(MAX_LENT).collect()
        };
        let names = Names::of(root);
        Self {
            types: Types::of(root, &names),
            names,
            text: &root.source.text,
            targets: targets_in(root).collect(),
            constants: distinct(|it| it.is_number() || it.is_string()),
            expressions: distinct(|it| {
                let is_compound =
                    it.binary().is_some() || it.indexing().is_some() || it.call().is_some();
                (is_compound || it.member().is_some() && it.role() != "function")
                    && !it.parent().is("expression_statement")
            }),
            functions: root.source.functions().into_iter().map(|it| it.name).collect(),
            repairs: Vec::new(),
            twins: BTreeMap::new(),
        }
    }

    pub fn is_own_function(&self, name: &str) -> bool {
        let name = name.rsplit("::").next().unwrap_or(name);
        self.functions.iter().any(|it| it == name) || self.names.is_bound(name)
    }

    /// By its declaration, its first value, or else its use.
    pub fn type_of(&self, part: Part) -> Option<Type> {
        self.types.of_part(&self.names, part).or(Type::holding(self.names.holds(part)))
    }

    pub fn type_of_variable(&self, variable: &Variable) -> Option<Type> {
        self.types.of_variable(variable).or(Type::holding(variable.holds))
    }

    pub fn holds(&self, part: Part) -> Holds {
        self.type_of(part).map_or(self.names.holds(part), Type::holds)
    }

    /// The variables in reach that are numbers or may be, the nearest first.
    pub fn numbers_at(&self, place: Part) -> Vec<&'a str> {
        let may_be = |it: &&Variable| {
            it.holds != Holds::Function
                && self.type_of_variable(it).is_none_or(|it| it == Type::Number)
        };
        self.names.visible_at(place).into_iter().filter(may_be).map(|it| it.name).collect()
    }

    /// The lengths of the arguments in reach that may be lists.
    pub fn lengths_at(&self, place: Part) -> Vec<String> {
        let given = self.names.visible_at(place).into_iter().filter(|it| it.is_parameter);
        let typed = given.map(|it| (it.name, self.type_of_variable(it)));
        let lists = typed.filter(|(_, it)| it.is_none_or(|it| it.holds() == Holds::Collection));
        let spelling = place.spelling();
        lists
            .map(|(name, it)| filled(spelling.index_as_value, &[&spelling.length_of(name, it)]))
            .collect()
    }

    /// Whether every variable that `expression` names can be used at `place`.
    pub fn fits(&self, expression: Part, place: Part) -> bool {
        let mut used = expression.subtree().filter_map(|it| self.names.variable(it));
        used.all(|variable| self.names.is_visible_at(variable.name, place))
    }

    pub fn add(&mut self, place: Part, edits: Vec<Edit>, mistake: Mistake, cost: f32) {
        self.push(None, place, edits, mistake, cost);
    }

    /// The same, where the message is to name `subject` and not the code at `place`.
    pub fn add_about(
        &mut self,
        subject: &str,
        place: Part,
        edits: Vec<Edit>,
        mistake: Mistake,
        cost: f32,
    ) {
        self.push(Some(subject), place, edits, mistake, cost);
    }

    fn push(
        &mut self,
        subject: Option<&str>,
        place: Part,
        edits: Vec<Edit>,
        mistake: Mistake,
        cost: f32,
    ) {
        let changes = |edit: &Edit| place.source.slice(edit.span.clone()) != edit.replacement;
        if self.repairs.len() < MAX_REPAIRS && edits.iter().any(changes) {
            let (names, targets) = (&self.names, &self.targets);
            let known = idioms::Known { names, targets, type_of: &|part| self.type_of(part) };
            let cost = cost + idioms::extra_cost(&known, place, &edits, mistake);
            let (shown, words) = worded(place, subject, &edits, mistake);
            let line = place.source.line_at(shown);
            let (places, shown) = (vec![place.start()], vec![shown]);
            self.repairs.push(Repair { edits, places, shown, line, words, mistake, cost });
        }
    }

    pub fn replace(
        &mut self,
        part: Part<'a>,
        text: impl Into<String>,
        mistake: Mistake,
        cost: f32,
    ) {
        let (text, at) = (text.into(), self.repairs.len());
        self.add(part, vec![Edit::new(part.span(), &text)], mistake, cost);
        if self.repairs.len() == at {
            return;
        }
        let around = [part].into_iter().chain(part.ancestors()).take(3);
        let alike = around.take_while(|it| !it.is_block()).map(|it| {
            Twins::Alike(
                it.text(),
                part.start() - it.start(),
                part.text(),
                text.replace(['(', ')'], ""),
            )
        });
        let (old, new) = without_common_start(part.text(), &text);
        let siblings = Twins::Siblings(part.parent().start(), old.into(), new.into());
        let callee = part.parent().parent().call().filter(|it| it.arguments.contains(&part));
        let passed = callee.map(|it| Twins::Passed(it.name.text(), part.text(), text.clone()));
        let line = part.source.line_at(part.start());
        let in_line = Twins::InLine(line, part.text(), text.clone());
        let wrapping = (cost < WRAPS_TWINS).then(|| wrapping(part, &text)).flatten();
        let kind = if part.is_token() { "" } else { part.kind() };
        let wrapped = wrapping.clone().map(|it| Twins::Around(line, kind, it));
        let changes = [Some([part.text().into(), text.clone()]), wrapping].into_iter().flatten();
        let parallel = changes.filter_map(|change| {
            let it = part.statement()?;
            let place = [it.parent().at, it.descendants().count(), part.at - it.at];
            Some(Twins::Parallel(place, change))
        });
        for key in alike.chain([siblings, in_line]).chain(passed).chain(parallel).chain(wrapped) {
            self.twins.entry(key).or_default().push(at);
        }
    }

    /// Exchanges two parts, of which `first` comes first.
    pub fn swap(&mut self, first: Part<'a>, second: Part<'a>, mistake: Mistake, cost: f32) {
        let whole = first.ancestors().find(|it| it.end() >= second.end()).unwrap_or(first);
        self.replace(whole, swapped(whole, first, second), mistake, cost);
    }

    /// The cheapest first, and no two that make the same edits.
    pub fn finish(self, extra_cost: impl Fn(&Repair) -> f32) -> Vec<Repair> {
        let Self { mut repairs, twins, text, .. } = self;
        for (key, members) in twins {
            let mut members = Vec::from_iter(members.iter().map(|&at| &repairs[at]));
            // One edit can be proposed for several reasons, and the likeliest one counts.
            members.sort_by(|a, b| a.places.cmp(&b.places).then(a.cost.total_cmp(&b.cost)));
            members.dedup_by_key(|it| it.places[0]);
            let extra = match key {
                _ if members.len() < 2 => continue,
                // Every `i`, every `<` or every `-1` is seldom meant.
                Twins::Alike(whole, ..) if !whole.contains(['(', '[', '.', ' ', '-']) => 2.2,
                Twins::Alike(whole, ..) if whole.parse::<i64>().is_ok() => 2.2,
                Twins::Alike(..) | Twins::Passed(..) => 0.3,
                Twins::Parallel(..) => 0.5,
                Twins::InLine(..) | Twins::Around(..) => 0.8,
                Twins::Siblings(..) => 1.0,
            };
            let first = members[0];
            let is_shared = members.iter().all(|it| it.words == first.words);
            repairs.push(Repair {
                edits: members.iter().flat_map(|it| it.edits.clone()).collect(),
                places: members.iter().map(|it| it.places[0]).collect(),
                shown: members.iter().map(|it| it.shown[0]).collect(),
                line: first.line,
                words: if is_shared {
                    first.words.clone()
                } else {
                    format!("{}, and the same slip is made again", first.words)
                },
                mistake: first.mistake,
                cost: members.iter().map(|it| it.cost).fold(first.cost, f32::max) + extra,
            });
        }
        for repair in &mut repairs {
            repair.cost += extra_cost(repair);
        }
        repairs.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let mut seen = HashSet::new();
        repairs
            .retain(|it| seen.insert(Vec::from_iter(it.edits.iter().map(|it| narrowed(text, it)))));
        repairs
    }
}

/// The same edit without what it leaves as it is, so that two ways to write it are equal.
fn narrowed(text: &str, edit: &Edit) -> (usize, usize, Vec<u8>) {
    let (old, new) = (&text.as_bytes()[edit.span.clone()], edit.replacement.as_bytes());
    let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    (edit.span.start + start, edit.span.end - end, new[start..new.len() - end].to_vec())
}

/// The old and the new text without what both hold: `i` to `i - 1` is then as `j` to `j - 1`.
fn wrapping(part: Part, new: &str) -> Option<[String; 2]> {
    let both = [part.text(), new];
    let inner = part.descendants().filter(|it| !it.is_token() && it.role() != "function");
    let inner = inner.filter(|it| part.binary().is_some() || it.start() > part.start());
    let mut cores = both.into_iter().chain(inner.map(Part::text));
    let core = cores.find(|core| !core.is_empty() && both.iter().all(|it| it.contains(core)))?;
    let is_word = core.chars().all(|it| it.is_alphanumeric() || it == '_');
    let around = |it| if is_word { renamed(it, core, "\0") } else { str::replace(it, core, "\0") };
    Some(both.map(|it| around(it).replace(['(', ')'], "")))
}

fn without_common_start<'t>(old: &'t str, new: &'t str) -> (&'t str, &'t str) {
    let common =
        old.chars().zip(new.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    (&old[common..], &new[common..])
}
