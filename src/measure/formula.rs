//! Complexity as people type it: `O(N!)`, `n! * n`, `O(n·n!)`, `O(n²)`, `O(2**n)`, `n log n`.

use std::str::FromStr;

const MAX_LENGTH: usize = 120;
const SUPERSCRIPTS: [char; 11] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', 'ⁿ'];

#[derive(Clone, Debug)]
pub struct Formula {
    pub text: String,
    root: Term,
}

#[derive(Clone, Debug)]
enum Term {
    Number(f64),
    N,
    /// A variable other than n, which the measurements say nothing about.
    Unknown,
    Binary(char, Box<Term>, Box<Term>),
    Factorial(Box<Term>),
    Log(Box<Term>),
}

impl Formula {
    /// The logarithm of the value at `n`, as n! soon outgrows a float. `None` if it has no value.
    pub fn ln_at(&self, n: f64) -> Option<f64> {
        Some(self.root.ln_at(n)).filter(|value| value.is_finite())
    }
}

impl Term {
    fn binary(operator: char, left: Self, right: Self) -> Self {
        Self::Binary(operator, left.into(), right.into())
    }

    fn ln_at(&self, n: f64) -> f64 {
        match self {
            Self::Number(number) => number.ln(),
            Self::N => n.ln(),
            Self::Unknown => f64::NAN,
            Self::Log(inner) => inner.ln_at(n).ln(),
            Self::Factorial(inner) => {
                // Stirling's series, good to 0.1% from 1 up.
                let x = inner.ln_at(n).exp();
                x * x.ln() - x + 0.5 * (std::f64::consts::TAU * x).ln() + 1.0 / (12.0 * x)
            }
            Self::Binary(operator, left, right) => {
                match (operator, left.ln_at(n), right.ln_at(n)) {
                    ('+', a, b) if a < b => b + (a - b).exp().ln_1p(),
                    ('+', a, b) => a + (b - a).exp().ln_1p(),
                    ('-', a, b) => a + (-(b - a).exp()).ln_1p(),
                    ('*', a, b) => a + b,
                    ('/', a, b) => a - b,
                    ('^', a, b) => a * b.exp(),
                    _ => f64::NAN,
                }
            }
        }
    }
}

impl FromStr for Formula {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let plain = plain(text);
        let mut parser = Parser { rest: plain.trim() };
        let root = (text.len() <= MAX_LENGTH && !has_words(&plain)).then(|| parser.sum()).flatten();
        match root.filter(|_| parser.rest.is_empty()) {
            Some(root) => Ok(Self { text: text.trim().to_owned(), root }),
            None => Err(format!(
                "write a formula in n of at most {MAX_LENGTH} characters, such as O(n!), O(n^2) or O(n log n)"
            )),
        }
    }
}

/// One spelling for each operator, in lower case, and without the O.
fn plain(text: &str) -> String {
    let (mut plain, mut raised) = (String::new(), false);
    for c in text.to_lowercase().chars() {
        let digit = SUPERSCRIPTS.iter().position(|&raised| raised == c);
        if std::mem::replace(&mut raised, digit.is_some()) != digit.is_some() {
            plain.push(if digit.is_some() { '^' } else { ' ' });
        }
        plain.push(match c {
            '·' | '⋅' | '×' | '∗' | '•' => '*',
            '−' | '–' => '-',
            '（' | '{' | '[' => '(',
            '）' | '}' | ']' => ')',
            '！' => '!',
            _ => digit.map_or(c, |digit| b"0123456789n"[digit].into()),
        });
    }
    let spellings = [
        ("**", "^"),
        (" x ", "*"),
        ("√", "sqrt"),
        ("log_2", "log"),
        ("log2", "log"),
        ("log₂", "log"),
        ("lg", "log"),
    ];
    let plain = spellings.iter().fold(plain, |text, (from, to)| text.replace(from, to));
    plain.trim().trim_start_matches(['o', 'θ']).to_owned()
}

