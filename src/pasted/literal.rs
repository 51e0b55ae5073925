//! Values as statements write them: JSON, give or take quotes, capitals and Markdown's marks.

use crate::model::Value;
use crate::model::nodes::END_OF_LEVEL;
use crate::model::text::shorten;

const MAX_DEPTH: usize = 12;
/// What stands for the items of a list that do not matter.
pub const BLANK: &str = "_";

/// Reads from the front of `rest`. After a fault, `rest` is where that was met.
pub struct Reader<'a> {
    pub rest: &'a str,
}

fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

fn keyword(word: &str) -> Option<Value> {
    match word {
        "true" | "True" => Some(Value::Bool(true)),
        "false" | "False" => Some(Value::Bool(false)),
        "null" | "None" | "NULL" | "nil" | "nullptr" => Some(Value::Null),
        _ => None,
    }
}

/// It starts with the name of a class, and goes on with that of a method.
fn is_list_of_calls(items: &[Value]) -> bool {
    let [Value::Text(class), Value::Text(method), ..] = items else { return false };
    class.starts_with(char::is_uppercase) && method.starts_with(char::is_lowercase)
}

impl<'a> Reader<'a> {
    /// Passes spaces and Markdown's marks, and any of `also`.
    pub fn skip(&mut self, also: &[char]) {
        self.rest = self.rest.trim_start_matches(|c: char| {
            c.is_whitespace() || matches!(c, '*' | '`' | '\\') || also.contains(&c)
        });
    }

    fn word(&self) -> &'a str {
        let end = self.rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        &self.rest[..end.unwrap_or(self.rest.len())]
    }

    /// Takes `name =`, if that comes next.
    pub fn name(&mut self) -> Option<&'a str> {
        let name = self.word();
        let mut after = Reader { rest: &self.rest[name.len()..] };
        after.skip(&[]);
        let rest = after.rest.strip_prefix('=').filter(|rest| !rest.starts_with('='))?;
        name.starts_with(|c: char| !c.is_ascii_digit()).then(|| {
            self.rest = rest;
            name
        })
    }

    pub fn is_at_value(&self) -> bool {
        let digits = self.rest.strip_prefix('-').unwrap_or(self.rest);
        self.rest.starts_with(|c| c == '[' || closing_quote(c).is_some())
            || digits.starts_with(|c: char| c.is_ascii_digit())
            || keyword(self.word()).is_some()
    }

    pub fn value(&mut self) -> Result<Value, String> {
        self.nested(0)
    }

    fn nested(&mut self, depth: usize) -> Result<Value, String> {
        self.skip(&[]);
        if self.rest.starts_with('[') {
            return self.list(depth + 1, ']');
        }
        // neetcode.io writes an interval as `(0,30)`.
        if self.rest.starts_with('(') && depth > 0 {
            return self.list(depth + 1, ')');
        }
        if let Some(closing) = self.rest.chars().next().and_then(closing_quote) {
            return self.string(closing);
        }
        if let Some(rest) = self.rest.strip_prefix(END_OF_LEVEL).filter(|_| depth > 0) {
            self.rest = rest;
            return Ok(Value::Text(END_OF_LEVEL.into()));
        }
        let word = self.word();
        let blank = (word == BLANK && depth > 0).then(|| Value::Other(BLANK.into()));
        match keyword(word).or(blank) {
            Some(value) => {
                self.rest = &self.rest[word.len()..];
                Ok(value)
            }
            None if self.is_at_value() => self.number(),
            None => Err(self.instead_of("a value")),
        }
    }

    fn list(&mut self, depth: usize, closing: char) -> Result<Value, String> {
        if depth > MAX_DEPTH {
            return Err(format!("lists are nested more than {MAX_DEPTH} deep"));
        }
        let (opening, mut items) = (self.rest, Vec::new());
        self.rest = &self.rest[1..];
        loop {
            self.skip(&[]);
            if let Some(rest) = self.rest.strip_prefix(closing) {
                self.rest = rest;
                return Ok(Value::List(items));
            }
            items.push(self.nested(depth)?);
            let line = self.rest;
            self.skip(&[]);
            match self.rest.strip_prefix(',') {
                Some(rest) => self.rest = rest,
                None if self.rest.starts_with(closing) => {}
                // One of neetcode.io's lists of calls lacks a comma.
                None if self.rest.starts_with('"') && is_list_of_calls(&items) => {}
                None if line[..line.len() - self.rest.len()].contains('\n')
                    && !self.is_at_value() =>
                {
                    self.rest = opening;
                    return Err(format!("a `{}` is never closed", &opening[..1]));
                }
                None => return Err(self.instead_of(&format!("`,` or `{closing}`"))),
            }
        }
    }

    fn string(&mut self, closing: char) -> Result<Value, String> {
        let (mut letters, mut text) = (self.rest.chars(), String::new());
        letters.next();
        loop {
            match letters.next() {
                None | Some('\n') => return Err("a string is not closed on its line".into()),
                Some(letter) if letter == closing => break,
                Some('\\') => text.extend(escaped(&mut letters)),
                Some(letter) => text.push(letter),
            }
        }
        self.rest = letters.as_str();
        Ok(Value::Text(text.into()))
    }

    fn number(&mut self) -> Result<Value, String> {
        let is_part = |&(at, c): &(usize, char)| {
            let next_is_digit = || self.rest[at + 1..].starts_with(|c: char| c.is_ascii_digit());
            c.is_ascii_digit()
                || c == '-' && (at == 0 || self.rest[..at].ends_with(['e', 'E']))
                || c == '.' && next_is_digit()
                || matches!(c, 'e' | 'E')
                    && self.rest[at + 1..].starts_with(|c: char| c.is_ascii_digit() || c == '-')
        };
        let (written, rest) =
            self.rest.split_at(self.rest.char_indices().take_while(is_part).count());
        let value = match written.contains(['.', 'e', 'E']) {
            true => written.parse().ok().filter(|it: &f64| it.is_finite()).map(Value::Double),
            false => written.parse().ok().map(Value::Int).filter(|it| it.to_string() == written),
        };
        let value = value.ok_or(format!("`{}` is no number of 64 bits", shorten(written, 30)))?;
        self.rest = rest;
        Ok(value)
    }

    fn instead_of(&self, wanted: &str) -> String {
        match self.rest.lines().next() {
            Some(found) => format!("`{}` stands where {wanted} belongs", shorten(found, 20)),
            None => format!("the text ends where {wanted} belongs"),
        }
    }
}

