//! Reads one line of constraints at a time, such as `1 <= k <= nums.length <= 100`.

use std::collections::BTreeMap;

use super::terms::{Part, Subject, number};
use super::{limit_words, pattern};
use crate::model::text::identifiers;
use crate::model::{CALLS, Type};
use crate::problem::{Bound, Constraint, Problem};

/// For a length that has only a lower limit.
pub(super) const LONGEST: usize = 1_000_000;

#[derive(Clone)]
pub(super) struct Reader {
    pub params: Vec<(String, Type)>,
    pub constraints: BTreeMap<String, Constraint>,
    /// What `n` stands for after `n == nums.length`.
    aliases: BTreeMap<String, Vec<Subject>>,
    has_lost_powers: bool,
}

/// What stands between two signs of comparison.
enum Side {
    Number(i64),
    /// With what is added to each: `n - 1`.
    Subjects(Vec<Subject>, i64),
}

impl Reader {
    pub fn new(problem: &Problem, has_lost_powers: bool) -> Self {
        let params =
            problem.constrained().into_iter().map(|(name, ty)| (name.to_owned(), ty.clone()));
        let constraints = problem.constraints.clone();
        Self { params: params.collect(), constraints, aliases: BTreeMap::new(), has_lost_powers }
    }

    fn constraint(&mut self, name: &str) -> &mut Constraint {
        self.constraints.entry(name.to_owned()).or_default()
    }

    /// False unless all of it is understood.
    pub fn line(&mut self, line: &str) -> bool {
        let line = pattern(r"(\d),(\d{3})\b")
            .replace_all(line.trim_end_matches('.'), "$1$2")
            .replace('≤', "<=");
        let number = |text: &str| number(text, self.has_lost_powers);
        if let Some(found) = pattern(r"(?i)number of nodes.* range \[(.+),(.+)\]").captures(&line) {
            let (least, most) = (number(&found[1]), number(&found[2]));
            let lists = Subject::of_nodes(&self.params, Part::Length);
            lists.iter().for_each(|subject| self.limit(subject, least, most));
            return least.and(most).is_some() && !lists.is_empty();
        }
        if let Some(found) = pattern(r"(?i)at most (.+?) calls").captures(&line) {
            let most = number(&found[1]);
            self.limit(
                &Subject { name: CALLS.into(), part: Part::Length },
                Some(2),
                most.map(|it| it.saturating_add(1)),
            );
            return most.is_some();
        }
        match line.contains('<') || line.contains("==") {
            true => self.comparison(&line).is_some(),
            false => self.words(&line),
        }
    }

    fn words(&mut self, line: &str) -> bool {
        let is_about = |(name, ty): &&(String, Type)| {
            identifiers(line).any(|word| word == name)
                || ty.node().is_some() && line.contains("Node.val")
        };
        let mut is_read = false;
        for (name, ty) in Vec::from_iter(self.params.iter().filter(is_about).cloned()) {
            let mut constraint = self.constraints.get(&name).cloned().unwrap_or_default();
            if limit_words::apply(line, &ty, &mut constraint) {
                (*self.constraint(&name), is_read) = (constraint, true);
            }
        }
        is_read
    }

    fn side(&self, text: &str) -> Option<Side> {
        if let Some(number) = number(text, self.has_lost_powers) {
            return Some(Side::Number(number));
        }
        let (text, offset) = match text.rfind(['+', '-']) {
            Some(at) => (&text[..at], number(&text[at..], false)?),
            None => (text, 0),
        };
        let subjects = text.split(',').map(str::trim).map(|term| {
            self.aliases.get(term).cloned().or_else(|| Subject::read(term, &self.params))
        });
        Some(Side::Subjects(subjects.collect::<Option<Vec<_>>>()?.concat(), offset))
    }

