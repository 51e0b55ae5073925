//! One way to turn a valid input into a harder one. What comes of it may be invalid.

use super::arguments::arguments;
use super::collision::Twins;
use super::numbers::Numbers;
use super::outlines::Part;
use super::sight::Sight;
use super::words::{Words, long_twins, usual_twins};
use super::{chains, grids, lengths, outlines, pairings};
use crate::model::random::Random;
use crate::model::{NodeKind, Value};
use crate::problem::Problem;

#[derive(Clone, Copy, Debug)]
pub enum Change<'a> {
    /// A number that may be a marker, or one next to it.
    Number(i64),
    /// The least or the greatest number that is allowed.
    Extreme,
    Rescale,
    /// Numbers or letters that lie so far apart.
    Step(i64),
    /// Numbers or words that keys often mix up.
    LookAlikes,
    Letters,
    Text(&'a str),
    Twins(&'a Twins),
    /// Words that differ only in a run of this length, or beyond it.
    Run(usize),
    /// One number or letter becomes a little different.
    Nudge,
    Echo,
    /// One list or string is made from another, or from its own first half.
    Copy,
    /// A run, a slope, a branch or a corridor of this length.
    Length(usize),
    /// A list in two plain parts, each of this length.
    Outline([Part; 2], usize),
    /// A path of so many more nodes in a graph.
    Chain(usize),
    /// A way of so many cells through a grid.
    Corridor(usize),
    /// A square grid of this side, with no pattern.
    Scatter(usize),
    /// Two texts that differ by a shift of this length.
    Shift(usize),
    /// Words that are each other's beginnings.
    Prefixes,
    /// Triples with one key in this base.
    Carry(i64),
    /// One number grows by so much.
    Add(i64),
}

impl Change<'_> {
    pub fn is_subtle(self) -> bool {
        matches!(
            self,
            Self::Step(_) | Self::LookAlikes | Self::Twins(_) | Self::Run(_) | Self::Nudge
        )
    }

    /// For a change that is not subtle.
    pub fn plainly(
        self,
        problem: &Problem,
        input: &mut [Value],
        random: &mut Random,
    ) -> Option<()> {
        self.apply(problem, input, Sight::True, random)
    }

    /// `None` if the input has nothing that it could change.
    pub fn apply(
        self,
        problem: &Problem,
        input: &mut [Value],
        sight: Sight,
        random: &mut Random,
    ) -> Option<()> {
        let is_class = problem.signature.plan.called_class().is_some();
        match self {
            Self::Echo if is_class => return lengths::repeat_calls(input, 1, random),
            Self::Length(length) if is_class && !random.one_in(3) => {
                return lengths::repeat_calls(input, length, random);
            }
            _ => {}
        }
        let arguments = arguments(problem, input);
        let count = |has: fn(&_) -> bool| arguments.iter().filter(|it| has(it.limits)).count();
        let worded = count(|limits| limits.alphabet.is_some());
        let is_for_words = random.below(worded + count(|limits| limits.max.is_some())) < worded;
        match self {
            Self::Number(number) => {
                let near = number.saturating_add(random.pick(&[0, 0, 0, 0, 1, -1]));
                let sign = random.pick(&[1, 1, 1, 1, 1, -1]);
                Numbers::choose(arguments, random)?.place(near.saturating_mul(sign))
            }
            Self::Extreme => {
                let (low, high) = arguments.get(random.below(arguments.len()))?.range;
                let extreme = random.pick(&[low, high]);
                Numbers::choose(arguments, random)?.place(extreme)
            }
            Self::Rescale => Numbers::choose(arguments, random)?.rescale(),
            Self::Step(step) if is_for_words => Words::of(arguments, random)?
                .confuse(&[vec![0], vec![step.try_into().ok()?]], sight),
            Self::Step(step) => Numbers::choose(arguments, random)?.confuse(Some(step), sight),
            Self::LookAlikes if is_for_words => {
                let mut own = Random::new(random.bits());
                let words = Words::of(arguments, random)?;
                let twins = usual_twins(words.longest, &mut own);
                words.confuse(&twins, sight)
            }
            Self::LookAlikes => Numbers::choose(arguments, random)?.confuse(None, sight),
            Self::Letters => Words::of(arguments, random)?.rename(),
            Self::Text(text) => Words::of(arguments, random)?.place(text),
            Self::Twins(twins) => Words::of(arguments, random)?.confuse(twins, sight),
            Self::Run(length) => {
                let mut own = Random::new(random.bits());
                let words = Words::of(arguments, random).filter(|it| length <= it.longest)?;
                words.confuse(&long_twins(length, &mut own), sight)
            }
            Self::Nudge if sight == Sight::Blind => Some(()),
            Self::Nudge if is_for_words => Words::of(arguments, random)?.nudge(),
            Self::Nudge => Numbers::choose(arguments, random)?.nudge(),
            Self::Add(amount) => Numbers::choose(arguments, random)?.add(amount),
            Self::Outline(parts, length) => outlines::shape(arguments, parts, length, random),
            Self::Chain(length) => chains::subdivide(arguments, length, random),
            Self::Corridor(length) => grids::wind(arguments, length, random),
            Self::Scatter(side) => grids::scatter(arguments, side, random),
            Self::Shift(distance) => pairings::shift(arguments, distance, random),
            Self::Prefixes => pairings::add_prefixes(arguments, random),
            Self::Carry(step) => pairings::carry(arguments, step, random),
            Self::Copy => lengths::copy(arguments, random),
            Self::Echo => lengths::echo(arguments, random),
            Self::Length(length) if arguments.iter().any(|it| it.is_grid()) => {
                grids::enlarge(arguments, length, random)
            }
            Self::Length(length) if problem.signature.plan.nodes() == [NodeKind::Tree] => {
                lengths::deepen(arguments, length, random)
            }
            Self::Length(length) => lengths::lengthen(arguments, length, random),
        }
    }
}
