//! The inputs that nobody picked: random, large and shrunk ones, and the tests of those tests.

use serde_json::{Value, json};

use super::{check_on, check_within, debug, grade, is_sound, verify};
use crate::in_every_language;
use crate::support::*;

in_every_language!(a_fault_that_no_case_shows_is_found_and_shrunk);

const TOTAL: &str = "signature: {name: total, params: [{name: nums, type: 'int[]'}], returns: int}
constraints: {nums: {length: [0, 9], min: 0, max: 9}}";

/// Writes a problem whose one case is too weak, and its Python reference.
fn weak_problem(desk: &Desk, more: &str) {
    desk.problem(
        "total",
        &format!("{TOTAL}\n{more}"),
        &[json!({"input": {"nums": [1]}, "expected": 1})],
    );
    let reference = "class Solution:\n    def total(self, nums):\n        return sum(n for n in nums if n < 7)\n";
    desk.write("pack/solutions/total/plain.py", reference);
}

fn last_case(result: &Value) -> &Value {
    result["cases"].as_array().unwrap().last().unwrap()
}

fn a_fault_that_no_case_shows_is_found_and_shrunk(ending: &str) {
    let right = read(&format!("solutions/restore-ip-addresses/backtracking.{ending}"));
    let (call, trap) = match ending {
        "rs" => ("-> Vec<String> {", "if s.len() == 9 && s.contains('7') { return vec![s]; }"),
        "py" => ("-> list[str]:", "\n        if len(s) == 9 and '7' in s: return [s]"),
        "java" => (
            "Addresses(String s) {",
            "if (s.length() == 9 && s.contains(\"7\")) return List.of(s);",
        ),
        "cpp" => ("Addresses(string s) {", "if (s.size() == 9 && s.find('7') < 9) return {s};"),
        "go" => {
            ("[]string {", "if len(s) == 9 && strings.Contains(s, \"7\") { return []string{s} }")
        }
        "ts" => ("): string[] {", "if (s.length === 9 && s.includes('7')) return [s];"),
        _ => ("function (s) {", "if (s.length === 9 && s.includes('7')) return [s];"),
    };
    let (desk, file) = (Desk::new(), format!("mine.{ending}"));
    let told = desk.check(&file, &right);
    let result = told.result();
    assert_eq!((&result["verdict"], &result["counterexample"]), (&json!("accepted"), &json!(null)));
    assert_eq!(last_case(result)["name"], "random inputs");

    let wrong = right.replacen(call, &format!("{call}{trap}"), 1);
    let told = desk.check(&file, &wrong);
    let result = told.result();
    let found = &result["counterexample"];
    assert_eq!(last_case(result)["verdict"], "wrong-answer", "{result}");
    assert_eq!(found["actual"], json!([found["input"]["s"]]));
    assert!(found["unfinished"] == true || found["input"]["s"] == "000000007", "{found}");
    let again = check_on(&desk, &file, &wrong, text(&found["yaml"]));
    assert_eq!(again.is("wrong-answer").result()["total"], 1);
}

#[test]
fn a_pack_gets_them_only_by_asking() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let source = "def total(nums): return sum(nums)";
    weak_problem(&desk, "");
    desk.check("a.py", source).passes().says(&["1 of 1 case"]);
    weak_problem(&desk, "random_inputs: 300");
    desk.check("a.py", source).fails().says(&["random inputs", "nums = [7]"]);
    debug(&desk, "a.py", source).fails().says(&["nums = [7]"]);
    check_on(&desk, "a.py", source, &desk.read("pack/problems/total/cases.yaml")).passes();
}

#[test]
#[ignore = "full run"]
fn a_generator_decides_which_are_drawn() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    weak_problem(&desk, "random_inputs: 300");
    let generator = "use kata::Random;\nimpl Solution { pub fn generate(seed: i32, _: i32) -> String {\n\
                     format!(\"[{}]\", Random::new(seed as u64).int(0..=6)) } }";
    desk.write("pack/problems/total/generator.rs", generator);
    desk.check("a.py", "def total(nums): return sum(nums)").passes().says(&["2 of 2 cases"]);
}

