//! `stress`, `verify`, `new` and `fill`.

use serde_json::json;

use crate::in_every_language;
use crate::support::*;

in_every_language!(a_new_problem_is_judged);

const REFERENCE: &str = "pack/solutions/biggest/scan.rs";
const CASES: &str = "pack/problems/biggest/cases.yaml";

fn with_problem() -> Desk {
    let desk = Desk::new();
    desk.kata("new biggest --pack pack").exits(0).says(&["kata verify pack"]);
    desk
}

fn solution(desk: &Desk, body: &str) -> String {
    declared(desk, "biggest --pack pack", "rs", body)
}

fn a_new_problem_is_judged(ending: &str) {
    let desk = Desk::new();
    desk.kata(&format!("new 3-way-max --pack pack --lang {ending}")).exits(0);
    desk.kata(&format!("check pack/solutions/3-way-max/scan.{ending} --pack pack")).exits(0);
    desk.kata(&format!("check pack/solutions/3-way-max/wrong/first.{ending} --pack pack"))
        .exits(1)
        .says(&["wrong answer"]);
}

#[test]
fn a_new_problem_verifies_and_overwrites_nothing() {
    let desk = with_problem();
    desk.kata("verify pack").exits(0).says(&["1 problem verified"]);
    desk.write(CASES, "mine").kata("new biggest --pack pack").exits(2).says(&["left as it is"]);
    assert_eq!(desk.read(CASES), "mine");
    desk.kata("new ../out --pack pack").exits(2).says(&["not an id"]);
    desk.kata("new other").exits(2).says(&["--pack DIR"]);
}

#[test]
fn a_starter_that_crashes_for_another_reason_is_a_fault() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let signature =
        "signature: {name: f, params: [{name: NotImplementedError, type: int}], returns: int}";
    desk.problem(
        "shadow",
        signature,
        &[json!({"input": {"NotImplementedError": 1}, "expected": 1})],
    );
    desk.kata("verify pack")
        .exits(1)
        .says(&["the Python starter must build and fail", "not callable"]);
}

#[test]
fn verify_reports_every_fault_together() {
    let desk = with_problem();
    let right = desk.read(REFERENCE);
    desk.write(CASES, desk.read(CASES) + "  - input: {nums: [101]}\n    expected: 101\n");
    desk.write("pack/solutions/biggest/fails.rs", solution(&desk, "0"));
    desk.write(
        "pack/solutions/biggest/short.rs",
        right.replace("into_iter()", "into_iter().take(3)"),
    );
    desk.write(
        "pack/solutions/biggest/wrong/right.rs",
        format!("// verdict: wrong-answer\n{right}"),
    );
    desk.write("pack/solutions/biggest/wrong/silent.rs", &right);
    desk.problem(
        "reserved",
        "signature: {name: f, params: [{name: match, type: int}], returns: int}",
        &[json!({"input": {"match": 1}, "expected": 1})],
    );
    desk.problem("unread", "signature: 3", &[]);
    desk.kata("verify pack").exits(1).says(&[
        "101 is above 100",
        "fails.rs gets wrong-answer",
        "short.rs disagrees with the best reference on nums =",
        "right.rs should get wrong-answer, and gets accepted",
        "silent.rs must begin with a comment",
        "there is no reference",
        "the Rust starter must build and fail",
        "unread/problem.yaml:3",
    ]);
}

#[test]
fn fill_writes_only_what_is_missing() {
    let desk = with_problem();
    let before = "# Mine.\r\ncases:\r\n  - input: {nums: [1, 5]} # two\r\n    graded: true\r\n  - input: {nums: [2]}\r\n    expected: 99\r\n";
    desk.write(CASES, before).kata("fill biggest --pack pack").exits(0).says(&["1 expected value"]);
    assert_eq!(desk.read(CASES), before.replace("# two\r\n", "# two\r\n    expected: 5\r\n"));
}

#[test]
fn stress_shrinks_to_a_case_that_check_can_run() {
    let desk = with_problem();
    desk.kata(&format!("stress {REFERENCE} --pack pack"))
        .exits(0)
        .says(&["1,000 random inputs passed"]);
    let table = [
        (
            "nums.into_iter().fold(0, i32::max)",
            json!({"input": {"nums": [-1]}, "expected": -1, "actual": 0}),
        ),
        (
            "nums.into_iter().take(4).max().unwrap()",
            json!({"input": {"nums": [0, 0, 0, 0, 1]}, "expected": 1, "actual": 0}),
        ),
        (
            "assert!(nums.len() < 3); nums.into_iter().max().unwrap()",
            json!({"input": {"nums": [0, 0, 0]}, "expected": 0, "actual": null}),
        ),
    ];
    for (at, (body, smallest)) in table.iter().enumerate() {
        desk.write("a.rs", solution(&desk, body));
        let found = &desk.result(&format!("stress a.rs --pack pack --budget 600 --save {at}.yaml"))
            ["counterexample"];
        assert_eq!(
            json!({"input": found["input"], "expected": found["expected"], "actual": found["actual"]}),
            *smallest
        );
        desk.kata(&format!("check a.rs --pack pack --cases {at}.yaml")).exits(1);
    }
    assert_eq!(
        desk.kata("stress a.rs --pack pack --seed 7").stdout,
        desk.kata("stress a.rs --pack pack --seed 7").stdout
    );
}

#[test]
fn a_packs_generator_and_validator_are_obeyed() {
    let desk = with_problem();
    let generator = "impl Solution { pub fn generate(seed: i32, size: i32) -> String { format!(\"nums = [{}, {}, 50]\", -(seed % 25) * 2, size / 2 * 2) } }";
    let validator = "impl Solution { pub fn is_valid(nums: Vec<i32>) -> bool { nums.len() > 2 && nums.iter().all(|n| n % 2 == 0) } }";
    desk.write("pack/problems/biggest/generator.rs", generator)
        .write("pack/problems/biggest/validator.rs", validator);
    let result =
        desk.result("stress pack/solutions/biggest/wrong/first.rs --pack pack --budget 600");
    assert_eq!(result["counterexample"]["input"]["nums"], json!([0, 0, 2]));
    desk.kata("verify pack")
        .exits(1)
        .says(&["case nums=[7] breaks the constraints: the validator refuses it"]);
}

#[test]
fn a_small_space_of_inputs_is_used_up() {
    let desk = Desk::new();
    desk.write("a.rs", reference("bitmask.rs"))
        .kata("stress a.rs --budget 600")
        .exits(0)
        .says(&["9 random inputs passed, and no new one"]);
}

#[test]
fn fill_refuses_the_cases_of_another_problem() {
    let desk = Desk::new();
    let cases = "problem: n-queens-ii\ncases:\n- input: {n: 4}\n";
    desk.write("c.yaml", cases)
        .kata("fill n-queens --cases c.yaml")
        .exits(2)
        .says(&["n-queens-ii"]);
    assert_eq!(desk.read("c.yaml"), cases);
}

#[test]
fn shards_share_the_problems_out() {
    let desk = with_problem();
    desk.kata("new another --pack pack").exits(0);
    let verified = desk.kata("verify pack --shard 2/2 --format json").exits(0).json();
    assert_eq!(each(&verified["problems"], "id"), ["biggest"]);
    desk.kata("verify pack --shard 3/3").exits(2).says(&["no problem in this shard"]);
}
