//! Code that is newer than the toolchain gets no verdict, and a slip that looks like it still does.

use kata::app::{self, Doctor, PastRequest};

use super::checked;
use crate::support::*;

#[derive(PartialEq)]
enum Ends {
    Passed,
    Failed,
    Refused,
}
use Ends::*;

/// Each row is a body, how its check ends, and something that is said. Only verdicts are recorded.
fn judged(ending: &str, rows: &[(&str, Ends, &str)]) {
    let desk = Desk::new();
    for (body, _, said) in rows.iter().filter(|row| row.1 == Refused) {
        checked(&desk, ending, "", body).is_refused().says(&[said]);
    }
    assert!(app::history(&PastRequest::default(), &desk.context).unwrap().attempts.is_empty());
    for (body, ends, said) in rows.iter().filter(|row| row.1 != Refused) {
        let told = checked(&desk, ending, "", body);
        if *ends == Passed { told.passes() } else { told.fails() }.says(&[said]);
    }
}

/// Whether the machine's toolchain is as old as a test needs. `version` is how `doctor` begins it.
fn is_one_of(ending: &str, versions: &[&str]) -> bool {
    let request = Doctor { languages: vec![language(ending)], install: false };
    let found = app::doctor(&request, &Desk::new().context).unwrap();
    let version = found.toolchains[0].version.as_deref().unwrap_or_default();
    let is_old = versions.iter().any(|it| version.starts_with(it));
    if !is_old {
        say_skipped(&format!("the toolchain is none of {versions:?}"));
    }
    is_old
}

#[test]
#[ignore = "full run"]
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
        (several, Refused, "too old for `Math.clamp` on line 4. Put JDK 21"),
        (pattern, Refused, "a pattern in a `switch`"),
        (&format!("{pattern}\nint y = 1"), Failed, "line 5 has an error"),
        ("List.of(x).getLast();\nreturn y;", Failed, "line 5 has an error"),
        (
            "return List.of(x).getLats() == Set.of(x).getLast() + List.of(x).getLast(0);",
            Failed,
            "getLats",
        ),
    ];
    judged("java", &rows);
    checked(&Desk::new(), "java", "", rows[4].0).never_says("too old");
}

#[test]
#[ignore = "full run"]
fn javascript_and_typescript() {
    if !speaks("ts") || !is_one_of("js", &["Node.js 18", "Node.js 20"]) {
        return;
    }
    let rows = [
        ("return !!Object.groupBy([x], String);", Refused, "`Object.groupBy` on line"),
        ("return new Set([x]).isSubsetOf(new Set([x]));", Refused, "Node.js 22"),
        ("return new Map().keys().every(Boolean);", Refused, "`Iterator.prototype.every`"),
        ("return !!Iterator.from([x]);", Refused, "`Iterator`"),
        ("Map.groupBy ??= () => true; return Map.groupBy();", Passed, "accepted"),
        ("return [x].isSubsetOf([x]);", Failed, "not a function"),
        ("return new Set([x]).every(Boolean);", Failed, "not a function"),
    ];
    judged("js", &rows);
    judged("ts", &rows[..1]);
}

#[test]
fn go() {
    if !speaks("go") || !is_one_of("go", &["Go 1.22", "Go 1.23"]) {
        return;
    }
    let words = "for word := range strings.FieldsSeq(\"a\") { x += len(word) }\n";
    let rows = [
        (&*format!("{words}return true"), Refused, "`strings.FieldsSeq`"),
        ("var group sync.WaitGroup; group.Go(nil); return true", Refused, "Go 1.25"),
        ("return *new(x > 0)", Refused, "`new` of a value"),
        (&format!("{words}return y"), Failed, "undefined: y"),
        ("return strings.FeildsSeq(\"a\") != nil", Failed, "compile error"),
    ];
    judged("go", &rows);
}
