//! Reads a claim whose letters are not the problem's: O(n·m), where the other variable is `amount`.

use super::formula::{Formula, Term};
use crate::problem::{Rung, Variables};

/// With more unused variables than this, no reading is tried.
const MAX_UNUSED: usize = 5;

/// Each letter, with the variable that it stands for.
type Reading<'a> = Vec<(&'a str, &'a str)>;

impl Formula {
    /// With its unknown letters as the variables that it leaves out, if all the ways of doing so
    /// come to the same. The sentence says how it was read.
    pub fn as_meant(&self, variables: &Variables) -> Option<(Self, String)> {
        // "no" is a word, and not n·o.
        if self.text.len() > 1 && self.text.chars().all(char::is_alphabetic) {
            return None;
        }
        let (mut letters, mut used) = (Vec::new(), Vec::new());
        self.root.gather(&mut letters, &mut used);
        let mut all = Vec::from_iter(variables.names().map(|(_, first)| first));
        all.dedup();
        let unused = Vec::from_iter(all.iter().copied().filter(|name| !used.contains(name)));
        if letters.is_empty() || unused.len() > MAX_UNUSED {
            return None;
        }
        let readings = readings(&letters, &unused);
        let read =
            |reading: &Reading| Self { text: self.text.clone(), root: self.root.read(reading) };
        let meant = read(readings.first()?);
        let is_same = |other: Self| {
            probes(&all).iter().all(|rung| match (meant.ln_at(rung), other.ln_at(rung)) {
                (Some(one), Some(other)) => (one - other).abs() < 1e-9,
                (one, other) => one == other,
            })
        };
        let said = readings[0].iter().map(|(letter, name)| format!("{letter} as {name}"));
        let sentence = format!("kata reads {}.", Vec::from_iter(said).join(" and "));
        readings.iter().map(read).all(is_same).then_some((meant, sentence))
    }
}

/// Every way to give each letter a variable of its own.
fn readings<'a>(letters: &[&'a str], names: &[&'a str]) -> Vec<Reading<'a>> {
    let Some((letter, others)) = letters.split_first() else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for name in names {
        let left = Vec::from_iter(names.iter().copied().filter(|it| it != name));
        for rest in readings(others, &left) {
            all.push([vec![(*letter, *name)], rest].concat());
        }
    }
    all
}

/// Two inputs on which no variables are equal, and their order differs.
fn probes(names: &[&str]) -> [Rung; 2] {
    let value = [|at: u64| 5 + 2 * at, |at: u64| 3 + 97 / (at + 1)];
    value.map(|value| Rung {
        size: 0,
        values: (0..).zip(names).map(|(at, name)| (name.to_string(), value(at))).collect(),
    })
}

impl Term {
    fn gather<'a>(&'a self, letters: &mut Vec<&'a str>, used: &mut Vec<&'a str>) {
        match self {
            Self::Unknown(letter) if !letters.contains(&letter.as_str()) => letters.push(letter),
            Self::Number(_) | Self::Unknown(_) => {}
            Self::Variable(name) => used.push(name),
            Self::Binary(_, left, right) => {
                left.gather(letters, used);
                right.gather(letters, used);
            }
            Self::Factorial(inner) | Self::Log(inner) => inner.gather(letters, used),
        }
    }

    fn read(&self, reading: &Reading) -> Self {
        match self {
            Self::Unknown(letter) => (reading.iter().find(|(it, _)| it == letter))
                .map_or(self.clone(), |(_, name)| Self::Variable(name.to_string())),
            Self::Number(_) | Self::Variable(_) => self.clone(),
            Self::Binary(operator, left, right) => {
                Self::binary(*operator, left.read(reading), right.read(reading))
            }
            Self::Factorial(inner) => Self::Factorial(inner.read(reading).into()),
            Self::Log(inner) => Self::Log(inner.read(reading).into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reading(claim: &str, names: &[&str]) -> Option<String> {
        let names = serde_json::Value::from_iter(names.iter().map(|name| (*name, "")));
        let variables = serde_json::from_value(names).unwrap();
        let (meant, sentence) = Formula::parse(claim, &variables).unwrap().as_meant(&variables)?;
        assert!(meant.unknown().is_none() && meant.text == claim);
        Some(sentence)
    }

    #[test]
    fn letters_are_read_where_there_is_one_way() {
        let coins = ["n", "amount or t"];
        for claim in ["O(n*m)", "O(MN)", "O(n log m + m)"] {
            assert_eq!(reading(claim, &coins).unwrap(), "kata reads m as amount.", "{claim}");
        }
        assert_eq!(reading("O(c*t)", &coins).unwrap(), "kata reads c as n.");
        assert_eq!(reading("O(k^2)", &["n"]).unwrap(), "kata reads k as n.");
        assert_eq!(reading("O(r*c)", &["m", "n"]).unwrap(), "kata reads r as m and c as n.");
    }

    #[test]
    fn no_letter_is_guessed() {
        for claim in ["O(m)", "O(a^2*b)", "O(n*m*k)", "O(n*t*m)", "O(n)", "no"] {
            assert_eq!(reading(claim, &["n", "amount or t"]), None, "{claim}");
        }
        assert_eq!(reading("O(n*m)", &["n", "k", "amount"]), None);
    }
}
