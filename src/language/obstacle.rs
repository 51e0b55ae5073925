//! What keeps a file from being called, in words that name the fix. It is asked only once a call
//! or a build has failed, so it never refuses a file.

use super::backend;
use super::definitions::{definition, is_called};
use super::habits::{Constructor, Functions, Layout, Receiver};
use crate::model::plan::{self, Class, Plan};
use crate::model::text::{count, one_line, shorten};
use crate::syntax::{Function, Source};

/// All that there is to say of a file that cannot be called. `fallback` is the driver's own word.
pub fn cannot_be_called(source: &Source, plan: &Plan, fallback: Option<&str>) -> String {
    let (noun, expected) = (plan.noun(), backend(source.language).declaration(plan, "..."));
    match (obstacle(source, plan), fallback) {
        (Some(obstacle), _) => format!(
            "the {noun} cannot be called: {obstacle}\nThe problem declares it as:\n\n{expected}"
        ),
        (None, Some(said)) => format!("{said}\nThe problem declares the {noun} as:\n\n{expected}"),
        (None, None) => {
            format!("the {noun} cannot be called as the problem declares it:\n\n{expected}")
        }
    }
}

/// Whether Rust's `output` is about an `impl` block that stands in the place of the problem's.
pub fn is_about_its_owner(source: &Source, plan: &Plan, output: &str) -> bool {
    let defined = source.functions();
    let owner = definition(source, &defined, plan.entry_point()).and_then(|it| it.class.as_ref());
    owner.is_some_and(|owner| {
        owner != plan.class_name() && output.contains(&format!("cannot find type `{owner}`"))
    })
}

fn obstacle(source: &Source, plan: &Plan) -> Option<String> {
    let file = File {
        source,
        plan,
        layout: &backend(source.language).habits().layout,
        defined: source.functions(),
    };
    match plan {
        Plan::Function { function, .. } => {
            let own = definition(source, &file.defined, function)?;
            file.misplaced(own).or_else(|| file.misdeclared(own, function))
        }
        Plan::Class(class) => (class.methods.iter())
            .find_map(|method| file.in_method(class, method))
            .or_else(|| file.in_constructor(class)),
    }
}

struct File<'a> {
    source: &'a Source,
    plan: &'a Plan,
    layout: &'a Layout,
    defined: Vec<Function>,
}

impl File<'_> {
    fn members(&self) -> impl Iterator<Item = &Function> {
        self.defined.iter().filter(|own| own.class.as_deref() == Some(self.plan.class_name()))
    }

    fn in_method(&self, class: &Class, method: &plan::Function) -> Option<String> {
        let members = Vec::from_iter(self.members().cloned());
        if let Some(own) = definition(self.source, &members, method) {
            return self.misdeclared(own, method);
        }
        match self.defined.iter().find(|own| is_called(self.source, own, &method.name)) {
            // That other class may be one that it inherits from.
            Some(own) if own.class.is_some() && !members.is_empty() && !class.is_codec => None,
            Some(own) => self.misplaced(own),
            None => {
                let name = backend(self.source.language).function_name(&method.name);
                Some(format!("`{}` has no method `{name}`.", class.constructor.name))
            }
        }
    }

    fn in_constructor(&self, class: &Class) -> Option<String> {
        let (name, wanted) = (&class.constructor.name, &class.constructor);
        let member = |spelt: &str| self.members().find(|it| it.name == spelt);
        let (spelt, own, is_required) = match self.layout.constructor {
            Constructor::BuiltIn => return None,
            Constructor::OptionalMethod(spelt) => (spelt, member(spelt), false),
            Constructor::RequiredMethod(spelt) => (spelt, member(spelt), !class.is_codec),
            Constructor::FreeFunction(spelt) => {
                // Functions are listed without a capital that only exports them.
                let listed = spelt.to_lowercase();
                (spelt, self.defined.iter().find(|it| it.name == listed), false)
            }
        };
        let is_needed = is_required || !wanted.params.is_empty();
        match own {
            Some(own) => self.lacks_self(own, wanted).or_else(|| miscounted(own, wanted)),
            None => is_needed.then(|| format!("`{name}` has no `{spelt}`.")),
        }
    }

    fn misplaced(&self, own: &Function) -> Option<String> {
        let (class, it) = (self.plan.class_name(), named(own));
        let Layout { holder, functions, receiver, .. } = *self.layout;
        let must_be_free =
            functions == Functions::Free && matches!(self.plan, Plan::Function { .. });
        let may_be_free =
            functions == Functions::InSolutionOrFree && self.plan.called_class().is_none();
        if own.is_nested && own.class.as_deref() != Some(class) {
            return Some(format!("{it} is inside another function.\nMove it out."));
        }
        let Some(owner) = own.class.as_deref() else {
            if must_be_free || may_be_free {
                return None;
            }
            return Some(if receiver == Receiver::BeforeTheName {
                format!("{it} has no receiver.\nMake it a method of `{class}`.")
            } else {
                format!("it is outside `{holder} {class}`.\nPut {it} inside that.")
            });
        };
        let shown = shorten(&one_line(owner), 40);
        if must_be_free {
            return Some(format!("{it} is a method of `{shown}`.\nMake it a plain function."));
        }
        if owner == class {
            return None;
        }
        Some(if self.members().next().is_some() || self.source.declares_type(class) {
            format!("{it} is in `{shown}`.\nMove it into `{holder} {class}`.")
        } else {
            format!(
                "there is no `{holder} {class}`.\n{it} is in `{shown}`; rename that to `{class}`."
            )
        })
    }

    fn misdeclared(&self, own: &Function, wanted: &plan::Function) -> Option<String> {
        let it = named(own);
        let only_objects_have_self = self.layout.receiver == Receiver::SelfInObjects;
        if self.source.is_private(own) {
            return Some(format!("{it} is private.\nMake it public."));
        }
        let takes_self = self.source.takes_self(own);
        if only_objects_have_self && takes_self && matches!(self.plan, Plan::Function { .. }) {
            return Some(format!("{it} takes `self`.\nRemove that parameter."));
        }
        if only_objects_have_self && !takes_self && self.plan.called_class().is_some() {
            return Some(format!("{it} has no `self`.\nMake `&mut self` its first parameter."));
        }
        self.lacks_self(own, wanted).or_else(|| miscounted(own, wanted))
    }

    fn lacks_self(&self, own: &Function, wanted: &plan::Function) -> Option<String> {
        let lacks = self.layout.receiver == Receiver::SelfAlways
            && own.class.is_some()
            && *own.takes.end() == wanted.params.len()
            && !self.source.takes_self(own)
            && !self.source.is_decorated(own);
        lacks.then(|| format!("{} has no `self`.\nMake that its first parameter.", named(own)))
    }
}

