//! Code that is newer than the toolchain gets no verdict, and a slip that looks like it still does.

use serde_json::json;

use crate::ready::checked;
use crate::support::*;

/// Each row is a body, the exit code, and something that is said. Only verdicts are recorded.
fn judged(desk: &Desk, ending: &str, rows: &[(&str, i32, &str)]) {
    for (body, code, said) in rows.iter().filter(|row| row.1 == 2) {
        checked(desk, ending, "", body).exits(*code).says(&[said]);
    }
    assert_eq!(desk.kata("history --format json").json()["attempts"], json!([]));
    for (body, code, said) in rows.iter().filter(|row| row.1 != 2) {
        checked(desk, ending, "", body).exits(*code).says(&[said]);
    }
}

/// Whether the machine's toolchain is as old as a test needs. `version` is how `doctor` begins it.
fn is_one_of(ending: &str, versions: &[&str]) -> bool {
    let found = Desk::new().kata(&format!("doctor --lang {ending} --format json")).json();
    let version = found["toolchains"][0]["version"].as_str().unwrap_or_default();
    let is_old = versions.iter().any(|it| version.starts_with(it));
    if !is_old {
        say_skipped(&format!("the toolchain is none of {versions:?}"));
    }
    is_old
}

#[test]
fn python() {
    let Some(python) = other_toolchain("python3.8") else { return };
    let matching = "match x:\n            case 1: return True";
    let rows = [
        ("return cache(abs)(x) == 1", 2, "`cache`"),
        ("return reduce(lcm, [x, 1]) == 1", 2, "Python 3.9"),
        ("return not any(itertools.pairwise([x]))", 2, "Python 3.10"),
        ("return x.bit_count() == 1", 2, "`bit_count`"),
        ("from heapq import heappush_max", 2, "Python 3.14"),
        ("import graphlib", 2, "`graphlib`"),
        ("return bisect_left([1], x, key=abs) == 0", 2, "`key=` in `bisect`"),
        ("return any(zip([x],\n [x], strict=True))", 2, "`zip(strict=)`"),
        ("return Counter('a') <= Counter('ab')", 2, "comparing `Counter`s"),
        ("return isinstance(x, int | str)", 2, "`|` on types"),
        ("Row = list[int]", 2, "`list[int]`"),
        (matching, 2, "too old for `match`"),
        ("import numpy as np", 2, "-m pip install numpy"),
        ("def inner(a: list[int]) -> TreeNode | None: pass\n        return True", 0, "accepted"),
        (&format!("{matching}\n        y = = 1"), 1, "compile error"),
        ("return cache[x]", 1, "NameError"),
        ("return self.cache(x)", 1, "AttributeError"),
        ("return [x].bit_count()", 1, "AttributeError"),
        ("return list[x]", 1, "TypeError"),
        ("return zip([x], strcit=True)", 1, "TypeError"),
        ("import nunpy", 1, "ModuleNotFoundError"),
    ];
    judged(&Desk::new().with("PATH", &python), "py", &rows);
}

#[test]
fn java() {
    if !speaks("java") || !is_one_of("java", &["JDK 11", "JDK 17"]) {
        return;
    }
    let several = "List<Integer> all = new ArrayList<>(List.of(Math.clamp(x, 0, 1)));
        Function<List<Integer>, Integer> first = List::getFirst;
        class Recent extends LinkedHashMap<Integer, Integer> { void drop() { pollFirstEntry(); } }
        SequencedSet<Integer> seen;
        return all.reversed().isEmpty() || \"a\".indexOf('a', 0, 1) == 0;";
    let pattern = "switch ((Object) x) { case Integer i: return true; default: return false; }";
    let rows = [
        (several, 2, "too old for `Math.clamp` on line 4. Put JDK 21"),
        (pattern, 2, "a pattern in a `switch`"),
        (&format!("{pattern}\nint y = 1"), 1, "line 5 has an error"),
        ("List.of(x).getLast();\nreturn y;", 1, "line 5 has an error"),
        (
            "return List.of(x).getLats() == Set.of(x).getLast() + List.of(x).getLast(0);",
            1,
            "getLats",
        ),
    ];
    judged(&Desk::new(), "java", &rows);
    checked(&Desk::new(), "java", "", rows[4].0).never_says("too old");
}

#[test]
fn javascript_and_typescript() {
    if !speaks("ts") || !is_one_of("js", &["Node.js 18", "Node.js 20"]) {
        return;
    }
    let rows = [
        ("return !!Object.groupBy([x], String);", 2, "`Object.groupBy` on line"),
        ("return new Set([x]).isSubsetOf(new Set([x]));", 2, "Node.js 22"),
        ("return new Map().keys().every(Boolean);", 2, "`Iterator.prototype.every`"),
        ("return !!Iterator.from([x]);", 2, "`Iterator`"),
        ("Map.groupBy ??= () => true; return Map.groupBy();", 0, "accepted"),
        ("return [x].isSubsetOf([x]);", 1, "not a function"),
        ("return new Set([x]).every(Boolean);", 1, "not a function"),
    ];
    judged(&Desk::new(), "js", &rows);
    judged(&Desk::new(), "ts", &rows[..1]);
}

#[test]
fn go() {
    if !speaks("go") || !is_one_of("go", &["Go 1.22", "Go 1.23"]) {
        return;
    }
    let words = "for word := range strings.FieldsSeq(\"a\") { x += len(word) }\n";
    let rows = [
        (&*format!("{words}return true"), 2, "`strings.FieldsSeq`"),
        ("var group sync.WaitGroup; group.Go(nil); return true", 2, "Go 1.25"),
        ("return *new(x > 0)", 2, "`new` of a value"),
        (&format!("{words}return y"), 1, "undefined: y"),
        ("return strings.FeildsSeq(\"a\") != nil", 1, "compile error"),
    ];
    judged(&Desk::new(), "go", &rows);
}

#[test]
fn cpp() {
    if !has("g++-12") {
        return;
    }
    let harmed = "auto all = views::iota(0, x)\n| ranges::to<vector>();\nreturn all.size() == 1;";
    let rows = [
        (harmed, 2, "too old for `ranges::to`"),
        ("vector<int> all; all.append_range(all); return true;", 2, "g++ 15"),
        ("println(\"{}\", x);\nreturn true", 1, "expected ';'"),
        ("println(\"{}\", x); return y;", 1, "line 5 has an error"),
        ("return views::zipp(vector{x}).empty();", 1, "compile error"),
    ];
    judged(&Desk::new().with("CXX", "g++-12"), "cpp", &rows);
}