    fn comparison(&mut self, line: &str) -> Option<()> {
        if line.contains("==") {
            return self.equality(&Vec::from_iter(line.split("==").map(str::trim)));
        }
        let sides: Vec<_> = line
            .split('<')
            .map(|it| self.side(it.trim_start_matches('=').trim()))
            .collect::<Option<_>>()?;
        // For each sign, by how much its right side must exceed its left.
        let gaps =
            Vec::from_iter(line.split('<').skip(1).map(|it| i64::from(!it.starts_with('='))));
        let number_at = |at: usize| {
            if let Side::Number(number) = sides[at] { Some((at, number)) } else { None }
        };
        for (at, side) in sides.iter().enumerate() {
            let Side::Subjects(subjects, 0) = side else { continue };
            let least = (0..at)
                .rev()
                .find_map(number_at)
                .map(|(from, it)| it.saturating_add(gaps[from..at].iter().sum()));
            let most = (at..sides.len())
                .find_map(number_at)
                .map(|(to, it)| it.saturating_sub(gaps[at..to].iter().sum()));
            // In `0 <= nums[i] < n`, the 0 is no limit of n.
            let is_bound = at + 1 == sides.len() && at > 0 && number_at(at - 1).is_none();
            subjects
                .iter()
                .filter(|_| !is_bound)
                .for_each(|subject| self.limit(subject, least, most));
        }
        for (pair, gap) in sides.windows(2).zip(gaps) {
            match pair {
                [Side::Subjects(lesser, 0), Side::Subjects(greater, offset)] => {
                    self.order(lesser, greater.first()?, offset - gap)?
                }
                [Side::Number(_), Side::Subjects(_, 0)]
                | [Side::Subjects(_, 0), Side::Number(_)] => {}
                _ => return None,
            }
        }
        Some(())
    }

    /// Each of `lesser` is at most `greater` plus `offset`.
    fn order(&mut self, lesser: &[Subject], greater: &Subject, offset: i64) -> Option<()> {
        for subject in lesser {
            let place = |name: &str| self.params.iter().position(|(own, _)| own == name);
            let is_later =
                greater.part != Part::Length && place(&greater.name) > place(&subject.name);
            match (subject.part, is_later) {
                (Part::Itself, true) => {
                    self.constraint(&greater.name).min =
                        Some(Bound::Param(bound(subject, -offset)?))
                }
                (Part::Itself | Part::Items, _) => {
                    self.constraint(&subject.name).max = Some(Bound::Param(bound(greater, offset)?))
                }
                _ => return None,
            }
        }
        Some(())
    }

    fn equality(&mut self, terms: &[&str]) -> Option<()> {
        let (mut subjects, mut alias, mut fixed) = (Vec::new(), None, None);
        for term in terms {
            match self.side(term) {
                Some(Side::Number(number)) => fixed = Some(number),
                Some(Side::Subjects(more, 0)) => {
                    alias = alias.or(self.aliases.contains_key(*term).then_some(term));
                    subjects.extend(more);
                }
                None if pattern(r"^\w+$").is_match(term) => alias = Some(term),
                _ => return None,
            }
        }
        subjects.sort_by_key(|it| {
            (
                self.params.iter().position(|(name, _)| *name == it.name),
                it.part == Part::InnerLength,
            )
        });
        self.aliases.extend(alias.map(|alias| (alias.to_string(), subjects.clone())));
        let first = subjects.first()?;
        for subject in &subjects {
            self.constraint(&subject.name).rectangular |= subject.part == Part::InnerLength;
            match subject.part {
                _ if fixed.is_some() => self.limit(subject, fixed, fixed),
                _ if subject == first => {}
                Part::InnerLength if first.name == subject.name => {
                    self.constraint(&subject.name).square = true
                }
                Part::Length => {
                    self.constraint(&subject.name).same_length_as = Some(bound(first, 0)?)
                }
                Part::Itself => {
                    let (equal, constraint) =
                        (Some(Bound::Param(bound(first, 0)?)), self.constraint(&subject.name));
                    (constraint.min, constraint.max) = (equal.clone(), equal);
                }
                _ => return None,
            }
        }
        Some(())
    }

    fn limit(&mut self, subject: &Subject, least: Option<i64>, most: Option<i64>) {
        let constraint = self.constraint(&subject.name);
        let lengths = match subject.part {
            Part::Length => &mut constraint.length,
            Part::InnerLength => &mut constraint.inner_length,
            Part::Itself | Part::Items => {
                constraint.min = least.map(Bound::Number).or(constraint.min.take());
                constraint.max = most.map(Bound::Number).or(constraint.max.take());
                return;
            }
        };
        let [old_least, old_most] = lengths.unwrap_or([0, LONGEST]);
        let length = |number: Option<i64>, old| number.map_or(old, |it| it.max(0) as usize);
        *lengths = Some([length(least, old_least).min(LONGEST), length(most, old_most)]);
    }
}

/// `subject` plus `offset`, as a manifest writes a bound.
fn bound(subject: &Subject, offset: i64) -> Option<String> {
    let name = match subject.part {
        Part::Itself => subject.name.clone(),
        Part::Length => format!("{}.length", subject.name),
        _ => return None,
    };
    Some(if offset == 0 { name } else { format!("{name}{offset:+}") })
}
