//! Reads a bound as people type it: `O(N!)`, `n! * n`, `O(n²)`, `O(2**n)`, `O(n log k) as we sort`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::formula::{Formula, Term};
use crate::problem::Variables;

const MAX_LENGTH: usize = 120;
const SUPERSCRIPTS: [char; 11] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', 'ⁿ'];
static BIG_O: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(^|[^a-zA-Z])[oθOΘ] ?\(").expect("it is valid"));

impl Formula {
    /// Words may follow the bound, and may come before it if it is the only one.
    pub fn parse(text: &str, variables: &Variables) -> Result<Self, String> {
        let text = text.trim();
        let mut bounds = BIG_O.captures_iter(text).filter_map(|it| Some(it.get(1)?.end()));
        let start = bounds.next().filter(|&at| at == 0 || bounds.next().is_none());
        let rest = &text[start.unwrap_or(0)..];
        let read = |text: &str| Some(Self { text: text.into(), root: term(text, variables)? });
        let is_known = |it: &Self| it.unknown().is_none();
        let whole = read(rest);
        let part = match start {
            Some(_) => end_of_bound(rest).and_then(|end| read(&rest[..end])),
            None => ends_before_words(rest)
                .into_iter()
                .find_map(|end| read(&rest[..end]).filter(is_known)),
        };
        whole.clone().filter(is_known).or(part).or(whole).ok_or(format!(
            "write a formula of at most {MAX_LENGTH} characters, such as O(n!), O(n^2) or O(n log n); \
             your reasons may follow it"
        ))
    }
}

/// Just past the bracket that closes the first one.
fn closing(text: &str) -> Option<usize> {
    let mut depth = 0;
    let is_last = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ')' && depth == 0
    };
    text.find(is_last).map(|at| at + 1)
}

/// That of `O(..)`, and of any more that are added to it or multiplied with it.
fn end_of_bound(text: &str) -> Option<usize> {
    let mut end = closing(text)?;
    while let Some(next) = text[end..].trim_start().strip_prefix(['+', '*', '·', '×']) {
        let start = text.len() - next.len();
        match closing(next).filter(|_| next.trim_start().starts_with(['O', 'o', 'Θ'])) {
            Some(length) => end = start + length,
            None => break,
        }
    }
    Some(end)
}

/// Where a bound with no O might stop, the furthest first.
fn ends_before_words(text: &str) -> Vec<usize> {
    const NOT_REASONS: [&str; 7] =
        ["squared", "cubed", "times", "plus", "factorial", "to the", "by"];
    let is_end = |&(at, c): &(usize, char)| {
        let rest = text[at..].trim_start_matches([' ', ',', ';', ':', '.', '-', '(']);
        " ,;:".contains(c) && rest.chars().take(2).filter(char::is_ascii_alphabetic).count() == 2
    };
    // "n squared" is not n, followed by a reason.
    if NOT_REASONS.iter().any(|word| {
        text.split([',', ';', ':']).next().is_some_and(|it| it.contains(&format!(" {word}")))
    }) {
        return Vec::new();
    }
    let ends = text.char_indices().take(MAX_LENGTH).filter(is_end).map(|(at, _)| at);
    Vec::from_iter(ends).into_iter().rev().collect()
}

fn term(text: &str, variables: &Variables) -> Option<Term> {
    let plain = Some(text).filter(|text| text.len() <= MAX_LENGTH).map(plain)?;
    let names = Vec::from_iter(variables.names().map(|(name, first)| (name.to_lowercase(), first)));
    // Three letters that are no name and no function are a word, not a product of variables.
    let long_names = names.iter().map(|(name, _)| name.as_str()).filter(|name| name.len() > 1);
    let words = long_names.chain(["log", "sqrt", "max", "min"]);
    let bare = words.fold(plain.clone(), |text, word| text.replace(word, " "));
    if bare.split(|c: char| !c.is_alphabetic()).any(|letters| letters.len() > 2) {
        return None;
    }
    let mut parser = Parser { rest: plain.trim(), names: &names, has_failed: false };
    parser.sum().filter(|_| parser.rest.is_empty())
}

/// One spelling for each operator, in lower case, and without any O.
fn plain(text: &str) -> String {
    let (mut plain, mut raised) = (String::new(), false);
    for c in text.to_lowercase().chars().filter(|&c| c != '|') {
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
        ("binom", "c"),
        (" choose ", "#"),
        ("log_2", "log"),
        ("log2", "log"),
        ("log₂", "log"),
        ("lg", "log"),
    ];
    let plain = spellings.iter().fold(plain, |text, (from, to)| text.replace(from, to));
    BIG_O.replace_all(plain.trim(), "$1(").into_owned()
}

