//! Draws an input from a problem's declared constraints.

use fastrand::Rng;

use crate::model::{Type, Value};
use crate::problem::{Constraint, Problem};

pub const MAX_SIZE: u32 = 100;
/// Mistakes show on short inputs, and long ones are slow to shrink.
const MAX_GROWTH: usize = 200;
const USUAL_LENGTH: [usize; 2] = [0, 8];
const USUAL_SPAN: i64 = 100;

/// `size` runs from 0, the simplest. The result may still break a constraint, such as `distinct`
/// over too few values, so it is to be checked.
pub fn generate(problem: &Problem, random: &mut Rng, size: u32) -> Vec<Value> {
    // Uniform values hardly ever repeat or match, so most inputs use only a few, which all
    // of their arguments share.
    let variety = random.choice([1, 2, 2, 3, 3, 5, 10, usize::MAX, usize::MAX]).unwrap_or(1);
    let (palette_seed, mut input) = (random.u64(..), Vec::new());
    for param in &problem.signature.params {
        let constraint = problem.constraints.get(&param.name).cloned().unwrap_or_default();
        let mut letters = constraint.alphabet.clone().unwrap_or_else(|| ('a'..='z').collect());
        Rng::with_seed(palette_seed).shuffle(&mut letters);
        let variety = if constraint.distinct {
            variety.max(constraint.length.unwrap_or(USUAL_LENGTH)[1])
        } else {
            variety
        };
        letters.truncate(variety);
        let (low, high) = match constraint.bounds(&problem.signature, &input) {
            [Some(min), Some(max)] => (min, max.max(min)),
            [Some(min), None] => (min, min.max(0).saturating_add(USUAL_SPAN)),
            [None, Some(max)] => (max.min(0).saturating_sub(USUAL_SPAN), max),
            [None, None] => (-USUAL_SPAN, USUAL_SPAN),
        };
        let fit = |bound: i64| {
            if *param.ty.leaf() == Type::Int {
                bound.clamp(i32::MIN.into(), i32::MAX.into())
            } else {
                bound
            }
        };
        let mut draw = Draw {
            random,
            size,
            variety,
            letters,
            numbers: (fit(low), fit(high)),
            constraint: &constraint,
            row_length: None,
        };
        input.push(draw.value(&param.ty, 0));
    }
    input
}

struct Draw<'a> {
    random: &'a mut Rng,
    size: u32,
    variety: usize,
    letters: Vec<char>,
    numbers: (i64, i64),
    constraint: &'a Constraint,
    /// Of a rectangular grid, once its first row is drawn.
    row_length: Option<usize>,
}

impl Draw<'_> {
    fn value(&mut self, ty: &Type, depth: usize) -> Value {
        match ty {
            Type::Bool => Value::Bool(self.random.bool()),
            Type::Int | Type::Long => Value::Int(self.number(depth)),
            Type::Double => Value::Double(
                (self.number(depth) as f64 + f64::from(self.random.u8(..8)) / 8.0)
                    .min(self.numbers.1 as f64),
            ),
            Type::Char => Value::Text(
                [self.letters[self.random.usize(..self.letters.len())]].into_iter().collect(),
            ),
            Type::String => Value::from_pieces(self.items(&Type::Char, depth), true),
            Type::Array(element) | Type::List(element) => Value::List(self.items(element, depth)),
        }
    }

    fn items(&mut self, element: &Type, depth: usize) -> Vec<Value> {
        let declared =
            [self.constraint.length, self.constraint.inner_length].get(depth).copied().flatten();
        let [least, most] = declared.unwrap_or(if depth < 2 { USUAL_LENGTH } else { [0, 3] });
        let growth =
            ((most - least).min(MAX_GROWTH) * self.size as usize).div_ceil(MAX_SIZE as usize);
        let mut length = least + self.random.usize(..=growth);
        if depth == 1 && self.constraint.rectangular {
            length = *self.row_length.get_or_insert(length);
        }
        let mut items = Vec::new();
        for _ in 0..50 * length {
            let item = self.value(element, depth + 1);
            if !(depth == 0 && self.constraint.distinct && items.contains(&item)) {
                items.push(item);
            }
            if items.len() == length {
                break;
            }
        }
        items
    }

    fn number(&mut self, depth: usize) -> i64 {
        let (low, high) = self.numbers;
        let origin = 0.clamp(low, high);
        // A number on its own is often what makes the work grow, so it follows the size.
        let reach = match depth {
            0 => (u128::from(high.abs_diff(low)) * u128::from(self.size)).div_ceil(MAX_SIZE.into())
                as u64,
            _ => self.variety as u64,
        };
        let (low, high) = (
            origin.saturating_sub_unsigned(reach).max(low),
            origin.saturating_add_unsigned(reach).min(high),
        );
        match self.random.u8(..20) {
            0 => low,
            1 => high,
            _ => self.random.i64(low..=high),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Pack;

    #[test]
    fn inputs_keep_to_the_constraints_of_every_problem() {
        let mut random = Rng::with_seed(51);
        for problem in Pack::BuiltIn.problems().unwrap() {
            for size in 0..=MAX_SIZE {
                let input = generate(&problem, &mut random, size);
                assert_eq!(problem.breach(&input), None, "{}: {input:?}", problem.id);
            }
        }
    }
}
