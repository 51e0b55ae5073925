//! The types of arguments and answers, in terms that no one language owns.

use std::fmt;

use serde::Deserialize;

use super::NodeKind;
use super::text::with_commas;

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
    /// A link to a node, or to nothing.
    Node(NodeKind),
    /// An argument or a result in a list of calls, whose type depends on the method.
    Any,
}

impl Type {
    pub fn array_of(element: Type) -> Self {
        Self::Array(element.into())
    }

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

    /// How many levels of list stand around the leaf.
    pub fn levels(&self) -> usize {
        self.element().map_or(0, |element| 1 + element.levels())
    }

    /// The kind of node that it is, or that its lists hold.
    pub fn node(&self) -> Option<NodeKind> {
        match self.leaf() {
            Self::Node(kind) => Some(*kind),
            _ => None,
        }
    }

    /// The type in which an answer of this type is written down.
    pub fn as_answer(&self) -> Self {
        match self {
            // Numbers, and a mark at the end of each level.
            Self::Node(NodeKind::Next) => Self::array_of(Self::Any),
            Self::Node(NodeKind::Ring) => Self::array_of(Self::Int),
            other => other.clone(),
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let compact: String = text.split_whitespace().collect();
        Self::parse_within(&compact, MAX_TYPE_DEPTH).ok_or_else(|| {
            format!(
                "`{text}` is not a type; use int, long, double, bool, char, string, {}, \
                 T[] or list<T>, nested at most {MAX_TYPE_DEPTH} deep",
                with_commas(NodeKind::ALL.map(NodeKind::id))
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
            .chain(NodeKind::ALL.map(Self::Node))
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
            Self::Node(kind) => f.write_str(kind.id()),
            Self::Any => f.write_str("any"),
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
    /// Every level but the outermost.
    Inner,
    All,
}

impl Order {
    pub fn frees_outer(self) -> bool {
        matches!(self, Self::Outer | Self::All)
    }

    pub fn frees_inner(self) -> bool {
        matches!(self, Self::Inner | Self::All)
    }

    /// What holds for each item of the list.
    pub fn of_items(self) -> Self {
        if self.frees_inner() { Self::All } else { Self::Fixed }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::seeded;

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
        fn only_types_are_read(text in "(list<|>|\\[|\\]|int|TreeNode|any|é){0,8}") {
            if let Ok(ty) = Type::parse(&text) {
                prop_assert_eq!(ty.to_string(), text);
            }
        }
    }
}
