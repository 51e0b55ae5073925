//! The signature of a problem that is a class, as a manifest writes it.

use anyhow::{Result, anyhow};

use super::examples::Example;
use super::function::{Interface, plain_name};
use crate::model::text::{letters_of, one_line, with_commas};
use crate::model::{NodeKind, Type, Value};
use crate::syntax::{Declaration, Function};

const CODECS: [[&str; 2]; 2] = [["serialize", "deserialize"], ["encode", "decode"]];
const CONSTRUCTORS: [&str; 3] = ["__init__", "constructor", "new"];

/// One call of an example.
struct Call<'a> {
    name: &'a str,
    arguments: &'a [Value],
    result: Option<&'a Value>,
}

fn calls(example: &Example) -> Vec<Call<'_>> {
    let [names, lists] = &example.arguments[..] else { return Vec::new() };
    let results = example.answer().map_or(&[][..], Value::items);
    let pairs = names.value.items().iter().zip(lists.value.items()).enumerate();
    pairs
        .map_while(|(at, (name, list))| {
            Some(Call {
                name: name.as_text()?,
                arguments: list.as_list()?,
                result: results.get(at),
            })
        })
        .collect()
}

impl Interface<'_> {
    /// The lines under `signature:`, if the examples are lists of calls.
    pub(super) fn class(&self, examples: &[Example]) -> Result<Option<String>> {
        let all = Vec::from_iter(examples.iter().flat_map(calls));
        let is_class = |name: &str| {
            let is_made = self.source.constructors().any(|it| it.name == name);
            let is_unnamed = examples[0].arguments[0].name.is_none();
            is_made || is_unnamed && name.starts_with(char::is_uppercase)
        };
        let Some(class) = all.first().map(|call| call.name).filter(|name| is_class(name)) else {
            return self.codec(examples);
        };
        let called = |name: &str| Vec::from_iter(all.iter().filter(|call| call.name == name));
        let constructor = self.constructor(class, all[0].arguments.len());
        let mut lines = format!("  class: {}\n", Value::Text(class.into()));
        lines +=
            &format!("  params: [{}]\n  methods:\n", self.params(&constructor, &called(class))?);
        let mut seen = std::collections::HashSet::from([class]);
        for name in all.iter().map(|call| call.name).filter(|name| seen.insert(name)) {
            let method = self.method(class, name).ok_or_else(|| {
                let (class, name) = (one_line(class), one_line(name));
                anyhow!("{}: the examples call `{name}` of a class `{class}`; define it", self.file)
            })?;
            let (declaration, calls) = (self.source.declaration(method), called(name));
            let results = Vec::from_iter(calls.iter().filter_map(|call| call.result));
            let returns = match self.result(&declaration)? {
                Some(Type::Any) if results.iter().all(|it| **it == Value::Null) => None,
                Some(Type::Any) if self.gives_a_tree(name, &results) => {
                    Some(Type::Node(NodeKind::Tree))
                }
                declared => declared.map(|ty| self.code().complete(&ty, &results)),
            };
            lines += &format!(
                "    - name: {}\n      params: [{}]\n      returns: \"{}\"\n",
                Value::Text(name.into()),
                self.params(&declaration, &calls)?,
                returns.map_or("void".into(), |ty| ty.to_string())
            );
        }
        Ok(Some(lines))
    }

    /// For a method without types.
    fn gives_a_tree(&self, method: &str, results: &[&Value]) -> bool {
        results.iter().all(|it| it.as_list().is_some())
            && self.code().undeclared_node(&[method], &[]) == Some(Type::Node(NodeKind::Tree))
    }

    /// Rust and Go spell a method in their own ways.
    fn method(&self, class: &str, name: &str) -> Option<&Function> {
        let own = self.functions.iter().filter(|it| it.class.as_deref() == Some(class));
        let alike = own.filter(|it| letters_of(&it.name) == letters_of(name));
        alike.min_by_key(|it| it.name != name)
    }

    fn constructor(&self, class: &str, arguments: usize) -> Declaration {
        let is_constructor = |it: &&Function| {
            it.name == class
                || CONSTRUCTORS.contains(&&*it.name)
                    && it.class.as_deref().is_none_or(|it| it == class)
        };
        let declared =
            self.functions.iter().filter(is_constructor).map(|it| self.source.declaration(it));
        let all = declared.chain(self.source.java_constructors(class));
        all.min_by_key(|it| it.params.len() != arguments).unwrap_or_default()
    }

    fn params(&self, declaration: &Declaration, calls: &[&Call]) -> Result<String> {
        let param = |at: usize| {
            let values = Vec::from_iter(calls.iter().filter_map(|call| call.arguments.get(at)));
            let own = declaration.params.get(at);
            let name = plain_name(own.map(|it| self.common_name(&it.name)), at);
            let ty = match own.and_then(|it| it.ty.as_deref()) {
                None => self.code().undeclared_node(&[&name], &values),
                written => self.declared(written, declaration.line)?,
            };
            let ty = self.code().complete(&ty.unwrap_or(Type::Any), &values);
            Ok(format!("{{name: {name}, type: \"{ty}\"}}"))
        };
        let params: Result<Vec<_>> = (0..calls[0].arguments.len()).map(param).collect();
        params.map(with_commas)
    }

    /// A pair of methods, one of which undoes the other.
    fn codec(&self, examples: &[Example]) -> Result<Option<String>> {
        let named = |name: &str| self.functions.iter().find(|it| it.name == name);
        let pair =
            CODECS.iter().find_map(|names| Some((names, named(names[0])?, named(names[1])?)));
        let gives_itself =
            |it: &Example| matches!(&it.arguments[..], [only] if it.answer() == Some(&only.value));
        let Some(([encode, decode], first, _)) = pair.filter(|_| examples.iter().all(gives_itself))
        else {
            return Ok(None);
        };
        let calls = Vec::from_iter(examples.iter().map(|example| Call {
            name: encode,
            arguments: std::slice::from_ref(&example.arguments[0].value),
            result: None,
        }));
        let param = self.params(&self.source.declaration(first), &Vec::from_iter(&calls))?;
        let ty = param.split('"').nth(1).unwrap_or_default();
        Ok(Some(format!(
            "  class: {}\n  round_trip: true\n  methods:\n    \
             - {{name: {encode}, params: [{param}], returns: string}}\n    \
             - {{name: {decode}, params: [{{name: data, type: string}}], returns: \"{ty}\"}}\n",
            first.class.as_deref().unwrap_or("Codec")
        )))
    }
}
