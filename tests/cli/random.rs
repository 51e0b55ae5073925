//! The inputs that nobody picked: random, large and shrunk ones, and the tests of those tests.

use serde_json::{Value, json};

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
    let result = desk.write(&file, &right).result(&format!("check {file}"));
    assert_eq!((&result["verdict"], &result["counterexample"]), (&json!("accepted"), &json!(null)));
    assert_eq!(last_case(&result)["name"], "random inputs");

    desk.write(&file, right.replacen(call, &format!("{call}{trap}"), 1));
    let result = desk.result(&format!("check {file}"));
    let found = &result["counterexample"];
    assert_eq!(last_case(&result)["verdict"], "wrong-answer", "{result}");
    assert_eq!(found["actual"], json!([found["input"]["s"]]));
    assert!(found["unfinished"] == true || found["input"]["s"] == "000000007", "{found}");
    let again = desk
        .write("found.yaml", text(&found["yaml"]))
        .result(&format!("check {file} --cases found.yaml"));
    assert_eq!((&again["verdict"], &again["total"]), (&json!("wrong-answer"), &json!(1)));
}

#[test]
fn they_are_the_same_each_time_and_need_only_the_learners_toolchain() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new().with("RUSTC", "/no/rustc").with("CXX", "/no/c++");
    let log = format!("print(board, word, file=open({:?}, 'a'))", desk.path("log"));
    let source = read("solutions/word-search/look_ahead.py");
    desk.write(
        "a.py",
        source.replace(
            "-> bool:\n        letters",
            &format!("-> bool:\n        {log}\n        letters"),
        ),
    );
    let inputs = || {
        desk.write("log", "").kata("check a.py").exits(0);
        desk.read("log")
    };
    let first = inputs();
    assert!(first.lines().count() > 13 + 1000 && first == inputs());
    let first = Vec::from_iter(first.lines().take(13 + 1000)).join("\n");

    // Both answers come in fair shares.
    let count = "import a\nprint(sum(a.Solution().exist(*eval(line.replace(']] ', ']], \"').rstrip() + '\"')) for line in open('inputs')))";
    desk.write("a.py", source).write("inputs", first);
    let found = Run::from(desk.program("python3").args(["-c", count]).output().unwrap());
    assert!(
        (400..=700).contains(&found.exits(0).stdout.trim().parse::<u32>().unwrap()),
        "{found:?}"
    );
}

#[test]
fn a_pack_gets_them_only_by_asking() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", "def total(nums): return sum(nums)");
    weak_problem(&desk, "");
    desk.kata("check a.py --pack pack").exits(0).says(&["1 of 1 case"]);
    weak_problem(&desk, "random_inputs: 300");
    desk.kata("check a.py --pack pack").exits(1).says(&["random inputs", "nums = [7]"]);
    desk.kata("debug a.py --pack pack").exits(1).says(&["nums = [7]"]);
    desk.kata("check a.py --pack pack --cases pack/problems/total/cases.yaml").exits(0);

    let generator = "use kata::Random;\nimpl Solution { pub fn generate(seed: i32, _: i32) -> String {\n\
                     format!(\"[{}]\", Random::new(seed as u64).int(0..=6)) } }";
    desk.write("pack/problems/total/generator.rs", generator);
    desk.kata("check a.py --pack pack").exits(0).says(&["2 of 2 cases"]);
}

#[test]
fn a_crash_a_loop_and_left_over_state_name_their_input() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    weak_problem(&desk, "random_inputs: 300");
    let check = |fault: &str| {
        let source = format!(
            "seen = []\ndef total(nums):\n    {fault}\n    return sum(n for n in nums if n < 7)"
        );
        desk.write("a.py", source).result("check a.py --pack pack --time-limit 1")
    };
    let crash = check("print(len(nums)); assert len(nums) < 4");
    assert_eq!(crash["counterexample"]["input"]["nums"], json!([0, 0, 0, 0]));
    assert_eq!((&crash["line"], &last_case(&crash)["stdout"]), (&json!(3), &json!("4\n")));
    let endless = check("while 9 in nums: pass");
    assert_eq!(endless["verdict"], "time-limit");
    assert!(text(&last_case(&endless)["input"]).contains('9'));
    let flood = check("if 9 in nums: return [0] * 200_000");
    assert_eq!(flood["counterexample"]["actual"], json!({"other": "<too large to keep>"}));
    let stale = check("seen.append(0); assert len(seen) < 50");
    assert_eq!(each(&stale["diagnoses"], "kind"), ["state-carried-over"]);
}

#[test]
fn a_large_listed_failure_is_shrunk_unless_it_is_hidden() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let source = "def permuteUnique(nums): return list(set(permutations(nums)))[:700]";
    desk.write("class/a.py", source);
    let result = desk.result("check class/a.py");
    assert_eq!(last_case(&result)["verdict"], "skipped");
    assert!(result["counterexample"]["input"]["nums"].as_array().unwrap().len() <= 6);
    desk.kata("check class/a.py").says(&["on a smaller input"]);

    desk.write("class/b.py", read("solutions/subsets/wrong/key_of_joined_digits.py"));
    let results = &desk.kata("grade class --hide-cases --format json").json()["results"];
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
    desk.write("a.py", "def total(nums): return 3 * len(nums)");
    let check = |shape: Value| {
        desk.write("big.yaml", cases_yaml(&[json!({"generate": shape, "seed": 4})]));
        desk.kata("check a.py --pack pack --cases big.yaml")
    };
    check(json!({"nums": {"length": 50_000, "min": 3, "max": 3}})).exits(0);
    check(json!({"nums": {"length": 50_000, "min": 4, "max": 4}}))
        .exits(1)
        .says(&["expected 200000"]);
    check(json!({"nums": {"length": 1_000_000_000}}))
        .exits(2)
        .says(&["big.yaml:1", "ask for fewer"]);
    check(json!({"nums": {"length": 5}})).exits(2).says(&["nums: give a `min`"]);
    check(json!({"other": {}})).exits(2).says(&["`other` is not a parameter"]);
}

#[test]
fn mutants_show_up_weak_tests() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let verify = |more| {
        weak_problem(&desk, more);
        desk.kata("verify pack --mutants --format json").json()["problems"][0].take()
    };
    let weak = verify("");
    assert!(weak["mutants"]["missed"].as_u64() > Some(2), "{weak}");
    assert!(
        weak["faults"].to_string().contains("plain.py:3: `check` accepts a copy with `<=` for `<`")
    );
    let sound = verify("random_inputs: 300");
    assert_eq!((&sound["mutants"]["missed"], &sound["faults"]), (&json!(0), &json!([])));
    assert_eq!(sound["mutants"]["caught"], weak["mutants"]["made"]);
}

#[test]
fn watch_does_not_wait_for_a_slow_case_after_a_failure() {
    let desk = Desk::new();
    desk.write("a.rs", declared(&desk, "n-queens", "rs", "while n == 5 {} vec![]"));
    let out = std::fs::File::create(desk.path("out")).unwrap();
    let mut kata =
        desk.command("watch a.rs --time-limit 900 --format json").stdout(out).spawn().unwrap();
    eventually("a verdict", || desk.read("out").ends_with('\n'));
    interrupt(&kata);
    kata.wait().unwrap();
    let result = &serde_json::from_str::<Value>(&desk.read("out")).unwrap()["results"][0];
    assert_eq!(
        (&result["verdict"], &result["cases"][4]["verdict"]),
        (&json!("wrong-answer"), &json!("skipped"))
    );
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
    desk.kata("verify pack").exits(1).says(&["the validator refuses it"]);
}
