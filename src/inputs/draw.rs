//! Valid inputs for a problem, with the help of its own generator and validator if it has them.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};

use super::generate::{MAX_SIZE, generate};
use crate::model::Value;
use crate::model::random::Random;
use crate::problem::{Problem, parse_input};

/// After this many draws in a row that are invalid or not new, there are taken to be no more.
const MAX_MISSES: usize = 600;
/// The small sizes run out of new inputs first, so each miss reaches this much further.
const SIZE_A_MISS: usize = 10;

/// The programs that a problem may bring.
pub trait OwnPrograms {
    /// An input as the website writes it. `None` if there is no generator.
    fn generate(&mut self, seed: i32, size: usize) -> Result<Option<Value>>;

    /// Why `input` is not valid, by the constraints or the validator, if it is not.
    fn breach(&mut self, input: &[Value]) -> Result<Option<String>>;

    /// The answer to a valid input, if that takes no other process.
    fn quick_answer(&mut self, input: &[Value]) -> Option<Value>;
}

pub struct Inputs<'a> {
    problem: &'a Problem,
    random: Random,
    drawn: BTreeSet<Vec<Value>>,
    /// Draw from the constraints, even if the problem has a generator.
    pub ignores_generator: bool,
}

impl<'a> Inputs<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Self {
        let random = Random::new(seed);
        Self { problem, random, drawn: BTreeSet::new(), ignores_generator: false }
    }

    /// A valid input that has not been drawn before, of about `share` of the greatest size.
    /// `None` once there seem to be no more.
    pub fn draw(&mut self, share: f64, own: &mut dyn OwnPrograms) -> Result<Option<Vec<Value>>> {
        let mut last_breach = None;
        for miss in 0..MAX_MISSES {
            let size = match (share * MAX_SIZE as f64) as usize + miss * SIZE_A_MISS {
                size @ ..=MAX_SIZE => size,
                _ if self.random.one_in(2) => MAX_SIZE,
                _ => self.random.count(0..=MAX_SIZE),
            };
            let input = self.generate(size, own)?;
            if !self.drawn.contains(&input) {
                last_breach = own.breach(&input)?;
                if last_breach.is_none() {
                    self.drawn.insert(input.clone());
                    return Ok(Some(input));
                }
            }
        }
        match last_breach.filter(|_| self.drawn.is_empty() && !self.ignores_generator) {
            Some(breach) => bail!(
                "no random input for {} is valid ({breach}); correct its constraints, or add a generator",
                self.problem.id
            ),
            None => Ok(None),
        }
    }

    /// One with lists of up to `scale` times the usual length. It may be invalid.
    pub(super) fn scaled(&mut self, scale: usize, own: &mut dyn OwnPrograms) -> Result<Vec<Value>> {
        self.generate(scale * MAX_SIZE, own)
    }

    /// Counts an input from elsewhere as drawn, and tells whether it is new.
    pub fn admit(&mut self, input: &[Value]) -> bool {
        self.drawn.insert(input.to_vec())
    }

    fn generate(&mut self, size: usize, own: &mut dyn OwnPrograms) -> Result<Vec<Value>> {
        let (problem, seed) = (self.problem, self.random.int(0..=i32::MAX));
        let written = if self.ignores_generator { Ok(None) } else { own.generate(seed, size) };
        let input = written.and_then(|written| match written {
            Some(text) => parse_input(text.as_text().unwrap_or_default(), &problem.signature),
            None => Ok(generate(problem, &mut self.random, size)),
        });
        input.with_context(|| {
            format!("the generator of {} fails on seed {seed}, size {size}", problem.id)
        })
    }
}
