//! The type of a value, as far as a declaration or a first value shows it. An edit that mixes
//! types takes the place of one that could pass.

use std::collections::HashMap;

use crate::syntax::names::{Holds, Names, Variable, binds, is_arithmetic, is_link};
use crate::syntax::part::Part;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Number,
    Truth,
    Text,
    Node,
    Array,
    List,
    Set,
    Map,
}

const NAMES: [(&str, Type); 6] = [
    (
        "int long short double float size_t unsigned Integer Long Double number int32 int64 uint32 \
         float64 i32 i64 u32 u64 usize isize f64",
        Type::Number,
    ),
    ("bool boolean Boolean", Type::Truth),
    ("str string String", Type::Text),
    (
        "list List ArrayList LinkedList vector Vec vec VecDeque deque Deque ArrayDeque queue Queue \
         stack Stack priority_queue PriorityQueue BinaryHeap Array",
        Type::List,
    ),
    ("set Set HashSet TreeSet BTreeSet unordered_set multiset", Type::Set),
    ("dict Dict defaultdict Counter map Map HashMap TreeMap BTreeMap unordered_map", Type::Map),
];
const WRAPPERS: [&str; 8] = ["", "std", "const", "Option", "Optional", "Box", "Rc", "RefCell"];

impl Type {
    pub fn holds(self) -> Holds {
        match self {
            Self::Number => Holds::Number,
            Self::Truth => Holds::Unknown,
            Self::Node => Holds::Node,
            Self::Text | Self::Array | Self::List | Self::Set | Self::Map => Holds::Collection,
        }
    }

    /// The likeliest, where only the use of a value is known.
    pub fn holding(holds: Holds) -> Option<Self> {
        match holds {
            Holds::Number => Some(Self::Number),
            Holds::Collection => Some(Self::List),
            Holds::Node => Some(Self::Node),
            Holds::Unknown | Holds::Function => None,
        }
    }

    pub fn is_sequence(self) -> bool {
        matches!(self, Self::Array | Self::List)
    }

    /// That which the declaration `text` names.
    pub fn named(text: &str) -> Option<Self> {
        levels(text).first().copied()
    }
}

/// For each variable, by the row that binds it: its type, that of its items, and so on.
pub struct Types(HashMap<usize, Vec<Type>>);

impl Types {
    pub fn of(root: Part, names: &Names) -> Self {
        let mut types = Self(HashMap::new());
        for binding in root.descendants().filter(|it| binds(*it)) {
            let given = || first_value(binding).map(|it| types.levels(names, it));
            let found = declared(binding).or_else(given).unwrap_or_default();
            types.0.insert(binding.at, found);
        }
        types
    }

    pub fn of_variable(&self, variable: &Variable) -> Option<Type> {
        self.0.get(&variable.binding.at)?.first().copied()
    }

    pub fn of_part(&self, names: &Names, part: Part) -> Option<Type> {
        self.levels(names, part).first().copied()
    }

    fn levels(&self, names: &Names, part: Part) -> Vec<Type> {
        let part = part.bare();
        if let Some(variable) = names.variable(part) {
            return self.0.get(&variable.binding.at).cloned().unwrap_or_default();
        }
        if let Some((all, index)) = part.indexing() {
            let outer = self.levels(names, all).into_iter();
            return outer.skip(usize::from(!index.is("slice range_expression"))).collect();
        }
        if let Some([left, sign, right]) = part.binary() {
            return match sign.text() {
                "+" | "*" => match self.levels(names, left) {
                    own if own.is_empty() => self.levels(names, right),
                    own => own,
                },
                "and" | "or" | "&&" | "||" | "??" => self.levels(names, right),
                _ if is_arithmetic(part) => vec![Type::Number],
                _ => vec![Type::Truth],
            };
        }
        let (call, text) = (part.call(), part.text());
        let last_name = call.as_ref().map(|it| it.name).or(part.member().map(|(_, it)| it));
        let is_made = call.as_ref().is_some_and(|it| it.receiver.is_none())
            || part.is("new_expression composite_literal macro_invocation list list_comprehension")
            || part.is("array array_expression object_creation_expression");
        vec![match last_name.map(Part::text) {
            Some("len" | "size" | "length" | "val" | "Val" | "abs" | "sum") => Type::Number,
            Some(
                "empty" | "isEmpty" | "is_empty" | "contains" | "containsKey" | "has" | "equals",
            ) if call.is_some() => Type::Truth,
            Some("substring" | "substr" | "join") => Type::Text,
            Some(name) if call.is_none() && is_link(name) => Type::Node,
            _ if part.is_number() || text.parse::<i64>().is_ok() => Type::Number,
            _ if is_truth(part) => Type::Truth,
            _ if part.is("string string_literal interpreted_string_literal") => Type::Text,
            _ if part.is("dictionary dictionary_comprehension") => Type::Map,
            _ if is_made => {
                return levels(text.trim_start_matches("new ").trim_start_matches("make("));
            }
            _ => return Vec::new(),
        }]
    }
}