struct Parser<'a> {
    rest: &'a str,
    /// Each as it is typed, with its variable's first name.
    names: &'a [(String, &'a str)],
    has_failed: bool,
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
        while let Some(operator) = self.operator("+-") {
            sum = Term::binary(operator, sum, self.product()?);
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Term> {
        let mut product = self.power()?;
        loop {
            let side_by_side =
                self.rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(');
            let Some(operator) = self.operator("*/#").or(side_by_side.then_some('*')) else {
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
        if self.has_failed {
            return None;
        }
        if self.eat("(") {
            return self.sum().filter(|_| self.eat(")"));
        }
        let is_next = |(name, _): &&(String, &str)| name.len() > 1 && self.rest.starts_with(name);
        if let Some((name, first)) = self.names.iter().filter(is_next).max_by_key(|it| it.0.len()) {
            self.eat(name);
            return Some(Term::Variable((*first).into()));
        }
        let start = self.rest;
        for (function, operator) in [("c", '#'), ("max", '+'), ("min", '<')] {
            if let Some((left, right)) = self.eat(function).then(|| self.pair()).flatten() {
                return Some(Term::binary(operator, left, right));
            }
            self.rest = start;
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
        if !token.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return token.parse().ok().map(Term::Number);
        }
        let known = self.names.iter().find(|(name, _)| name == token);
        Some(
            known.map_or(Term::Unknown(token.into()), |(_, first)| Term::Variable((*first).into())),
        )
    }

    /// It looks for the comma first, or nested brackets would be read again and again.
    fn pair(&mut self) -> Option<(Term, Term)> {
        let inside = &self.rest[..closing(self.rest)?];
        let mut depth = 0;
        inside.chars().find(|&c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ',' && depth == 1
        })?;
        let left = self.eat("(").then(|| self.sum())?.filter(|_| self.eat(","));
        let pair = left.zip(self.sum()).filter(|_| self.eat(")"));
        self.has_failed |= pair.is_none();
        pair
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::problem::Rung;

    fn parse(text: &str) -> Result<Formula, String> {
        let variables = serde_json::json!({"n or V": "", "k": "", "capacity": ""});
        Formula::parse(text, &serde_json::from_value(variables).unwrap())
    }

    fn value(text: &str) -> Option<f64> {
        let values =
            [("n", 5), ("k", 2), ("capacity", 7)].map(|(name, value)| (name.into(), value));
        parse(text).unwrap().ln_at(&Rung { size: 5, values: values.into() }).map(f64::exp)
    }

    #[test]
    fn reads_what_people_type() {
        let table: [(&[&str], f64); 12] = [
            (&["O(N!)", "n!", "o (n!)", "Θ(n!)", "O（n！）"], 120.0),
            (&["O(n! * n)", "O(n·n!)", "O(n n!)", "n x n!", "O(N×N!)"], 600.0),
            (&["O(n²)", "n^2", "O(n*n)", "n^{2}", "O(n^k)", "O(n) * O(n) as loops nest"], 25.0),
            (&["O(2**n)", "2ⁿ", "O(2^N)"], 32.0),
            (&["O(n log n)", "nlogn", "n*log(n)", "n lg n", "n log2 n"], 5.0 * 5f64.ln()),
            (&["O(n² + n)", "n(n+1)"], 30.0),
            (&["O(4^n/√n)", "4^n / sqrt(n)"], 1024.0 / 5f64.sqrt()),
            (&["O(1)", "(n-4)^n", "O(1), in place", "O(1) amortised"], 1.0),
            (&["O(C(n,k))", "n choose k", "binom(n, 2)", "O(nk)", "O(k·|V|)"], 10.0),
            (&["O(capacity)", "O(V + k)", "O(n) + O(k): one pass each"], 7.0),
            (
                &[
                    "O(n) - n nodes",
                    "O(n) as we go",
                    "I think O(n).",
                    "n, as we go",
                    "n because of a set",
                ],
                5.0,
            ),
            (&["O(min(n, k))", "O(k), not O(n)"], 2.0),
        ];
        for (spellings, wanted) in table {
            for text in spellings {
                assert!((value(text).unwrap() / wanted - 1.0).abs() < 2e-3, "{text}");
            }
        }
        assert_eq!(parse("O(n log n) since we sort").unwrap().text, "O(n log n)");
    }

    #[test]
    fn other_variables_have_no_value_and_words_are_refused() {
        for text in ["O(m*n)", "O(j·C(n,j))", "n + j", "O(n·m) for the grid"] {
            assert_eq!(value(text), None, "{text}");
        }
        let (deep, pairs) = ("(".repeat(5000), "c(".repeat(20) + &",".repeat(9) + &",)".repeat(20));
        for text in [
            "",
            "O()",
            "banana",
            "O(n",
            "n^",
            "1.2.3",
            "n squared",
            "say O(n) or O(1)",
            &deep,
            &pairs,
        ] {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn big_o_and_reasons_change_nothing(text in "([n2kc!^*/+ ()²é,-]|log|sqrt|max){0,12}") {
            if parse(&text).is_ok_and(|bare| bare.text == text.trim()) {
                prop_assert_eq!(value(&format!("O({text}), because é")), value(&text));
            }
        }
    }
}
