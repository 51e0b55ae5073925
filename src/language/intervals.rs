//! Whether a file takes its pairs as `Interval` objects, and the class that it is given for them.

use super::backend::Described;
use super::definitions::{type_in, written_type};
use crate::model::intervals::{Form, INTERVAL};
use crate::model::plan::Plan;
use crate::model::text::identifiers;
use crate::syntax::{Function, Source};

/// What `own`, one of the functions that are `defined`, takes its parameter `at` for.
pub(super) fn form(source: &Source, defined: &[Function], own: &Function, at: usize) -> Form {
    let is_declared = identifiers(&type_in(source, own, at)).any(|word| word == INTERVAL)
        && !source.is_list_alias(INTERVAL);
    if !source.language.is_dynamic() {
        return if is_declared { Form::Objects } else { Form::Pairs };
    }
    // Here nothing holds a file to its types, so what it reads counts too.
    if !source.names_member(&["start", "end"]) {
        return Form::Pairs;
    }
    let makes_its_own = |it: &Function| {
        *it.takes.end() > 0
            && it.class.as_deref() != Some(INTERVAL)
            && source.is_named_in(it, INTERVAL)
    };
    let expects_its_own = || {
        source.constructors().any(|class| class.name == INTERVAL)
            && !defined.iter().any(makes_its_own)
    };
    if is_declared || expects_its_own() { Form::Objects } else { Form::Either }
}

/// The type of the list of intervals, in the file's own words.
pub fn list_type(source: &Source, plan: &Plan) -> String {
    plan.intervals().map(|intervals| written_type(source, plan, intervals.at)).unwrap_or_default()
}

/// The code that the file is given beside its node classes. It is empty if none is needed.
pub fn interval_class(language: &dyn Described, source: &Source, plan: &Plan) -> &'static str {
    let is_given = if source.language.is_dynamic() {
        // In a script the file's own class replaces this one, and its types may name it in any form.
        matches!(plan, Plan::Function { intervals: Some(_), .. })
    } else {
        plan.intervals().is_some() && !source.declares_type(INTERVAL)
    };
    if is_given { language.habits().interval_class } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language::*;

    #[test]
    fn a_file_is_given_what_it_reads() {
        let own = "class Interval:\n  def __init__(self, a, b): self.start = a\n";
        let (expecting, making) =
            (format!("{own}def f(a): a[0].start"), format!("{own}def f(a): Interval(*a[0]).start"));
        let table = [
            (Python, "def f(a: List[Interval]): a[0].start", Form::Objects),
            (Python, "def f(a: List[Interval]): sorted(a, key=attrgetter('end'))", Form::Objects),
            (Python, "def f(a: List[Interval]): a[0][0]", Form::Pairs),
            (Python, "def f(a):\n  for start, end in a: pass  # .start", Form::Pairs),
            (Python, "def f(a): a[0].end", Form::Either),
            (Python, "Interval = List[int]\ndef f(a: List[Interval]): Own(a).end", Form::Either),
            (Python, &expecting, Form::Objects),
            (Python, &making, Form::Either),
            (JavaScript, "/** @param {Interval[]} a */ function f(a) { a[0].end }", Form::Objects),
            (JavaScript, "function f(a) { for (const { start } of a); }", Form::Either),
            (JavaScript, "function f(a) { for (const [start, end] of a); }", Form::Pairs),
            (TypeScript, "function f(a: Interval[]) { a[0]?.end }", Form::Objects),
            (
                TypeScript,
                "type Interval = [number, number]; function f(a: Interval[]) {}",
                Form::Pairs,
            ),
            (Java, "class Solution { int f(Interval[] a) {} }", Form::Objects),
            (Java, "class Solution { int f(int[][] a) { new Interval(a).end; } }", Form::Pairs),
            (Cpp, "int f(const vector<Interval>& a) {}", Form::Objects),
            (Cpp, "typedef vector<int> Interval; int f(vector<Interval>& a) {}", Form::Pairs),
            (Cpp, "using Interval = std::vector<int>; int f(vector<Interval>& a) {}", Form::Pairs),
            (Go, "type Interval struct{ start, end int }\nfunc f(a []Interval) {}", Form::Objects),
            (Go, "type Interval = []int\nfunc f(a []Interval) {}", Form::Pairs),
            (Rust, "fn f(a: Vec<Interval>) {}", Form::Objects),
            (Rust, "type Interval = Vec<i32>; fn f(a: Vec<Interval>) {}", Form::Pairs),
        ];
        for (language, text, expected) in table {
            let source = Source::parse(language, text.into());
            let defined = source.functions();
            let own = defined.iter().find(|it| it.name == "f").unwrap();
            assert_eq!(form(&source, &defined, own, 0), expected, "{text}");
        }
    }
}
