//! Problems that the website judges in ways of its own. Judged on their examples as any other, a
//! right solution would be called wrong, so they are refused with the reason.

use std::fmt;

use super::examples::Example;
use super::node_class::{Fields, QUAD_TREE};
use super::website_only::{BUILT, CALLS, OBJECTS};
use super::{Statement, pattern};
use crate::catalogue::{SourceFile, entry_points_of};
use crate::language::backend;
use crate::model::Value;
use crate::model::hidden::WRAPPER;
use crate::model::text::{identifiers, letters_of, one_line};
use crate::syntax::{Declaration, Function, Source};

/// No problem that kata knows is such a one, whatever its function is called.
#[derive(Debug)]
pub struct Unjudgeable {
    file: String,
    reason: String,
}

impl fmt::Display for Unjudgeable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, reason } = self;
        write!(f, "{file}: kata cannot judge this problem: {reason}; submit it on the website")
    }
}

impl std::error::Error for Unjudgeable {}

/// Fails if the file is written for such a problem.
pub(super) fn require_judgeable(
    statement: &Statement,
    file: SourceFile,
) -> Result<(), Unjudgeable> {
    let (submission, functions) = entry_points_of(file);
    let source = &submission.source;
    let evidence = Evidence {
        statement,
        examples: statement.examples().unwrap_or_default(),
        source,
        code: without_comments(source),
        entry: functions.first().map(|it| source.declaration(it)).unwrap_or_default(),
        functions: &functions,
    };
    let reasons = [
        Evidence::random_answers,
        Evidence::threads,
        Evidence::hidden_object,
        Evidence::hidden_call,
        Evidence::foreign_nodes,
        Evidence::built_input,
        Evidence::codec,
        Evidence::no_plain_call,
    ];
    match reasons.iter().find_map(|reason| reason(&evidence)) {
        Some(reason) => Err(Unjudgeable { file: one_line(file.name), reason }),
        None => Ok(()),
    }
}

fn without_comments(source: &Source) -> String {
    let mut code = source.text.clone();
    for (span, _) in source.comments().chain(source.docstrings()) {
        code.replace_range(span.clone(), &" ".repeat(span.len()));
    }
    code
}

struct Evidence<'a> {
    statement: &'a Statement,
    examples: &'a [Example],
    source: &'a Source,
    code: String,
    /// Of the likeliest entry point.
    entry: Declaration,
    functions: &'a [Function],
}

