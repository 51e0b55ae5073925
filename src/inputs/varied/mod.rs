//! Harder inputs, made from a problem's small ones. The families here serve every problem that has
//! the right shape, and the problem's limits and validator decide which of their members are valid.

mod aimed;
mod arguments;
mod chains;
mod change;
mod climb;
mod collision;
mod grids;
mod hashes;
mod lengths;
mod numbers;
mod outlines;
mod pairings;
mod sight;
mod words;

use std::collections::BTreeSet;

use anyhow::Result;

use self::arguments::{Argument, arguments};
use self::change::Change;
use self::sight::Sight;
use super::{Inputs, OwnPrograms};
use crate::judge::misfit;
use crate::model::random::Random;
use crate::model::{Type, Value};
use crate::problem::{Case, Problem};
use crate::syntax::Constants;

type Input = Vec<Value>;

/// What handing an input over costs, in values.
const OVERHEAD: usize = 20;
/// A family is given up once this many tries in a row have made nothing valid.
const MAX_MISSES: usize = 120;
/// For one input, where what is made may be invalid.
const TRIES: usize = 20;
/// The length of a small input, which `random_scale` multiplies.
const SMALL: usize = 16;
/// Budgets, in values.
const OTHER_VALUES: usize = 9000;
const EACH_SCALE: usize = 2000;
const STRETCHED: usize = 5000;
const CHAINS: usize = 2500;
const CORRIDORS: usize = 4000;
const PREFIXES: usize = 2500;

pub struct Varied<'a> {
    problem: &'a Problem,
    /// Smallest first.
    small: &'a [Case],
    own: &'a mut dyn OwnPrograms,
    random: Random,
    made: BTreeSet<Input>,
}

impl<'a> Varied<'a> {
    pub fn new(
        problem: &'a Problem,
        small: &'a [Case],
        own: &'a mut dyn OwnPrograms,
        seed: u64,
    ) -> Self {
        Self { problem, small, own, random: Random::new(seed), made: BTreeSet::new() }
    }

    /// The same for every solution. Smallest first.
    pub fn usual(mut self) -> Result<Vec<Input>> {
        self.add_usual()?;
        Ok(self.finish())
    }

    /// Other values, and then greater lengths.
    fn add_usual(&mut self) -> Result<()> {
        self.fill(OTHER_VALUES, |this| {
            let input = this.any_small();
            Ok(this.recoloured(input))
        })?;
        let scales = [2, 2, 2, 3, 3, 4, 8, 16, 64].into_iter();
        for scale in scales.filter(|scale| *scale <= self.problem.random_scale) {
            self.fill(EACH_SCALE, |this| {
                let input = this.generated(scale * SMALL)?;
                Ok(if this.random.one_in(3) { this.recoloured(input) } else { Some(input) })
            })?;
        }
        if self.problem.random_scale > 1 {
            let longest = self.quick_length().min(300);
            self.fill(STRETCHED, |this| {
                let length = this.random.count(5..=longest) >> this.random.below(3);
                Ok(this.stretched(length.max(5)))
            })?;
            self.fill(CHAINS, |this| {
                let (input, length) = (this.any_small(), this.random.count(8..=40));
                Ok(this.changed(input, Change::Chain(length)))
            })?;
            self.fill_with(CORRIDORS, Change::Corridor(60))?;
            self.fill_with(PREFIXES, Change::Prefixes)?;
        }
        Ok(())
    }

    /// One input of any family, for a search that goes on and on.
    pub fn any(mut self, constants: &Constants) -> Result<Option<Input>> {
        let make = |this: &mut Self| {
            let (small, quick) = (this.any_small(), this.quick_length());
            let number = constants.numbers.get(this.random.below(constants.numbers.len()));
            let number = number.and_then(|it| i64::try_from(*it).ok());
            let text = constants.texts.get(this.random.below(constants.texts.len()));
            let length = this.random.count(SMALL..=quick.clamp(SMALL, 300));
            Ok(match (this.random.below(8), number, text) {
                (0 | 1, Some(number), _) => this.changed(small, Change::Number(number)),
                (2, Some(number), _) => this.changed(small, Change::Step(number.saturating_abs())),
                (3, _, Some(text)) => this.changed(small, Change::Text(text)),
                (4, ..) if quick > SMALL => Some(this.generated(length)?),
                (5, ..) if quick > SMALL => this.stretched(length),
                (6, ..) if quick > SMALL => this.changed(small, Change::Chain(length / 4)),
                _ => this.recoloured(small),
            })
        };
        for _ in 0..TRIES {
            if self.made.is_empty() {
                self.fill(1, make)?;
            }
        }
        Ok(self.made.pop_first())
    }

