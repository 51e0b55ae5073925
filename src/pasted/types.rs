//! A declared type in any language, completed from the examples' values.

use regex_lite::Captures;

use super::node_class::{Fields, kind_of_node};
use crate::model::nodes::Nodes;
use crate::model::{Language, NodeKind, Type, Value};

const MAX_LENGTH: usize = 200;
/// One inside another.
const MAX_ALIASES: usize = 4;
const LISTS: &str = "Vec vector Array ReadonlyArray list Sequence MutableSequence Iterable";
/// What stands around a type, and changes nothing in how its values are written.
const WRAPPERS: &str = "Optional Option Box Rc RefCell";
const NOISE: &str = "const mut final struct readonly null undefined None";

#[derive(Debug, PartialEq)]
pub enum Declared {
    /// `Type::Any` stands for what the examples must tell.
    Type(Type),
    Nothing,
}

/// A file's code, which tells what its bare names mean.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub language: Language,
    pub text: &'a str,
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

impl Code<'_> {
    /// Its declarations may be missing, and its integers have no width.
    pub fn is_dynamic(self) -> bool {
        self.language.is_dynamic()
    }

    /// `None` if kata cannot make values of that type.
    pub fn read(self, written: &str) -> Option<Declared> {
        let written = written.trim_start_matches(':').trim();
        if matches!(written.trim_matches(['\'', '"']), "void" | "None" | "()" | "undefined") {
            return Some(Declared::Nothing);
        }
        let mut written = written.to_owned();
        for _ in 0..MAX_ALIASES {
            if written.len() > MAX_LENGTH {
                break;
            }
            if let Some(ty) = self.plain(&written) {
                return Some(Declared::Type(ty));
            }
            let expand = |word: &Captures| self.alias(&word[0]).unwrap_or(word[0].to_owned());
            written = super::pattern(r"\w+").replace_all(&written, expand).into_owned();
        }
        None
    }

    /// What `name` stands for, by `type`, `using`, `typedef`, `#define` or Python's assignment.
    fn alias(self, name: &str) -> Option<String> {
        let forms = format!(
            r"(?m)^\s*(?:(?:pub |export )?(?:type|using) {name} *=([^;\n]+)|typedef ([^;\n]+)\b{name};|#define {name} (.+))|^{name} *=(.+)"
        );
        let found = super::pattern(&forms).captures(self.text)?;
        found.iter().skip(1).flatten().next().map(|it| it.as_str().to_owned())
    }

    fn plain(self, written: &str) -> Option<Type> {
        let written = super::pattern(r"\w+(::|\.)").replace_all(written, "");
        let spaced = written.replace(['[', '<'], " [ ").replace([']', '>'], " ] ");
        let is_mark = |c: char| c.is_whitespace() || "&*|?!'\"().".contains(c);
        let words = spaced.split(is_mark).filter(|it| !it.is_empty() && !is_among(NOISE, it));
        self.nested(&Vec::from_iter(words))
    }

    fn nested(self, words: &[&str]) -> Option<Type> {
        Some(match words {
            ["[", "]", element @ ..] | [element @ .., "[", "]"] => {
                Type::array_of(self.nested(element)?)
            }
            [wrapper, "[", inner @ .., "]"] if is_among(WRAPPERS, wrapper) => self.nested(inner)?,
            ["List", "[", element @ .., "]"] if self.language.tells_lists_from_arrays() => {
                Type::List(self.nested(element)?.into())
            }
            [list, "[", element @ .., "]"] if *list == "List" || is_among(LISTS, list) => {
                Type::array_of(self.nested(element)?)
            }
            ["int" | "i32" | "Integer" | "integer" | "int32_t"] => Type::Int,
            ["long" | "Long" | "i64" | "int64" | "int64_t"]
            | ["long", "long"]
            | ["long", "long", "int"] => Type::Long,
            ["double" | "Double" | "f64" | "float64"] => Type::Double,
            ["float"] if self.is_dynamic() => Type::Double,
            ["bool" | "boolean" | "Boolean"] => Type::Bool,
            ["char" | "Character" | "character" | "byte"] => Type::Char,
            ["str" | "string" | "String"] => Type::String,
            ["ListNode"] => Type::Node(NodeKind::List),
            ["TreeNode"] => Type::Node(NodeKind::Tree),
            ["Node" | "_Node"] => Type::Node(kind_of_node(self.text)?),
            [] | ["number" | "any" | "Any" | "object" | "List" | "list" | "Array" | "unicode"]
                if self.is_dynamic() =>
            {
                Type::Any
            }
            ["Tuple" | "tuple", ..] if self.is_dynamic() => Type::Any,
            _ => return None,
        })
    }

    /// `ty` with its gaps filled in from `values`.
    pub fn complete(self, ty: &Type, values: &[&Value]) -> Type {
        let items = || Vec::from_iter(values.iter().flat_map(|value| value.items()));
        let any = |test: fn(&Value) -> bool| values.iter().copied().any(test);
        let is_wide = any(|it| it.as_int().is_some_and(|it| i32::try_from(it).is_err()));
        match ty {
            Type::Array(element) => Type::array_of(self.complete(element, &items())),
            Type::Any if any(|it| it.as_list().is_some()) => {
                Type::array_of(self.complete(ty, &items()))
            }
            Type::Any if any(|it| it.as_text().is_some()) => Type::String,
            Type::Any if any(|it| matches!(it, Value::Bool(_))) => Type::Bool,
            Type::Any if any(|it| matches!(it, Value::Double(_))) => Type::Double,
            Type::Any | Type::Int if is_wide && self.is_dynamic() => Type::Long,
            Type::Any => Type::Int,
            _ => ty.clone(),
        }
    }

    /// What an undeclared parameter is, if its `names` and the code speak of nodes.
    pub fn undeclared_node(self, names: &[&str], values: &[&Value]) -> Option<Type> {
        let is_named = |words| names.iter().any(|name| super::pattern(words).is_match(name));
        let has_gaps = values.iter().any(|value| value.items().contains(&Value::Null));
        if self.uses(&[".neighbors"]) {
            return Some(Type::Node(NodeKind::Graph));
        }
        if self.uses(&[".random"]) && is_named("head") {
            return Some(Type::Node(NodeKind::Random));
        }
        if let Some(kind) =
            self.undeclared_class(values).filter(|_| is_named("(?i)root|head|^(node|p|q)$"))
        {
            return Some(Type::Node(kind));
        }
        let is_a_target =
            is_named("^target$") && self.uses(&["target.val", "target.left", "distanceK"]);
        if self.uses(&[".left", ".right"])
            && (has_gaps || is_a_target || is_named(r"(?i)root|tree|^(p|q|t\d)$"))
        {
            return Some(Type::Node(NodeKind::Tree));
        }
        let list = Type::Node(NodeKind::List);
        let is_list = self.uses(&[".next"]) && is_named(r"(?i)head|^(l|list)\d$|^lists$");
        is_list.then(|| if is_named("^lists$") { Type::array_of(list) } else { list })
    }

    /// The kind of `Node` that `values` are, where the file speaks of no `ListNode` or `TreeNode`.
    /// Code may give those a `prev` or a `next` of its own, so such fields need a definition too.
    fn undeclared_class(self, values: &[&Value]) -> Option<NodeKind> {
        let kind = kind_of_node(self.text).filter(|_| !self.uses(&["ListNode", "TreeNode"]))?;
        let used = Fields::used(self.text);
        let is_meant = match kind {
            NodeKind::Nary => !used.has("left") && !used.has("next"),
            NodeKind::Multilevel => used.has("child") && !used.has("left"),
            NodeKind::Ring => self.speaks_of_a_ring(),
            NodeKind::Doubly => Fields::defined(self.text).is_some(),
            _ => false,
        };
        (is_meant && values.iter().all(|it| Nodes::read(kind, it).is_ok())).then_some(kind)
    }

    pub fn speaks_of_a_ring(self) -> bool {
        super::pattern(r"(?i)to_?doubly|circular doubly").is_match(self.text)
    }

    /// What an undeclared result is, if the code seems to return a node. `given` is the kind it takes.
    pub fn returned_node(self, given: Option<NodeKind>) -> Option<NodeKind> {
        let made = [NodeKind::Tree, NodeKind::List].into_iter().find(|kind| {
            super::pattern(&format!(r"(?m)^[^#/*\n]*(=|return)[^#/\n]*\b{}\(", kind.class()))
                .is_match(self.text)
        });
        let relinks = super::pattern(r"\.(next|left|right)\b[\w., \]]*=[^=]").is_match(self.text);
        let collects = super::pattern(r"\.(append|push)\(|return \[").is_match(self.text);
        made.or(given.filter(|kind| kind.is_tangled() || relinks || !collects))
    }

    fn uses(self, fields: &[&str]) -> bool {
        fields.iter().any(|field| self.text.contains(field))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::catalogue::Pack;
    use crate::language::backend;
    use crate::syntax::Source;

    /// What the website's declarations say, in every language, is what the catalogue says.
    #[test]
    fn every_declaration_of_the_catalogue_reads_back() {
        let shape = |ty: &Type| (ty.levels(), ty.node());
        for id in Pack::BuiltIn.ids() {
            let signature = Pack::BuiltIn.problem(&id).unwrap().signature;
            let crate::model::plan::Plan::Function { function, .. } = &signature.plan else {
                continue;
            };
            for language in Language::ALL.into_iter().filter(|it| signature.is_offered_in(*it)) {
                let source = Source::parse(language, backend(language).starter(&signature.plan));
                let name = backend(language).function_name(&function.name);
                let own = source.functions().into_iter().find(|it| it.name == name).unwrap();
                let (declared, code) =
                    (source.declaration(&own), Code { language, text: &source.text });
                let read = |written: &Option<String>| match code
                    .read(written.as_deref().unwrap_or("void"))
                {
                    Some(Declared::Type(ty)) => Some(ty),
                    Some(Declared::Nothing) => None,
                    None => panic!("{id}, {language:?}: {written:?}"),
                };
                let found =
                    declared.params.iter().map(|it| &it.ty).chain([&declared.returns]).map(read);
                let wanted = function.types().cloned().map(Some).chain([function.returns.clone()]);
                let (found, wanted) = (Vec::from_iter(found), Vec::from_iter(wanted));
                let shapes = |types: &[Option<Type>]| {
                    Vec::from_iter(types.iter().map(|it| it.as_ref().map(shape)))
                };
                assert_eq!(shapes(&found), shapes(&wanted), "{id}, {language:?}");
                assert!(language != Language::Java || found == wanted, "{id}");
            }
        }
    }

    #[test]
    fn aliases_are_followed() {
        let table = [
            (
                Language::Cpp,
                "typedef long long ll;\nusing row = std::vector<ll>;",
                "const vector<row>&",
            ),
            (Language::Cpp, "#define ll long long", "vector<vector<ll> >"),
            (Language::Rust, "type Row = Vec<i64>;", "&mut Vec<Row>"),
        ];
        for (language, text, written) in table {
            assert_eq!(
                Code { language, text }.read(written),
                Type::parse("long[][]").ok().map(Declared::Type)
            );
        }
        assert_eq!(Code { language: Language::Python, text: "A = List[A]" }.read("A"), None);
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn a_type_has_no_more_levels_than_brackets(written in "(List|Vec|Option|int|str|[\\[\\]<>&*, é]|::){0,10}") {
            if let Some(Declared::Type(ty)) = (Code { language: Language::Python, text: "" }).read(&written) {
                prop_assert!(ty.levels() <= written.matches(['[', '<']).count());
            }
        }
    }
}