impl Evidence<'_> {
    fn says(&self, words: &str) -> bool {
        let text = self.statement.plain.text.replace(['*', '`'], "").replace('\n', " ");
        pattern(&format!("(?i){words}")).is_match(&text)
    }

    fn has_code(&self, code: &str) -> bool {
        pattern(code).is_match(&self.code)
    }

    /// In any language's spelling.
    fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|it| letters_of(&it.name) == letters_of(name))
    }

    fn has_field(&self, name: &str) -> bool {
        self.examples.iter().flat_map(|it| &it.arguments).any(|it| it.name.as_deref() == Some(name))
    }

    /// The names in the examples' lists of calls, each of which starts with its class.
    fn calls(&self) -> Vec<&str> {
        let lists = self.examples.iter().filter_map(|example| match &example.arguments[..] {
            [names, _] if names.name.is_none() => Some(names.value.items()),
            _ => None,
        });
        lists.flatten().filter_map(Value::as_text).collect()
    }

    /// Whether a parameter's type names `class`.
    fn takes(&self, class: &str) -> bool {
        let types = self.entry.params.iter().flat_map(|it| &it.ty);
        types.flat_map(|ty| identifiers(ty)).any(|word| word.trim_start_matches('_') == class)
    }

    /// Code may draw a pivot or a priority and still have one right answer, so that alone says nothing.
    fn random_answers(&self) -> Option<String> {
        let calls = self.calls();
        let is_known = |name: &&str| match *name {
            "getRandom" | "pickIndex" | "randPoint" => true,
            "shuffle" | "pick" | "flip" => calls[0] == "Solution",
            _ => false,
        };
        let is_asked_for = || {
            self.says(r"\breturns? (a|an|one) (uniform(ly)? )?random\b")
                || !calls.is_empty()
                    && self.says(r"\b(pick|choose|select|return|output)s?\b[^.]{0,60}\b(randomly|at random)|\brandomly (pick|choose|select|return|output|generate)|equally likely|(same|equal) probability")
        };
        let draws = || {
            self.has_code(
                r"(?i)\b(rand(om|int|range)?|choices?|shuffle|uniform|mt19937|ThreadLocalRandom)\b",
            )
        };
        let is_random = calls.iter().any(is_known)
            || self.function("rand10").is_some()
            || is_asked_for() && draws();
        is_random.then(|| "its answers are random, so the examples show only one of many".into())
    }

    fn threads(&self) -> Option<String> {
        let is_known = self.has_code(
            r"\b(print(First|Foo|Fizz)|releaseHydrogen|pickLeftFork|turnGreen|ZeroEvenOdd|BoundedBlockingQueue)\b",
        );
        let waits =
            || self.has_code(r"\b(Semaphore|\w*Lock|Condition|Barrier|synchronized|mutex|sem_t)\b");
        (is_known || self.says(r"\bthreads\b") && waits())
            .then(|| "the website calls it from several threads at once".into())
    }

    fn hidden_object(&self) -> Option<String> {
        let is_used = |member: &str| {
            let found = pattern(member).captures(&self.code);
            let name = found.and_then(|found| found.iter().flatten().last());
            name.is_some_and(|name| self.function(name.as_str()).is_none())
        };
        let mut foreign = OBJECTS.iter().filter(|(class, _)| !self.source.declares_type(class));
        let found = foreign.find(|(class, member)| self.takes(class) || is_used(member));
        // Only its example tells this one from Binary Search.
        let reader = self.function("search").filter(|_| self.has_field("secret"));
        let class = found.map(|(class, _)| *class).or(reader.map(|_| "ArrayReader"))?;
        Some(format!("it is given the website's own `{class}`, which kata cannot make"))
    }

    fn hidden_call(&self) -> Option<String> {
        let (call, _) = CALLS.iter().find(|(call, caller)| {
            self.function(caller).or(self.function(WRAPPER)).is_some()
                && self.function(call).is_none()
                && identifiers(&self.code).any(|word| word == *call)
        })?;
        Some(format!("it calls the website's hidden `{call}`, which kata does not have"))
    }

    /// A file may have a `Node` of its own for any purpose, so it must be what the function takes.
    fn foreign_nodes(&self) -> Option<String> {
        let text = &self.source.text;
        let is_a_node = pattern(r"^(root|head|node|p)$");
        let mut untyped = self.entry.params.iter().filter(|it| it.ty.is_none());
        let has_usual = text.contains("TreeNode") || text.contains("ListNode");
        let seems_to = !has_usual && untyped.any(|it| is_a_node.is_match(&it.name));
        let builds_quarters = self.has_field("grid") && self.has_code(r"(?s)\bconstruct\b.*Node\b");
        let nodes = match Fields::defined(text) {
            _ if !self.calls().is_empty() => None,
            _ if builds_quarters || self.has_field("quadTree1") => Some(QUAD_TREE),
            Some(defined) if self.takes("Node") || seems_to => defined.foreign(),
            None if self.takes("Node") => Fields::used(&self.code).foreign(),
            _ => None,
        };
        Some(format!("it has {}, which kata cannot make", nodes?))
    }

    fn built_input(&self) -> Option<String> {
        let is_entry = |name: &str, count: usize| {
            self.functions.first().zip(self.function(name)).is_some_and(|(first, named)| {
                first.name == named.name && first.takes == (count..=count)
            })
        };
        // A class may have a method of such a name.
        let known =
            BUILT.iter().find(|(name, count, _)| is_entry(name, *count) && self.calls().is_empty());
        let is_circular = self.has_field("insertVal")
            || self.has_field("head")
                && self.says(r"\bgiven an? (sorted )?circular (sorted )?linked list");
        let circle = is_circular.then_some("links the list's last node to its first");
        let how = known.map(|(_, _, how)| *how).or(circle)?;
        Some(format!("the website {how}, which kata does not"))
    }

    /// kata decodes a string, and in a second process.
    fn codec(&self) -> Option<String> {
        self.function("encode").and(self.function("decode"))?;
        if self.has_field("url") || self.has_code(r"(?i)(long|short)_?url") {
            return Some(
                "`decode` looks up what `encode` has stored, and kata runs the two apart".into(),
            );
        }
        let used = Fields::used(&self.code);
        (used.has("children") && used.has("left"))
            .then(|| "`encode` makes a tree, and kata can pass on only a string".into())
    }

    /// As in the website's exercises on JavaScript itself.
    fn no_plain_call(&self) -> Option<String> {
        let line = self
            .code
            .lines()
            .nth(self.entry.line.checked_sub(1)?)
            .filter(|_| backend(self.source.language).habits().has_exercises_of_its_own)?;
        let header = line.split(['{', '>']).next()?;
        if identifiers(header).any(|word| word == "async") {
            return Some("its function is `async`, and kata does not wait for a promise".into());
        }
        header
            .contains("(...")
            .then(|| "the website spreads the example's list into arguments".into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;

    fn reason(language: Language, statement: &str, code: &str) -> String {
        let file = SourceFile { name: "a", text: code, language };
        let refusal = require_judgeable(&Statement::read("s", statement), file).err();
        refusal.map_or(String::new(), |error| error.to_string())
    }

    fn calls(class: &str, method: &str) -> String {
        format!("Input\n[\"{class}\",\"{method}\"]\n[[],[]]\nOutput\n[null,1]")
    }

    const PLAIN: &str = "Input: a = [1,2], k = 1\nOutput: 1";

    #[test]
    fn what_the_website_judges_in_its_own_way_is_refused_with_the_reason() {
        use Language::{Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
        let fair = format!("Each face is equally likely.\n{}", calls("Die", "roll"));
        let table = [
            (
                Python,
                &*calls("Solution", "shuffle"),
                "class Solution:\n def shuffle(self): pass",
                "random",
            ),
            (
                Java,
                &calls("Bag", "getRandom"),
                "class Bag { int getRandom() { return 1; } }",
                "random",
            ),
            (
                Rust,
                &calls("Solution", "pickIndex"),
                "impl Solution { fn pick_index(&self) {} }",
                "random",
            ),
            (JavaScript, &fair, "class Die { roll() { return Math.random(); } }", "random"),
            (
                Cpp,
                "Input: n = 1\nOutput: [2]",
                "struct Solution { int rand10() { return rand7(); } };",
                "random",
            ),
            (Python, PLAIN, "class Foo:\n def first(self, printFirst): printFirst()", "threads"),
            (
                Java,
                "Two threads take turns.\nInput: n = 1",
                "class A { synchronized void f(int n) {} }",
                "threads",
            ),
            (Python, PLAIN, "def f(k, m: 'MountainArray'): return m.get(0)", "`MountainArray`"),
            (Python, PLAIN, "def search(reader, k): return reader.get(0)", "`ArrayReader`"),
            (JavaScript, PLAIN, "var depth = (list) => list[0].isInteger();", "`NestedInteger`"),
            (Go, PLAIN, "func f(staff []*Employee, id int) int { return 0 }", "`Employee`"),
            (Python, PLAIN, "def cleanRoom(r): r.clean()", "`Robot`"),
            (Java, PLAIN, "class PeekingIterator { int peek() { return 0; } }", "`Iterator`"),
            (Cpp, PLAIN, "int findCelebrity(int n) { return knows(0, 1); }", "`knows`"),
            (
                JavaScript,
                PLAIN,
                "var solution = function(read4) { return (b, n) => read4(b); };",
                "`read4`",
            ),
            (
                Python,
                PLAIN,
                "# class Node:\n#  isLeaf = topLeft = None\ndef turn(root): pass",
                "quad tree",
            ),
            (Java, PLAIN, "class Solution { Node up(Node p) { return p.parent; } }", "`parent`"),
            (Python, PLAIN, "def getIntersectionNode(a, b): pass", "joins the two lists"),
            (Go, PLAIN, "func deleteNode(node *ListNode) {}", "does not pass"),
            (Python, PLAIN, "def getTargetCopy(a, b, c): pass", "a copy of it"),
            (
                Python,
                "Input: head = [1], insertVal = 2",
                "def insert(head, v): pass",
                "last node to its first",
            ),
            (
                Python,
                "Input: url = 'a'\nOutput: 'a'",
                "def encode(a): pass\ndef decode(b): pass",
                "has stored",
            ),
            (Python, PLAIN, "def encode(r): r.children\ndef decode(t): t.left", "makes a tree"),
            (TypeScript, PLAIN, "async function rest(ms: number) {}", "`async`"),
            (
                JavaScript,
                PLAIN,
                "var count = function(...args) { return args.length; };",
                "spreads",
            ),
        ];
        for (language, statement, code, words) in table {
            let reason = reason(language, statement, code);
            assert!(reason.contains(words), "{code}: {reason}");
        }
    }

    #[test]
    fn what_only_resembles_them_is_judged() {
        let pivot = format!("Pick a pivot at random.\n{PLAIN}");
        let table = [
            (
                &*pivot,
                "def kth(a, k): return getRandom(a)\ndef getRandom(a): return random.choice(a)",
            ),
            (
                "Each move is equally likely.\nInput: n = 1\nOutput: 0.5",
                "def chance(n): return 0.5",
            ),
            (&calls("Bitset", "flip"), "class Bitset:\n def flip(self): pass"),
            (
                &calls("Skiplist", "add"),
                "class Skiplist:\n def add(self): return random.random() < 2",
            ),
            (
                &calls("Robot", "clean"),
                "class Robot:\n def step(self, n): self.clean()\n def clean(self): pass",
            ),
            (&calls("Chain", "deleteNode"), "class Chain:\n def deleteNode(self, at): pass"),
            (PLAIN, "def shuffle(a, k): return a"),
            (PLAIN, "def deleteNode(root, key): pass"),
            (PLAIN, "def judge(a, k):\n knows = set(a)\n return k in knows"),
            (PLAIN, "class Node:\n parent = None\ndef groups(a, k): return Node()"),
            (PLAIN, "def far(root: TreeNode, k): root.left.parent = root"),
            (PLAIN, "# No MountainArray here, and no reader.get(0).\ndef peak(a, k): pass"),
        ];
        for (statement, code) in table {
            assert_eq!(reason(Language::Python, statement, code), "", "{code}");
        }
    }
}
