//! Fits a problem's call plan to the form that one file has chosen, among those that are allowed.

use super::definitions::{definition, is_called, standing};
use super::{backend, intervals};
use crate::model::Contract;
use crate::model::plan::{self, Class, Plan, SOLUTION_CLASS};
use crate::syntax::{Function, Source};

/// `contract`, with the names and the types by which `source` is to be called.
pub fn fitted(source: &Source, contract: &Contract) -> Contract {
    let mut contract = contract.clone();
    let (aliases, plan) = (&mut contract.signature.aliases, &mut contract.signature.plan);
    let has_one_form = match plan {
        Plan::Function { intervals, .. } => intervals.is_none(),
        Plan::Class(class) => !class.is_codec,
    };
    let own_types = backend(source.language).habits().own_types;
    if has_one_form && aliases.is_empty() && own_types.is_none() {
        return contract;
    }
    let defined = source.functions();
    match plan {
        Plan::Function { function, intervals, .. } => {
            function.name = function_name(source, &defined, function, aliases);
            let own = definition(source, &defined, function);
            if let Some((intervals, own)) = intervals.as_mut().zip(own) {
                intervals.form = intervals::form(source, &defined, own, intervals.at);
            }
        }
        Plan::Class(class) => {
            let name = class_name(source, &defined, class, aliases);
            // The cases still call it by the problem's own name.
            aliases.push(std::mem::replace(&mut class.constructor.name, name));
        }
    }
    if let Some(take_own_types) = own_types {
        take_own_types(source, &defined, plan);
    }
    contract
}

/// Where a file has two of the names, one is a helper of the other.
fn function_name(
    source: &Source,
    defined: &[Function],
    wanted: &plan::Function,
    aliases: &[String],
) -> String {
    let found = aliases.iter().chain([&wanted.name]).filter_map(|name| {
        let renamed = plan::Function { name: name.clone(), ..wanted.clone() };
        Some((name, definition(source, defined, &renamed)?))
    });
    let found = Vec::from_iter(found);
    let is_helper = |own: &Function| {
        found.iter().any(|(_, other)| other.name != own.name && other.calls.contains(&own.name))
    };
    let best = found.iter().max_by_key(|(_, own)| (standing(own, wanted), !is_helper(own)));
    best.map_or(&wanted.name, |(name, _)| name).clone()
}

/// The class that has the most of the methods. neetcode.io has a codec's two in `Solution`.
fn class_name(source: &Source, defined: &[Function], class: &Class, aliases: &[String]) -> String {
    let methods_of = |name: &str| {
        let members = || defined.iter().filter(|own| own.class.as_deref() == Some(name));
        let is_there = |it: &&plan::Function| members().any(|own| is_called(source, own, &it.name));
        class.methods.iter().filter(is_there).count()
    };
    let holder = Some(SOLUTION_CLASS).filter(|name| class.is_codec && methods_of(name) > 0);
    let names = holder.into_iter().chain(aliases.iter().map(String::as_str));
    let own = class.constructor.name.as_str();
    let best = names.chain([own]).max_by_key(|name| (methods_of(name), source.declares_type(name)));
    best.unwrap_or(own).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;
    use crate::problem::Problem;

    fn fitted_plan(manifest: &str, language: Language, text: &str) -> Plan {
        let problem = Problem::parse("t", "t.yaml", &format!("schema: 1\ntitle: T\n{manifest}"));
        fitted(&Source::parse(language, text.into()), &problem.unwrap().contract()).signature.plan
    }

    #[test]
    fn the_name_that_is_no_helper_is_called() {
        let manifest = "aliases: {names: [otherName]}\n\
                        signature: {name: ownName, params: [{name: n, type: int}], returns: int}";
        let table = [
            (Language::Rust, "impl Solution { fn other_name(n: i32) {} }", "otherName"),
            (Language::Go, "func OtherName(n int) int {}", "otherName"),
            (Language::Python, "def ownName(n): otherName(n)\ndef otherName(n): 0", "ownName"),
            (Language::Python, "def ownName(n): 0\ndef otherName(n): ownName(n)", "otherName"),
            (Language::Python, "def otherName(n):\n  def ownName(n): 0", "otherName"),
            (Language::JavaScript, "function otherName(n) {} function ownName(n) {}", "ownName"),
            (
                Language::Cpp,
                "int ownName(int n) {} struct Solution { int otherName(int n) {} };",
                "otherName",
            ),
            (Language::JavaScript, "export default (n) => n", "ownName"),
        ];
        for (language, text, name) in table {
            assert_eq!(fitted_plan(manifest, language, text).entry_point().name, name, "{text}");
        }
    }

    #[test]
    fn the_class_that_has_the_methods_is_made() {
        let manifest = "aliases: {names: [Other]}\n\
                        signature: {class: Own, methods: [{name: put, returns: int}]}";
        let table = [
            (Language::Java, "class Own {} class Other { int put() {} }", "Other"),
            (Language::Java, "class Own { int put() {} } class Other {}", "Own"),
            (Language::JavaScript, "function Other() {} Other.prototype.put = () => 1", "Other"),
            (Language::Python, "class Other(Base): pass", "Other"),
            (Language::Python, "class Solution:\n  def put(self): 0", "Own"),
        ];
        for (language, text, name) in table {
            assert_eq!(fitted_plan(manifest, language, text).class_name(), name, "{text}");
        }
    }
}
