//! The steps of `trace` in each language, against what the traced program itself prints.

use std::collections::BTreeMap;

use kata::app::{self, OneCase, Traced};
use serde_json::json;

use crate::in_every_language;
use crate::support::*;

in_every_language!(steps_show_what_the_program_prints, the_calls_outlast_the_steps);

const ROUNDS: &str =
    "signature: {name: rounds, returns: int, params: [{name: nums, type: 'int[]'}]}";
/// The values that every language's copy prints first.
const SHARED: &str = "3 3 0 0 0 3 [3,0] 1 4 1 1 1 4 [3,4] 4 8 2 3 2 8 [8,4] 2 4";

/// The trace, and what the run printed and noted.
fn traced(ending: &str, source: &str) -> (Traced, String, String) {
    let desk = Desk::new();
    let case = json!({"name": "small", "input": {"nums": [3, 1, 4]}, "expected": 2});
    desk.problem("rounds", ROUNDS, &[case]);
    let subject = desk.subject(&format!("rounds.{ending}"), source);
    let traced =
        app::trace(&subject, &OneCase::Named("small".into()), &desk.context).unwrap().value;
    let result = &serde_json::to_value(&traced).unwrap()["results"][0];
    assert_eq!(result["verdict"], "accepted", "{result}");
    let (prints, notes) = (&result["cases"][0]["stdout"], result["notes"].as_array().unwrap());
    let notes = notes.iter().map(text).filter(|note| !note.contains("tsc"));
    let (prints, notes) = (prints.as_str().unwrap_or_default().to_owned(), notes.collect());
    (traced, prints, notes)
}

/// The line of each step, with all the variables that its call then has.
fn states(traced: &Traced) -> Vec<(usize, BTreeMap<String, String>)> {
    let mut scopes = Vec::new();
    for call in &traced.trace.calls {
        let each = call.variables.iter().map(|it| (it.name.clone(), it.value.to_string()));
        scopes.push(BTreeMap::from_iter(each));
    }
    let mut states = Vec::new();
    for step in &traced.trace.steps {
        let scope = &mut scopes[step.call];
        scope.retain(|name, _| !step.gone.contains(name));
        scope.extend(step.changed.iter().map(|it| (it.name.clone(), it.value.to_string())));
        states.push((step.line, scope.clone()));
    }
    states
}

/// A line that ends in `truth` prints `NAME=VALUE` for a variable, and `!NAME` for one not to show.
fn steps_show_what_the_program_prints(ending: &str) {
    let source = read(&format!("tests/fixtures/steps/rounds.{ending}"));
    let (traced, prints, notes) = traced(ending, &source);
    assert_eq!(notes, "");
    let (lines, mut states) = (Vec::from_iter(source.lines()), states(&traced));

    let tag = |line: usize| lines[line - 1].strip_suffix('>')?.rsplit_once(" <").map(|it| it.1);
    let order = String::from_iter(states.iter().filter_map(|it| tag(it.0)));
    assert_eq!(order, "abcdbcegbcefhihj");
    let header = line_of(&source, "<b>");
    let rounds = states.iter().filter(|it| it.0 == header).map(|it| &*it.1["i"]);
    assert_eq!(Vec::from_iter(rounds), ["0", "1", "2"]);

    states.retain(|it| lines[it.0 - 1].ends_with(" truth"));
    assert_eq!(states.len(), prints.lines().count(), "{prints}");
    for ((line, scope), printed) in states.iter().zip(prints.lines()) {
        for word in printed.split(' ') {
            let (name, value) = word.split_once('=').unzip();
            let shown = scope.get(name.unwrap_or(&word[1..])).map(String::as_str);
            assert_eq!(shown, value, "{word} on line {line}, in {scope:?}");
        }
    }
    let values = prints.split_whitespace().filter_map(|word| Some(word.split_once('=')?.1));
    assert!(Vec::from_iter(values).join(" ").starts_with(SHARED), "{prints}");
}

fn the_calls_outlast_the_steps(ending: &str) {
    let source = read(&format!("tests/fixtures/steps/rounds.{ending}"))
        .replace("late < 4", "late < 30000")
        .lines()
        .filter(|line| !line.contains("late=") || !line.ends_with("truth"))
        .fold(String::new(), |text, line| text + line + "\n");
    let trace = traced(ending, &source).0.trace;
    assert_eq!((trace.steps.len(), trace.only_steps_are_cut), (20_000, true));
    assert!(trace.calls.iter().any(|call| call.function == "order" && call.returned.is_some()));
}

#[test]
#[ignore = "full run"]
fn a_function_whose_steps_do_not_build_keeps_its_calls() {
    // Only the compiler knows that this loop has no end, after which nothing may stand.
    let source = "class Solution {
        int spin() { while (1 < 2) { return 2; } }
        public int rounds(int[] nums) { return spin(); }\n}";
    if speaks("java") {
        let (traced, _, notes) = traced("java", source);
        assert_eq!(
            Vec::from_iter(traced.trace.calls.iter().map(|it| &it.function)),
            ["rounds", "spin"]
        );
        assert_eq!(Vec::from_iter(traced.trace.steps.iter().map(|it| it.line)), [3]);
        assert!(notes.starts_with("Lines of `spin` (line 2) are not shown"), "{notes}");
    }
}

#[test]
#[ignore = "full run"]
fn a_macro_that_hides_a_loop_is_not_split_from_its_body() {
    let source = "#define rep(i, n) for (int i = 0; i < n; i++)
        class Solution { public: int rounds(vector<int>& nums) {
            int count = 0;
            rep(i, 2) count++;
            return count;\n} };";
    if speaks("cpp") {
        let (traced, _, notes) = traced("cpp", source);
        assert_eq!(traced.trace.calls[0].returned.as_ref().unwrap().value.to_string(), "2");
        assert!(notes.starts_with("Lines of `rounds`"), "{notes}");
    }
}