pub fn is_truth(part: Part) -> bool {
    [true, false].into_iter().any(|it| part.spelling().truth(it) == part.text())
}

/// What a variable is given where it is bound.
pub fn first_value(binding: Part) -> Option<Part> {
    let parent = binding.parent();
    let is_one_of_several = parent.is("expression_list pattern_list");
    let is_wrapped = is_one_of_several || parent.is("pointer_declarator reference_declarator");
    let whole = if is_wrapped { parent.parent() } else { parent };
    if whole.is_loop() || whole.is("range_clause for_in_clause") {
        return None;
    }
    let value = ["value", "right", "default_value"].into_iter().find_map(|it| whole.field(it))?;
    if !is_one_of_several {
        return Some(value.bare());
    }
    let (targets, values) = (parent.items(), value.items());
    let at = targets.iter().position(|it| *it == binding)?;
    (value.is("expression_list") && values.len() == targets.len()).then(|| values[at])
}

fn declared(binding: Part) -> Option<Vec<Type>> {
    let is_declaration = |it: &Part| !it.is_function() && !it.is_block();
    let around = binding.ancestors().take(3).take_while(is_declaration);
    let mut found = levels(around.filter_map(|it| it.field("type")).next()?.text());
    let parent = binding.parent();
    if parent.is("array_declarator") || parent.field("dimensions").is_some() {
        return Some(vec![Type::Array]);
    }
    let is_a_part =
        parent.kind().ends_with("pattern") || parent.is("structured_binding_declarator");
    if is_a_part || parent.is("pointer_declarator") && found != [Type::Node] {
        found.clear();
    }
    (!found.is_empty()).then_some(found)
}

fn levels(text: &str) -> Vec<Type> {
    let mut rest = text.trim_start_matches([':', ' ', '&', '*']).trim_start_matches("mut ");
    let mut levels = Vec::new();
    while let Some(inner) =
        rest.strip_suffix("[]").or(rest.strip_prefix("[]")).or(rest.strip_prefix('['))
    {
        levels.push(Type::Array);
        rest = inner;
    }
    let words = rest.split(|it: char| !it.is_alphanumeric() && it != '_');
    for word in words.filter(|it| !WRAPPERS.contains(it)) {
        let listed = NAMES.iter().find(|(names, _)| names.split(' ').any(|it| it == word));
        let found = listed.map(|(_, it)| *it).or(word.ends_with("Node").then_some(Type::Node));
        levels.extend(found);
        if found != Some(Type::List) {
            break;
        }
    }
    levels
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Type::*;
    use super::*;

    #[test]
    fn each_way_to_write_a_type_is_read() {
        for (text, wanted) in [
            ("int[][]", &[Array, Array, Number][..]),
            (": boolean[]", &[Array, Truth]),
            ("[]*ListNode", &[Array, Node]),
            ("&mut Vec<Vec<i32>>", &[List, List, Number]),
            ("Option<Rc<RefCell<TreeNode>>>", &[Node]),
            ("std::unordered_map<int, string>", &[Map]),
            ("List[str]", &[List, Text]),
            ("pair<int, int>", &[]),
        ] {
            assert_eq!(levels(text), wanted, "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn only_a_sequence_has_a_level_below_it(text in "(int|Vec|Map|Node|é|[\\[\\]<>&, ]){0,9}") {
            prop_assert!(levels(&text).iter().rev().skip(1).all(|it| it.is_sequence()));
        }
    }
}