fn miscounted(own: &Function, wanted: &plan::Function) -> Option<String> {
    let given = wanted.params.len();
    let takes = given.clamp(*own.takes.start(), *own.takes.end());
    (takes != given).then(|| {
        format!("{} takes {}, and is given {given}.", named(own), count(takes, "argument"))
    })
}

fn named(own: &Function) -> String {
    format!("`{}` on line {}", own.name, own.line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language::{self, *};
    use crate::problem::Problem;

    fn assert_obstacles(signature: &str, table: &[(Language, &str, &str)]) {
        let manifest = format!("schema: 1\ntitle: T\nsignature: {signature}");
        let plan = Problem::parse("t", "t.yaml", &manifest).unwrap().signature.plan;
        for &(language, text, said) in table {
            let found = obstacle(&Source::parse(language, text.into()), &plan).unwrap_or_default();
            assert!(found.contains(said) && found.is_empty() == said.is_empty(), "{text}: {found}");
        }
    }

    #[test]
    fn a_function_that_cannot_be_called_is_told_why() {
        let table = [
            (Python, "class Solution1:\n  def f(self, n): 0", "rename that to `Solution`"),
            (Python, "class Solution:\n  def f(n): 0", "`f` on line 2 has no `self`"),
            (Python, "class Solution:\n  @staticmethod\n  def f(n): 0", ""),
            (
                Python,
                "class Solution:\n  def f(self, n, k): 0",
                "takes 2 arguments, and is given 1",
            ),
            (Python, "def main():\n  def f(n): 0", "inside another function"),
            (Python, "def f(n): 0", ""),
            (JavaScript, "class solution { f(n) {} }", "is in `solution`"),
            (
                TypeScript,
                "class Solution {} class Mine { f(n) {} }",
                "Move it into `class Solution`",
            ),
            (Java, "class Main { int f(int n) {} }", "there is no `class Solution`"),
            (Java, "class Solution { private int f(int n) {} }", "is private"),
            (Java, "class Solution { int f(long n) {} }", ""),
            (Cpp, "int f(int n) {}", "outside `class Solution`"),
            (Cpp, "class Solution { int f(int n) {} public: };", "is private"),
            (Cpp, "struct Solution { protected: int f(int n) {} };", "is private"),
            (Cpp, "class Solution { int a; public: int f(int n) {} };", ""),
            (Cpp, "struct Solution { int f(int n) {} };", ""),
            (Rust, "fn f(n: i32) {}", "outside `impl Solution`"),
            (Rust, "impl Solution2 { fn f(n: i32) {} }", "there is no `impl Solution`"),
            (Rust, "impl Solution { fn f(&self, n: i32) {} }", "takes `self`"),
            (Go, "func (s *Solution) f(n int) int {}", "Make it a plain function"),
        ];
        assert_obstacles("{name: f, params: [{name: n, type: int}], returns: int}", &table);
    }

    #[test]
    fn a_class_that_cannot_be_called_is_told_why() {
        let table = [
            (Python, "class Box:\n  def __init__(self, n): 0", "`Box` has no method `top`"),
            (Python, "class Box:\n  def top(self): 0", "`Box` has no `__init__`"),
            (
                Python,
                "class Box:\n  def __init__(n): 0\n  def top(self): 0",
                "line 2 has no `self`",
            ),
            (Rust, "impl Box { fn new(n: i32) {} fn top() {} }", "Make `&mut self` its first"),
            (Rust, "impl Box { fn top(&self) {} }", "`Box` has no `new`"),
            (Go, "type Box struct{}\nfunc (b *Box) Top() int {}", "`Box` has no `Constructor`"),
            (Go, "type Box struct{}\nfunc Top() int {}", "Make it a method of `Box`"),
            (Cpp, "class Box { Box(int n) {} int top() {} };", "is private"),
            (Java, "class A { int top() {} } class Box extends A { void b() {} }", ""),
        ];
        let methods = "[{name: top, returns: int}]";
        assert_obstacles(
            &format!("{{class: Box, params: [{{name: n, type: int}}], methods: {methods}}}"),
            &table,
        );
    }
}