    /// Up to this length, a solution takes so little time that many inputs can be tried.
    fn quick_length(&self) -> usize {
        SMALL * self.problem.random_scale
    }

    /// Keeps what `make` gives, if it is valid and new, until that has used up `budget`.
    fn fill(
        &mut self,
        budget: usize,
        mut make: impl FnMut(&mut Self) -> Result<Option<Input>>,
    ) -> Result<()> {
        let (mut spent, mut misses) = (0, 0);
        while spent < budget && misses < MAX_MISSES && !self.small.is_empty() {
            misses += 1;
            let Some(input) = make(self)? else { continue };
            let bulk = bulk(self.problem, &input);
            if !self.made.contains(&input) && self.own.breach(&input)?.is_none() {
                (spent, misses) = (spent + OVERHEAD + bulk, 0);
                self.made.insert(input);
            } else {
                // A large input costs much, also when it is thrown away.
                spent += bulk / 8;
            }
        }
        Ok(())
    }

    fn fill_with(&mut self, budget: usize, change: Change) -> Result<()> {
        self.fill(budget, |this| {
            let input = this.any_small();
            Ok(this.changed(input, change))
        })
    }

    fn finish(self) -> Vec<Input> {
        let mut inputs = Vec::from_iter(self.made);
        inputs.sort_by_cached_key(|input| bulk(self.problem, input));
        inputs
    }

    fn any_small(&mut self) -> Input {
        self.small[self.random.below(self.small.len())].input.clone()
    }

    /// From the problem's own generator, with lists of up to about `length`.
    fn generated(&mut self, length: usize) -> Result<Input> {
        Inputs::new(self.problem, self.random.bits()).scaled(length.div_ceil(SMALL), self.own)
    }

    fn changed(&mut self, old: Input, change: Change) -> Option<Input> {
        let (problem, seed) = (self.problem, self.random.bits());
        let apply = |mut input: Input, sight: Sight| {
            change.apply(problem, &mut input, sight, &mut Random::new(seed)).map(|()| input)
        };
        let (before, copy) = (bulk(problem, &old), change.is_subtle().then(|| old.clone()));
        let mut input = apply(old, Sight::True)?;
        // A change of words does not know which of them are single characters.
        let is_unfit =
            |it: &Argument| *it.ty.leaf() == Type::Char && misfit(it.value, it.ty).is_some();
        if arguments(problem, &mut input).iter().any(is_unfit) {
            return None;
        }
        // With no scale, each further item may double the work. Only a broken hash is worth that.
        let may_grow = problem.random_scale > usize::from(!matches!(change, Change::Twins(_)));
        if !may_grow && bulk(problem, &input) > before {
            return None;
        }
        // A solution that overlooks the change is only caught if the answer turns on it.
        let overlooked = copy.and_then(|old| self.own.quick_answer(&apply(old, Sight::Blind)?));
        (overlooked.is_none() || overlooked != self.own.quick_answer(&input)).then_some(input)
    }

    /// With other values, and about as large.
    fn recoloured(&mut self, input: Input) -> Option<Input> {
        let change = match self.random.below(18) {
            0..=2 => Change::Extreme,
            3..=6 => Change::Rescale,
            7..=9 => Change::LookAlikes,
            10 => Change::Number(self.random.pick(&[0, -1])),
            11 => Change::Step(self.random.pick(&[1, 1, 10, 32, 64, 256, 65_536])),
            12 => Change::Letters,
            13 | 14 => Change::Nudge,
            _ => Change::Echo,
        };
        self.changed(input, change)
    }