/// The result of a right solution that starts with `fault`.
fn with_fault(fault: &str) -> Value {
    let desk = Desk::new();
    weak_problem(&desk, "random_inputs: 300");
    let source = format!(
        "seen = []\ndef total(nums):\n    {fault}\n    return sum(n for n in nums if n < 7)"
    );
    check_within(&desk, "a.py", &source, 1.0).result().clone()
}

#[test]
fn a_crash_and_left_over_state_name_their_input() {
    if !speaks("py") {
        return;
    }
    let crash = with_fault("print(len(nums)); assert len(nums) < 4");
    assert_eq!(crash["counterexample"]["input"]["nums"], json!([0, 0, 0, 0]));
    assert_eq!((&crash["line"], &last_case(&crash)["stdout"]), (&json!(3), &json!("4\n")));
    let stale = with_fault("seen.append(0); assert len(seen) < 50");
    assert_eq!(each(&stale["diagnoses"], "kind"), ["state-carried-over"]);
}

#[test]
#[ignore = "full run"]
fn a_loop_and_a_flood_name_their_input() {
    if !speaks("py") {
        return;
    }
    let endless = with_fault("while 9 in nums: pass");
    assert_eq!(endless["verdict"], "time-limit");
    assert!(text(&last_case(&endless)["input"]).contains('9'));
    let flood = with_fault("if 9 in nums: return [0] * 200_000");
    assert_eq!(flood["counterexample"]["actual"], json!({"other": "<too large to keep>"}));
}

#[test]
#[ignore = "full run"]
fn a_large_listed_failure_is_shrunk_unless_it_is_hidden() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let source = "def permuteUnique(nums): return list(set(permutations(nums)))[:700]";
    desk.write("class/a.py", source);
    let told = desk.check("a.py", source);
    let result = told.result();
    assert_eq!(last_case(result)["verdict"], "skipped");
    assert!(result["counterexample"]["input"]["nums"].as_array().unwrap().len() <= 6);
    told.says(&["on a smaller input"]);

    desk.write("class/b.py", read("solutions/subsets/wrong/key_of_joined_digits.py"));
    let results = &grade(&desk, &["class"], |it| it.hide_cases = true).json["results"];
    assert_eq!(each(results, "counterexample"), [&json!(null); 2]);
    let case = last_case(&results[1]);
    assert_eq!((&case["verdict"], &case["input"]), (&json!("wrong-answer"), &json!("")));
    assert!(
        text(&case["message"]).contains("hidden") && results[1]["score"].as_f64() < Some(100.0)
    );
}

#[test]
fn a_case_can_be_generated_from_a_seed() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    weak_problem(&desk, "");
    let source = "def total(nums): return 3 * len(nums)";
    let check = |shape: Value| {
        check_on(&desk, "a.py", source, &cases_yaml(&[json!({"generate": shape, "seed": 4})]))
    };
    check(json!({"nums": {"length": 50_000, "min": 3, "max": 3}})).passes();
    check(json!({"nums": {"length": 50_000, "min": 4, "max": 4}}))
        .fails()
        .says(&["expected 200000"]);
    check(json!({"nums": {"length": 1_000_000_000}}))
        .is_refused()
        .says(&["cases.yaml:1", "ask for fewer"]);
    check(json!({"nums": {"length": 5}})).is_refused().says(&["nums: give a `min`"]);
    check(json!({"other": {}})).is_refused().says(&["`other` is not a parameter"]);
}

#[test]
#[ignore = "full run"]
fn mutants_show_up_weak_tests() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let verified = |more| {
        weak_problem(&desk, more);
        verify(&desk, &[], true).json["problems"][0].take()
    };
    let weak = verified("");
    assert!(weak["mutants"]["missed"].as_u64() > Some(2), "{weak}");
    assert!(
        weak["faults"].to_string().contains("plain.py:3: `check` accepts a copy with `<=` for `<`")
    );
    let sound = verified("random_inputs: 300");
    assert_eq!((&sound["mutants"]["missed"], &sound["faults"]), (&json!(0), &json!([])));
    assert_eq!(sound["mutants"]["caught"], weak["mutants"]["made"]);
}

#[test]
fn only_true_from_a_function_s_validator_accepts_an_input() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    weak_problem(&desk, "");
    let validator = "class Solution:\n    def isValid(self, nums):\n        return [False]\n";
    desk.write("pack/problems/total/validator.py", validator);
    assert!(!is_sound(verify(&desk, &[], false).says(&["the validator refuses it"])));
}
