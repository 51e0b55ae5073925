//! Expressions that can be worked out from variables alone, without running anything.

use crate::syntax::part::Part;

/// Methods that give one item, by its index or its key.
const GETTERS: &str = "charAt charCodeAt codePointAt at get getOrDefault nth";
/// Methods that give another view of the same items, or the same number.
const VIEWS: &str = "as_bytes bytes chars iter into_iter unwrap clone copied toCharArray items";
const CHARACTERS: &str = "character_literal char_literal rune_literal";

#[derive(Clone, Debug)]
pub enum Term {
    Number(i64),
    Place(Place),
    Length(Place),
    /// That of a character.
    Code(Box<Term>),
    Tuple(Vec<Term>),
    Operation(Box<[Term; 2]>, &'static str),
    Unknown,
}

/// A variable, or something inside it.
#[derive(Clone, Debug)]
pub struct Place {
    pub name: String,
    pub indices: Vec<Term>,
    /// A negative index counts from the end.
    pub counts_back: bool,
}

/// A place as it stands in the text.
pub(super) struct Access<'a> {
    pub whole: Part<'a>,
    /// What names the variable.
    pub root: Part<'a>,
    pub name: String,
    pub indices: Vec<Part<'a>>,
}

pub(super) fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

/// Without brackets, casts, references and views.
pub(super) fn peeled(part: Part) -> Part {
    let part = part.bare();
    let inner = if part.is("cast_expression type_cast_expression reference_expression") {
        part.field("value")
    } else if part.is("non_null_expression as_expression") {
        part.items().first().copied()
    } else if part.is("pointer_expression unary_expression") && part.text().starts_with(['*', '&'])
    {
        part.items().last().copied()
    } else {
        part.call().and_then(|call| match (call.receiver, &call.arguments[..]) {
            (Some(receiver), []) if is_among(call.name.text(), VIEWS) => Some(receiver),
            (None, [only]) if call.name.text() == "int" => Some(*only),
            _ => None,
        })
    };
    inner.map_or(part, peeled)
}

/// `nums`, or `self.nums`.
pub(super) fn name_of(part: Part) -> Option<String> {
    let part = peeled(part);
    match part.member() {
        Some((object, field)) if object.is("identifier this self") => {
            Some(format!("{}.{}", object.text(), field.text()))
        }
        _ => part.is_name().then(|| part.text().to_owned()),
    }
}

/// The collection and the index, whether by brackets or by a method. A slice is not an index.
pub(super) fn indexed(part: Part) -> Option<(Part, Part)> {
    let by_method = || {
        let call = part.call().filter(|call| is_among(call.name.text(), GETTERS))?;
        Some((call.receiver?, *call.arguments.first()?))
    };
    part.indexing().or_else(by_method).filter(|(_, index)| !index.is("slice range_expression"))
}

/// What is measured by `len(x)`, `x.size()` or `x.length`.
pub(super) fn measured(part: Part) -> Option<Part> {
    let Some(call) = part.call() else {
        return part.member().filter(|(_, name)| name.text() == "length").map(|(it, _)| it);
    };
    let subject = call.receiver.or(call.arguments.first().copied());
    subject.filter(|_| is_among(call.name.text(), "len size length"))
}

impl<'a> Access<'a> {
    pub fn of(whole: Part<'a>) -> Option<Self> {
        let (mut root, mut indices) = (peeled(whole), Vec::new());
        while let Some((collection, index)) = indexed(root) {
            indices.insert(0, index);
            root = peeled(collection);
        }
        Some(Self { whole, root, name: name_of(root)?, indices })
    }

    pub fn place(&self) -> Place {
        let indices = self.indices.iter().map(|it| Term::of(*it)).collect();
        let is_at = self.whole.call().is_some_and(|call| call.name.text() == "at");
        Place { name: self.name.clone(), indices, counts_back: is_at || self.whole.is("subscript") }
    }
}

impl Term {
    pub(super) fn of(part: Part) -> Self {
        Self::read(peeled(part)).unwrap_or(Self::Unknown)
    }

    fn read(part: Part) -> Option<Self> {
        let text = part.text();
        if part.is_number() || part.is("unary_operator unary_expression") {
            // With a zero in front it is octal.
            return text
                .parse()
                .ok()
                .filter(|it| *it == 0 || !text.starts_with('0'))
                .map(Self::Number);
        }
        if part.is(CHARACTERS) {
            return code_of(text).map(Self::Number);
        }
        if part.is("tuple tuple_expression") {
            return Some(Self::Tuple(part.items().into_iter().map(Self::of).collect()));
        }
        if let Some([left, operator, right]) = part.binary() {
            let known = ["+", "-", "*", "/", "//", "%", ">>"];
            let operator = known.into_iter().find(|it| *it == operator.text())?;
            let mut sides = [Self::of(left), Self::of(right)];
            if peeled(right).is(CHARACTERS) {
                sides[0] = Self::Code(Box::new(sides[0].clone()));
            }
            return Some(Self::Operation(Box::new(sides), operator));
        }
        if let Some(subject) = measured(part) {
            return Some(Self::Length(Access::of(subject)?.place()));
        }
        let place = || Some(Self::Place(Access::of(part)?.place()));
        let Some(call) = part.call() else { return place() };
        match (call.name.text(), &call.arguments[..]) {
            ("ord", [letter]) if letter.is_string() => code_of(letter.text()).map(Self::Number),
            ("ord", [letter]) => Some(Self::Code(Box::new(Self::of(*letter)))),
            ("charCodeAt" | "codePointAt", _) => Some(Self::Code(Box::new(place()?))),
            _ => place(),
        }
    }

    /// Adds the names of the variables that it depends on.
    fn mentions<'a>(&'a self, names: &mut Vec<&'a str>) {
        let inner = match self {
            Self::Place(place) | Self::Length(place) => {
                names.push(&place.name);
                &place.indices[..]
            }
            Self::Code(term) => std::slice::from_ref(&**term),
            Self::Tuple(terms) => terms,
            Self::Operation(sides, _) => &sides[..],
            Self::Number(_) | Self::Unknown => &[],
        };
        inner.iter().for_each(|term| term.mentions(names));
    }
}

impl Place {
    /// The variables that its indices depend on.
    pub fn depends_on(&self) -> Vec<&str> {
        let mut names = Vec::new();
        self.indices.iter().for_each(|term| term.mentions(&mut names));
        names
    }
}

/// Of `'a'`, `"a"` or `b'a'`.
fn code_of(literal: &str) -> Option<i64> {
    match literal.trim_start_matches('b').as_bytes() {
        [b'\'' | b'"', letter, _] => Some(i64::from(*letter)),
        _ => None,
    }
}
