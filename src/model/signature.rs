//! The function that a problem asks for, in terms that no one language owns.

use std::fmt;

use serde::Deserialize;

use super::text::parsed;

const MAX_TYPE_DEPTH: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Int,
    Long,
    Double,
    Bool,
    Char,
    String,
    Array(Box<Type>),
    List(Box<Type>),
}

impl Type {
    pub fn element(&self) -> Option<&Type> {
        match self {
            Self::Array(element) | Self::List(element) => Some(element),
            _ => None,
        }
    }

    /// The type that is left when every level of list is taken off.
    pub fn leaf(&self) -> &Type {
        self.element().map_or(self, Type::leaf)
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let compact: String = text.split_whitespace().collect();
        Self::parse_within(&compact, MAX_TYPE_DEPTH).ok_or_else(|| {
            format!(
                "`{text}` is not a type; use int, long, double, bool, char, string, T[] or \
                 list<T>, nested at most {MAX_TYPE_DEPTH} deep"
            )
        })
    }

    fn parse_within(text: &str, depth: usize) -> Option<Self> {
        let nested = |inner| Self::parse_within(inner, depth.checked_sub(1)?).map(Box::new);
        if let Some(inner) = text.strip_suffix("[]") {
            return nested(inner).map(Self::Array);
        }
        if let Some(inner) = text.strip_prefix("list<").and_then(|rest| rest.strip_suffix('>')) {
            return nested(inner).map(Self::List);
        }
        [Self::Int, Self::Long, Self::Double, Self::Bool, Self::Char, Self::String]
            .into_iter()
            .find(|scalar| scalar.to_string() == text)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int => f.write_str("int"),
            Self::Long => f.write_str("long"),
            Self::Double => f.write_str("double"),
            Self::Bool => f.write_str("bool"),
            Self::Char => f.write_str("char"),
            Self::String => f.write_str("string"),
            Self::Array(element) => write!(f, "{element}[]"),
            Self::List(element) => write!(f, "list<{element}>"),
        }
    }
}

/// Which orderings of an answer are free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    #[default]
    #[serde(rename = "none")]
    Fixed,
    Outer,
    All,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a parameter such as {name: n, type: int}")]
pub struct Param {
    #[serde(deserialize_with = "identifier")]
    pub name: String,
    #[serde(rename = "type", deserialize_with = "param_type")]
    pub ty: Type,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "WrittenSignature")]
pub struct Signature {
    pub name: String,
    pub params: Vec<Param>,
    /// The type of the answer, whether it is returned or left in an argument.
    pub answer: Type,
    /// The position of the argument that holds the answer, for `returns: void`.
    pub answer_in: Option<usize>,
}

impl Signature {
    pub fn new<'a>(
        name: &str,
        params: impl IntoIterator<Item = (&'a str, Type)>,
        returns: Type,
    ) -> Self {
        let params =
            params.into_iter().map(|(name, ty)| Param { name: name.to_owned(), ty }).collect();
        Self { name: name.to_owned(), params, answer: returns, answer_in: None }
    }

    pub fn returns(&self) -> Option<&Type> {
        self.answer_in.is_none().then_some(&self.answer)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a signature with name, params and returns")]
struct WrittenSignature {
    #[serde(deserialize_with = "identifier")]
    name: String,
    params: Vec<Param>,
    #[serde(deserialize_with = "return_type")]
    returns: Option<Type>,
    answer: Option<String>,
}

impl TryFrom<WrittenSignature> for Signature {
    type Error = String;

    fn try_from(written: WrittenSignature) -> Result<Self, String> {
        let WrittenSignature { name, params, returns, answer } = written;
        let position = |name: &str| params.iter().position(|param| param.name == name);
        if let Some((_, twice)) =
            params.iter().enumerate().find(|(at, param)| position(&param.name) != Some(*at))
        {
            return Err(format!(
                "signature: two parameters are named `{}`; rename one",
                twice.name
            ));
        }
        let (answer, answer_in) = match (returns, answer) {
            (Some(returned), None) => (returned, None),
            (None, Some(holder)) => {
                let at = position(&holder).filter(|&at| params[at].ty.element().is_some());
                let at = at.ok_or(format!(
                    "signature: `answer: {holder}` must name a parameter that is a list or array"
                ))?;
                (params[at].ty.clone(), Some(at))
            }
            _ => return Err("signature: `returns: void` and `answer: PARAM` go together".into()),
        };
        Ok(Self { name, params, answer, answer_in })
    }
}

/// Names are pasted into generated code, so they must be plain in every language.
fn identifier<'de, D: serde::Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    parsed(input, "a name", |name| {
        let plain = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        plain.then(|| name.to_owned()).ok_or_else(|| {
            format!("`{name}` is not a name; start with a letter, then use letters, digits and _")
        })
    })
}

fn param_type<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Type, D::Error> {
    parsed(input, "a type such as int", Type::parse)
}

fn return_type<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Option<Type>, D::Error> {
    parsed(input, "a type such as int, or void", |text| match text {
        "void" => Ok(None),
        _ => Type::parse(text).map(Some),
    })
}

/// `solveNQueens` becomes `solve_n_queens`, as LeetCode spells it for Rust.
pub fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let mut snake = String::new();
    for (at, letter) in letters.iter().enumerate() {
        if letter.is_ascii_uppercase() && at > 0 && letters[at - 1] != '_' {
            let ends_acronym = letters.get(at + 1).is_some_and(char::is_ascii_lowercase);
            if !letters[at - 1].is_ascii_uppercase() || ends_acronym {
                snake.push('_');
            }
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::seeded;

    #[test]
    fn rust_names_follow_leetcode() {
        assert_eq!(snake_case("solveNQueens"), "solve_n_queens");
        assert_eq!(snake_case("combinationSum2"), "combination_sum2");
        assert_eq!(snake_case("validIPAddress"), "valid_ip_address");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn types_read_back_as_written(arrays in prop::collection::vec(any::<bool>(), 0..12)) {
            let ty = arrays.iter().fold(Type::Char, |inner, &array| {
                if array { Type::Array(inner.into()) } else { Type::List(inner.into()) }
            });
            let expected = (arrays.len() <= MAX_TYPE_DEPTH).then_some(ty.clone());
            prop_assert_eq!(Type::parse(&ty.to_string()).ok(), expected);
        }

        #[test]
        fn only_types_are_read(text in "(list<|>|\\[|\\]|int|é){0,8}") {
            if let Ok(ty) = Type::parse(&text) {
                prop_assert_eq!(ty.to_string(), text);
            }
        }
    }
}