/// Three letters that are not a function are a word, not a product of variables.
fn has_words(plain: &str) -> bool {
    let bare = plain.replace("log", " ").replace("sqrt", " ");
    bare.split(|c: char| !c.is_alphabetic()).any(|letters| letters.len() > 2)
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest.strip_prefix(token).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn operator(&mut self, choices: &str) -> Option<char> {
        choices.chars().find(|choice| self.eat(&choice.to_string()))
    }

    fn sum(&mut self) -> Option<Term> {
        let mut sum = self.product()?;
        // The comma is that of C(n, k), which reads as a product with unknowns.
        while let Some(operator) = self.operator("+-,") {
            sum = Term::binary(operator, sum, self.product()?);
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Term> {
        let mut product = self.power()?;
        loop {
            let side_by_side =
                self.rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(');
            let Some(operator) = self.operator("*/").or(side_by_side.then_some('*')) else {
                return Some(product);
            };
            product = Term::binary(operator, product, self.power()?);
        }
    }

    fn power(&mut self) -> Option<Term> {
        let mut base = self.atom()?;
        while self.eat("!") {
            base = Term::Factorial(base.into());
        }
        Some(if self.eat("^") { Term::binary('^', base, self.power()?) } else { base })
    }

    fn atom(&mut self) -> Option<Term> {
        if self.eat("(") {
            return self.sum().filter(|_| self.eat(")"));
        }
        if self.eat("log") || self.eat("ln") {
            let exponent = if self.eat("^") { self.atom()? } else { Term::Number(1.0) };
            let argument = if self.rest.starts_with('(') { self.atom()? } else { self.power()? };
            return Some(Term::binary('^', Term::Log(argument.into()), exponent));
        }
        if self.eat("sqrt") {
            return Some(Term::binary('^', self.atom()?, Term::Number(0.5)));
        }
        let digits =
            self.rest.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(self.rest.len());
        let token = self.rest.get(..digits.max(1))?;
        self.eat(token);
        match token {
            "n" => Some(Term::N),
            _ if token.starts_with(|c: char| c.is_ascii_alphabetic()) => Some(Term::Unknown),
            _ => token.parse().ok().map(Term::Number),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn at_five(text: &str) -> Option<f64> {
        text.parse::<Formula>().unwrap().ln_at(5.0).map(f64::exp)
    }

    #[test]
    fn reads_what_people_type() {
        let table: [(&[&str], f64); 8] = [
            (&["O(N!)", "n!", "o (n!)", "Θ(n!)", "O（n！）"], 120.0),
            (&["O(n! * n)", "O(n·n!)", "O(n n!)", "n x n!", "O(N×N!)"], 600.0),
            (&["O(n²)", "n^2", "O(n*n)", "n^{2}"], 25.0),
            (&["O(2**n)", "2ⁿ", "O(2^N)"], 32.0),
            (&["O(n log n)", "nlogn", "n*log(n)", "n lg n", "n log2 n"], 5.0 * 5f64.ln()),
            (&["O(n² + n)", "n(n+1)"], 30.0),
            (&["O(4^n/√n)", "4^n / sqrt(n)"], 1024.0 / 5f64.sqrt()),
            (&["O(1)", "(n-4)^n"], 1.0),
        ];
        for (spellings, value) in table {
            for text in spellings {
                assert!((at_five(text).unwrap() / value - 1.0).abs() < 1e-3, "{text}");
            }
        }
    }

    #[test]
    fn other_variables_have_no_value_and_words_are_refused() {
        for text in ["O(m*n)", "O(k·C(n,k))", "n + k"] {
            assert_eq!(at_five(text), None, "{text}");
        }
        for text in ["", "O()", "banana", "O(n", "n^", "1.2.3", &"(".repeat(5000)] {
            assert!(text.parse::<Formula>().is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn wrapping_in_big_o_changes_nothing(text in "([n2k!^*/+ ()²é-]|log|sqrt){0,12}") {
            if let Ok(bare) = text.parse::<Formula>() {
                prop_assert_eq!(format!("O({text})").parse::<Formula>().unwrap().ln_at(7.0), bare.ln_at(7.0));
            }
        }
    }
}