    fn stretched(&mut self, length: usize) -> Option<Input> {
        let small = self.any_small();
        let values = self.random.pick(&[None, None, Some(Change::Extreme), Some(Change::Rescale)]);
        let input = values.and_then(|change| self.changed(small.clone(), change)).unwrap_or(small);
        let long = self.changed(input, Change::Length(length))?;
        match self.random.below(8) {
            0 => self.changed(long, Change::Extreme),
            1 | 2 => self.changed(long, Change::Copy),
            _ => Some(long),
        }
    }
}

/// Without the names of calls, which are not sent.
pub fn bulk(problem: &Problem, input: &[Value]) -> usize {
    let names = usize::from(problem.signature.plan.called_class().is_some());
    input[names..].iter().map(Value::bulk).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Pack;
    use crate::inputs::BuiltIn;
    use crate::problem::{parse_cases, write_cases};

    struct Compiled<'a>(&'a Problem, &'a BuiltIn);

    impl OwnPrograms for Compiled<'_> {
        fn generate(&mut self, seed: i32, size: usize) -> Result<Option<Value>> {
            let arguments = [Value::Int(seed.into()), Value::Int(size as i64)];
            Ok(self.1.generator.map(|generate| generate.call(&arguments)))
        }

        fn breach(&mut self, input: &[Value]) -> Result<Option<String>> {
            let no = Value::Bool(false);
            let refuses = |word: Value| word == no || word.items().contains(&no);
            let is_refused = || self.1.validator.is_some_and(|it| refuses(it.call(input)));
            Ok(self.0.breach(input).or_else(|| is_refused().then(String::new)))
        }

        fn quick_answer(&mut self, input: &[Value]) -> Option<Value> {
            self.breach(input)
                .unwrap()
                .is_none()
                .then(|| self.1.answer(&self.0.signature, input))?
        }
    }

    #[test]
    fn a_long_cap_makes_few_inputs_also_where_only_short_lists_can_take_it() {
        let constants = Constants { numbers: vec![50_000], ..Constants::default() };
        for id in ["merge-triplets-to-form-target-triplet", "insert-interval"] {
            let problem = Pack::BuiltIn.problem(id).unwrap();
            let own = &mut Compiled(&problem, BuiltIn::of(&Pack::BuiltIn, id).unwrap());
            let mut inputs = Inputs::new(&problem, 1);
            let small = (0..10).map(|_| Case::unnamed(inputs.draw(0.5, own).unwrap().unwrap()));
            let small = Vec::from_iter(small);
            let made = Varied::new(&problem, &small, own, 1).aimed_at(&constants).unwrap();
            assert!((1..2000).contains(&made.len()), "{id} has {}", made.len());
        }
    }

    /// Compiled-in code is under no limit, so it must stand whatever a file's constants lead to.
    #[test]
    fn every_built_in_problem_stands_any_constants_at_its_greatest_scale() {
        let numbers = vec![-9, 7, 1000, 1_000_000_007, i64::MIN.into(), i64::MAX.into(), 1 << 100];
        let constants = Constants { numbers, texts: vec!["zé".into()], ..Constants::default() };
        for id in Pack::BuiltIn.ids() {
            let problem = Pack::BuiltIn.problem(&id).unwrap();
            let Some(built_in) =
                BuiltIn::of(&Pack::BuiltIn, &id).filter(|_| problem.random_scale > 0)
            else {
                continue;
            };
            let (own, mut inputs) = (&mut Compiled(&problem, built_in), Inputs::new(&problem, 1));
            let small = (0..10).map(|_| Case::unnamed(inputs.draw(0.5, own).unwrap().unwrap()));
            let small = Vec::from_iter(small);
            let largest = inputs.scaled(problem.random_scale, own).unwrap();
            own.quick_answer(&largest);
            for seed in 0..30 {
                let input = Varied::new(&problem, &small, own, seed).any(&constants).unwrap();
                let input = input.unwrap_or_else(|| panic!("{id} has no varied input"));
                assert_eq!(own.breach(&input).unwrap(), None, "{id}");
                own.quick_answer(&input);
                let written =
                    write_cases(&problem.signature, &[Case::new(&problem.signature, input)]);
                parse_cases(&id, &written, &problem.signature).unwrap();
            }
        }
    }
}
