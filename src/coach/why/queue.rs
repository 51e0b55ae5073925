//! The order in which edits are tried: by cost, with pairs joining in as single edits show promise.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::syntax::{Edit, Repair};

/// Every two of this many edits that at least run are tried together, though neither helped alone.
const BLIND: usize = 600;
const BLIND_PAIR: f32 = 3.6;
/// Off the cost of such a pair, for edits that are near each other, and again for each of these: they
/// are of one kind, and they are on one line.
const RELATED: f32 = 0.8;
const NEIGHBOURS: usize = 80;
/// An edit that mends some cases gets a partner from among this many of the cheapest.
const PARTNERS: usize = 2500;
/// One slip is far commoner than two, and two edits find more ways round it.
const PROMISING_PAIR: f32 = 2.5;
/// Few natural slips cost more than this.
const LONG_SHOT: f32 = 3.7;
/// A copy that ran out of its short time gets more, once likelier ones have had theirs.
const SECOND_CHANCE: f32 = 1.5;
/// So many of the cheapest get more at once, or a busy moment would let a worse fix overtake them.
const LIKELIEST: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    /// In thousandths, so that it can be ordered.
    cost: i32,
    first: usize,
    second: Option<usize>,
    pub is_given_time: bool,
}

impl Candidate {
    fn new(cost: f32, first: usize, second: Option<usize>) -> Self {
        Self { cost: (cost * 1000.0) as i32, first, second, is_given_time: false }
    }

    /// Itself at a higher cost, so that it gives way to others that are near.
    pub fn dearer_by(self, cost: f32) -> Self {
        Self { cost: self.cost + (cost * 1000.0) as i32, ..self }
    }

    pub fn is_a_long_shot(self) -> bool {
        self.cost > (LONG_SHOT * 1000.0) as i32
    }

    pub fn is_single(self) -> bool {
        self.second.is_none()
    }

    /// Itself with more time, if it is too likely to wait for that.
    pub fn retried_at_once(self) -> Option<Self> {
        let is_due = self.is_single() && self.first < LIKELIEST && !self.is_given_time;
        is_due.then_some(Self { is_given_time: true, ..self })
    }

    pub fn repairs(self, all: &[Repair]) -> Vec<&Repair> {
        [self.first].into_iter().chain(self.second).map(|at| &all[at]).collect()
    }

    pub fn edits(self, all: &[Repair]) -> Vec<Edit> {
        self.repairs(all).into_iter().flat_map(|it| it.edits.clone()).collect()
    }
}

pub struct Queue<'a> {
    /// The cheapest first.
    repairs: &'a [Repair],
    waiting: BinaryHeap<Reverse<Candidate>>,
    taken_pairs: HashSet<[usize; 2]>,
    /// Single edits that do not compile.
    broken: HashSet<usize>,
    /// Single edits that run and do not help, each with what it costs as half of a pair.
    halves: Vec<(usize, f32)>,
}

impl<'a> Queue<'a> {
    pub fn new(repairs: &'a [Repair]) -> Self {
        let singles =
            repairs.iter().enumerate().map(|(at, it)| Reverse(Candidate::new(it.cost, at, None)));
        let (taken_pairs, broken, halves) = Default::default();
        Self { repairs, waiting: singles.collect(), taken_pairs, broken, halves }
    }

    fn pair(&mut self, cost: f32, first: usize, second: usize) {
        let [one, other] = [first, second].map(|at| &self.repairs[at]);
        let clash = |a: &Edit, b: &Edit| a.span.start < b.span.end && b.span.start < a.span.end;
        if first != second && !one.edits.iter().any(|a| other.edits.iter().any(|b| clash(a, b))) {
            // Each is tried alone first, so that no fix has an edit to spare.
            let cost = cost.max(one.cost.max(other.cost) + 0.01);
            self.waiting.push(Reverse(Candidate::new(cost, first, Some(second))));
        }
    }

    /// The next `count` at most, of those that are better than `best`.
    pub fn take(&mut self, count: usize, best: Option<Candidate>) -> Vec<Candidate> {
        let mut taken = Vec::new();
        while taken.len() < count
            && let Some(Reverse(next)) =
                self.waiting.pop().filter(|it| best.is_none_or(|best| it.0 < best))
        {
            let is_wanted = next.second.is_none_or(|second| {
                let pair = [next.first.min(second), next.first.max(second)];
                !pair.iter().any(|it| self.broken.contains(it))
                    && (next.is_given_time || self.taken_pairs.insert(pair))
            });
            taken.extend(is_wanted.then_some(next));
        }
        taken
    }

    pub fn does_not_compile(&mut self, candidate: Candidate) {
        self.broken.extend(candidate.second.is_none().then_some(candidate.first));
    }

    /// It spoils the share `harm` of the cases that passed.
    pub fn did_not_help(&mut self, candidate: Candidate, harm: f32) {
        if !candidate.is_single() || self.halves.len() >= BLIND {
            return;
        }
        let one = &self.repairs[candidate.first];
        let own = 0.8 * one.cost + harm;
        for (second, its) in self.halves.clone() {
            let other = &self.repairs[second];
            let are_near = one.places[0].abs_diff(other.places[0]) < NEIGHBOURS;
            let ties = f32::from(are_near)
                + f32::from(are_near && one.mistake == other.mistake)
                + f32::from(one.line == other.line);
            self.pair(own + its + BLIND_PAIR - RELATED * ties, candidate.first, second);
        }
        self.halves.push((candidate.first, own));
    }

    /// It leaves `share` of the failures that there were.
    pub fn helped(&mut self, candidate: Candidate, share: f32) {
        let one = &self.repairs[candidate.first];
        for second in (0..self.repairs.len().min(PARTNERS)).filter(|_| candidate.second.is_none()) {
            let other = &self.repairs[second];
            let ties = f32::from(one.mistake == other.mistake) + f32::from(one.line == other.line);
            let both = 0.4 * one.cost + 0.7 * other.cost - RELATED * ties / 2.0;
            let cost = PROMISING_PAIR + 2.0 * share + both;
            self.pair(cost, candidate.first, second);
        }
    }

    pub fn ran_out_of_time(&mut self, candidate: Candidate) {
        if !candidate.is_given_time {
            let cost = candidate.cost + (SECOND_CHANCE * 1000.0) as i32;
            self.waiting.push(Reverse(Candidate { cost, is_given_time: true, ..candidate }));
        }
    }
}
