//! A compiler that stays running gives just what a new one gives.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use kata::app::{self, Confine, Context, Why};
use kata::model::Home;
use serde_json::json;

use crate::support::*;
use crate::uses::grade;

/// Each source with its verdict. Some lack what the one before them declared.
const JAVA: [(&str, &str); 8] = [
    ("class Solution { int after(int n) { return n + 1; } }", "accepted"),
    (
        "class Solution { int after(int n) { return One.IT + n; } } class One { static int IT = 1; }",
        "accepted",
    ),
    ("class Solution { int after(int n) { return One.IT + n; } }", "compile-error"),
    ("class Solution { int after(int n) { return \"é\"; } }", "compile-error"),
    ("class Solution { int after(int n) { return n + ; } }", "compile-error"),
    ("class Solution { int after(int n, int m) { return n; } }", "compile-error"),
    (
        "class Solution { int after(int n) { List l = new ArrayList(); l.add(n); return n; } }",
        "wrong-answer",
    ),
    (
        "class Solution { int after(int n) { return IntStream.of(n).map(x -> x + 1).sum(); } }",
        "accepted",
    ),
];
const TYPESCRIPT: [(&str, &str); 8] = [
    ("function after(n: number) { return n + 1; }", "accepted"),
    (
        "interface Array<T> { one?: 1 }\nconst IT = 1;\nfunction after(n: number) { return n + ([].one ?? IT); }",
        "accepted",
    ),
    ("function after(n: number) { return n + ([].one ?? IT); }", "compile-error"),
    ("function after(n: number): number { return \"é\"; }", "compile-error"),
    ("function after(n: number) { return n + ; }", "compile-error"),
    ("class Map {}\nfunction after(n: number) { return n + 1; }", "compile-error"),
    (
        "enum Step { None }\nexport function after(n: number) { return n + Step.None; }",
        "wrong-answer",
    ),
    ("function after(n: number) { return new Map([[n, n + 1]]).get(n); }", "accepted"),
];

/// With a cache of its own, and a problem in its pack.
fn cold_desk() -> Desk {
    let mut desk = Desk::new();
    desk.context = Context::new(Home::at(desk.path(".home")), Some(desk.path("cache")));
    let signature = "signature: {name: after, params: [{name: n, type: int}], returns: int}";
    desk.problem("after", signature, &[json!({"input": {"n": 5}, "expected": 6})]);
    desk
}

fn listed(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path())
}

/// The folders that resident compilers work in.
fn workplaces(desk: &Desk) -> Vec<PathBuf> {
    let is_one = |it: &PathBuf| it.file_name().unwrap().to_string_lossy().starts_with("kata-");
    listed(desk.path("cache/builds")).filter(is_one).collect()
}

/// Empties the cache of solutions' builds, and gives their files.
fn take_builds(desk: &Desk, ending: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for build in listed(desk.path("cache/builds")) {
        if build.join(format!("kata_solution.{ending}")).exists() {
            files.extend(listed(build.clone()).map(|it| (it.clone(), fs::read(it).unwrap())));
            fs::remove_dir_all(build).unwrap();
        }
    }
    files
}

#[test]
#[ignore = "full run"]
fn messages_and_cache_entries_are_those_of_cold_builds() {
    for (ending, sources) in [("java", JAVA), ("ts", TYPESCRIPT)] {
        if !speaks(ending) {
            continue;
        }
        let (mut desk, name) = (cold_desk(), format!("a.{ending}"));
        let message = |desk: &Desk, (source, verdict): (&str, &str)| {
            let told = desk.check_with(&name, source, |it| it.problem = Some("after".into()));
            told.is(verdict).result()["message"].clone()
        };
        let messages = sources.map(|it| message(&desk, it));
        assert!(workplaces(&desk).is_empty());
        let builds = take_builds(&desk, ending);

        let cold = desk.context.clone();
        desk.context = cold.clone().warm();
        let mut places = BTreeSet::new();
        for (source, expected) in sources.into_iter().zip(messages) {
            assert_eq!(message(&desk, source), expected);
            places.extend(workplaces(&desk));
        }
        assert_eq!(places.len(), 1, "a resident that gave up was replaced");
        desk.context = cold;
        assert!(workplaces(&desk).is_empty());
        assert!(!builds.is_empty() && builds == take_builds(&desk, ending), "{ending}");
    }
}

#[test]
#[ignore = "full run"]
fn why_s_compiler_is_confined_and_ends_with_it() {
    if !speaks("ts") {
        return;
    }
    let mut desk = cold_desk();
    desk.write("after.ts", TYPESCRIPT[0].0);
    if Told::data(grade(&desk, "after.ts", |_| {})).json["confined"] != true {
        return skip("this system has no Landlock");
    }
    desk.write("secret.d.ts", "type Secret = number;");
    let source = format!(
        "/// <reference path={:?} />\nfunction after(n: Secret) {{ return n - 1; }}",
        desk.path("secret.d.ts")
    );
    let why = |desk: &Desk| {
        let request = Why { subject: desk.subject("a.ts", &source), budget: None, reveal: false };
        Told::data(app::why(&request, &desk.context))
    };
    why(&desk).is("compile-error");
    assert!(workplaces(&desk).is_empty());

    desk.context = desk.context.clone().warm();
    desk.check("a.ts", &source).is("wrong-answer");
    why(&desk).is("compile-error");
    assert_eq!(workplaces(&desk).len(), 2, "one that is free, and one that is confined");
}

#[test]
#[ignore = "full run"]
fn grade_builds_cold_in_a_warm_context() {
    if !speaks("ts") {
        return;
    }
    let mut desk = cold_desk();
    desk.context = desk.context.clone().warm();
    desk.write("after.ts", TYPESCRIPT[0].0);
    for confine in [Confine::WherePossible, Confine::Never] {
        Told::data(grade(&desk, "after.ts", |it| it.confine = confine)).passes();
        assert!(workplaces(&desk).is_empty());
    }
}

#[test]
#[ignore = "full run"]
fn why_mends_typescript_in_each_form_that_its_compiler_rewrites() {
    if !speaks("ts") {
        return;
    }
    let desk = cold_desk();
    for source in [
        "export function after(n: number): number {\n  return n - 1; // here\n}",
        "export default function after(n: number) {\n  return n - 1; // here\n}",
        "const after = (n: number): number => n - 1; // here",
        "enum Step { None, One }\nfunction after(n: number) {\n  return n - Step.One; // here\n}",
        "namespace By { export const one = 1; }\nconst after = (n: number) => n - By.one; // here",
        "import { format } from 'util';\nexport type N = number;\n\
         export const after = (n: N) => Number(format(n)) - 1; // here",
        "class Box {\n  constructor(private n: number) {}\n  next = () => this.n - 1; // here\n}\n\
         function after(n: number) { return new Box(n).next(); }",
    ] {
        let request =
            Why { subject: desk.subject("a.ts", source), budget: Some(90.0), reveal: true };
        let told = Told::data(app::why(&request, &desk.context));
        let fault = &told.is("wrong-answer").result()["fault"];
        assert_eq!(fault["lines"], json!([line_of(source, "// here")]), "{source}");
    }
}
