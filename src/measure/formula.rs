//! A bound such as O(n·2ⁿ), and how much growth it allows. All is in logarithms, as n! soon
//! outgrows a float.

use crate::problem::Rung;

#[derive(Clone, Debug)]
pub struct Formula {
    /// As it was typed, without the reasons.
    pub text: String,
    pub(super) root: Term,
}

#[derive(Clone, Debug)]
pub(super) enum Term {
    Number(f64),
    Variable(String),
    /// A letter that is none of the problem's variables.
    Unknown(String),
    /// Besides arithmetic, `#` is "choose" and `<` is the smaller of the two.
    Binary(char, Box<Term>, Box<Term>),
    Factorial(Box<Term>),
    Log(Box<Term>),
}

impl Formula {
    /// `None` if it has no value there.
    pub fn ln_at(&self, rung: &Rung) -> Option<f64> {
        Some(self.root.ln_at(rung)).filter(|value| value.is_finite())
    }

    /// The most that a cost within this bound can grow between two inputs.
    pub fn ln_growth(&self, from: &Rung, to: &Rung) -> Option<f64> {
        self.ln_at(from).and(self.ln_at(to)).map(|_| self.root.ln_growth(from, to).max(0.0))
    }

    pub fn unknown(&self) -> Option<&str> {
        self.root.unknown()
    }
}

impl Term {
    pub fn binary(operator: char, left: Self, right: Self) -> Self {
        Self::Binary(operator, left.into(), right.into())
    }

    fn unknown(&self) -> Option<&str> {
        match self {
            Self::Number(_) | Self::Variable(_) => None,
            Self::Unknown(name) => Some(name),
            Self::Binary(_, left, right) => left.unknown().or(right.unknown()),
            Self::Factorial(inner) | Self::Log(inner) => inner.unknown(),
        }
    }

    fn ln_at(&self, rung: &Rung) -> f64 {
        match self {
            Self::Number(number) => number.ln(),
            Self::Variable(name) => {
                let value = rung.values.iter().find(|(known, _)| known == name);
                value.map_or(f64::NAN, |&(_, value)| (value.max(1) as f64).ln())
            }
            Self::Unknown(_) => f64::NAN,
            // The logarithm of 1 would make a whole product 0.
            Self::Log(inner) => inner.ln_at(rung).clamp(2f64.ln(), f64::INFINITY).ln(),
            Self::Factorial(inner) => ln_factorial(inner.ln_at(rung).exp()),
            Self::Binary(operator, left, right) => {
                match (operator, left.ln_at(rung), right.ln_at(rung)) {
                    (_, a, b) if a.is_nan() || b.is_nan() => f64::NAN,
                    ('+', a, b) => a.max(b) + (-(a - b).abs()).exp().ln_1p(),
                    ('-', a, b) => a + (-(b - a).exp()).ln_1p(),
                    ('*', a, b) => a + b,
                    ('/', a, b) => a - b,
                    ('^', a, b) => a * b.exp(),
                    ('<', a, b) => a.min(b),
                    (_, a, b) => {
                        let (n, k) = (a.exp(), b.exp());
                        ln_factorial(n) - ln_factorial(k) - ln_factorial(n - k)
                    }
                }
            }
        }
    }

    /// Each part of a sum has a constant of its own, so any of them may be the one that counts.
    fn ln_growth(&self, from: &Rung, to: &Rung) -> f64 {
        let plain = |term: &Self| term.ln_at(to) - term.ln_at(from);
        let Self::Binary(operator, left, right) = self else { return plain(self) };
        let (a, b) = (left.ln_growth(from, to), right.ln_growth(from, to));
        match operator {
            '+' => a.max(b),
            '*' => a + b,
            '/' => a - plain(right),
            '^' if plain(right) == 0.0 => a * right.ln_at(to).exp(),
            _ => plain(self),
        }
    }
}

/// Stirling's series, good to 0.1% from 1 up.
fn ln_factorial(x: f64) -> f64 {
    if x < 1.5 {
        return 0.0;
    }
    x * x.ln() - x + 0.5 * (std::f64::consts::TAU * x).ln() + 1.0 / (12.0 * x)
}