/// What follows a backslash. Before punctuation it is JSON's escape, or Markdown's.
fn escaped(letters: &mut std::str::Chars) -> Vec<char> {
    let code = letters.as_str().strip_prefix('u').and_then(|rest| rest.get(..4));
    if let Some(letter) = code.and_then(|it| char::from_u32(u32::from_str_radix(it, 16).ok()?)) {
        letters.nth(4);
        return vec![letter];
    }
    match letters.next() {
        Some('n') => vec!['\n'],
        Some('t') => vec!['\t'],
        Some('r') => vec!['\r'],
        Some(mark) if mark.is_ascii_punctuation() => vec![mark],
        other => ['\\'].into_iter().chain(other).collect(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn any_value() -> impl Strategy<Value = Value> {
        let leaf = prop_oneof![
            Just(Value::Null),
            any::<bool>().prop_map(Value::Bool),
            any::<i64>().prop_map(Value::Int),
            (-1e20..1e20).prop_map(Value::Double),
            "[a-z*`'\"\\\\<>\\[\\], é\n]{0,8}".prop_map(|text| Value::Text(text.into())),
        ];
        leaf.prop_recursive(3, 20, 4, |item| {
            prop::collection::vec(item, 0..4).prop_map(Value::List)
        })
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn a_value_reads_back_on_one_line_or_many(value in any_value()) {
            for text in [value.to_string(), serde_json::to_string_pretty(&value).unwrap().replace("e+", "e")] {
                let mut reader = Reader { rest: &text };
                let read = reader.value();
                prop_assert_eq!((read, reader.rest), (Ok(value.clone()), ""));
            }
        }
    }
}
