//! `stress`, `verify`, `new` and `fill`.

use kata::app::{self, Fill, NewProblem, Subject, Verify};
use kata::report;
use serde_json::json;

use super::calls::*;
use crate::in_every_language;
use crate::support::*;

in_every_language!(a_new_problem_is_judged);

const REFERENCE: &str = "pack/solutions/biggest/scan.rs";
const CASES: &str = "pack/problems/biggest/cases.yaml";

fn new_problem(desk: &Desk, id: &str, ending: &str) -> Told {
    let request =
        NewProblem { pack: desk.path("pack"), id: id.into(), language: Some(language(ending)) };
    Told::data(app::new_problem(&request, &desk.context))
}

fn with_biggest() -> Desk {
    let desk = Desk::new();
    new_problem(&desk, "biggest", "rs").is_done();
    desk
}

fn solution(desk: &Desk, body: &str) -> String {
    desk.declared("biggest", "rs", body)
}

fn written(desk: &Desk, file: &str) -> Subject {
    desk.subject(desk.path(file).to_str().unwrap(), &desk.read(file))
}

/// With no `endings`, in every language.
#[track_caller]
fn verify(desk: &Desk, endings: &[&str], is_sound: bool) -> Told {
    let languages = endings.iter().copied().map(language).collect();
    let request = Verify { pack: desk.judging().pack, languages, ..Verify::default() };
    let verified = app::verify(&request, &desk.context).unwrap();
    let found_sound = verified.is_sound();
    let told = Told::new(Ok(verified), |page, it| report::author::verified(page, &it.problems));
    assert_eq!(found_sound, is_sound, "{}", told.text);
    told
}

fn a_new_problem_is_judged(ending: &str) {
    let desk = Desk::new();
    new_problem(&desk, "3-way-max", ending).is_done();
    let file = |name| written(&desk, &format!("pack/solutions/3-way-max/{name}.{ending}"));
    check(&desk, &file("scan")).passes();
    check(&desk, &file("wrong/first")).fails().says(&["wrong answer"]);
}

#[test]
#[ignore = "full run"]
fn a_new_problem_verifies_in_every_language() {
    verify(&with_biggest(), &[], true).says(&["1 problem verified"]);
}

#[test]
fn a_new_problem_overwrites_nothing() {
    let desk = with_biggest();
    new_problem(desk.write(CASES, "mine"), "biggest", "rs").is_refused().says(&["left as it is"]);
    assert_eq!(desk.read(CASES), "mine");
    new_problem(&desk, "../out", "rs").is_refused().says(&["not an id"]);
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
    verify(&desk, &["py"], false).says(&["the Python starter must build and fail", "not callable"]);
}

#[test]
fn verify_reports_every_fault_together() {
    let desk = with_biggest();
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
    verify(&desk, &["rs"], false).says(&[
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
fn stress_shrinks_to_a_case_that_check_can_run() {
    let desk = with_biggest();
    stress(&desk, &written(&desk, REFERENCE), |_| {})
        .passes()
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
    for (body, smallest) in table {
        let mut subject = desk.subject("a.rs", &solution(&desk, body));
        let found = &stress(&desk, &subject, |it| it.budget = 600.0).json["counterexample"];
        assert_eq!(
            json!({"input": found["input"], "expected": found["expected"], "actual": found["actual"]}),
            smallest
        );
        subject.judging.cases = Some(desk.write("c.yaml", text(&found["yaml"])).path("c.yaml"));
        check(&desk, &subject).fails();
    }
}

#[test]
fn a_seed_gives_the_same_page_each_time() {
    let desk = with_biggest();
    let body = "assert!(nums.len() < 3); nums.into_iter().max().unwrap()";
    let subject = desk.subject("a.rs", &solution(&desk, body));
    let [one, other] = [7, 7].map(|seed| stress(&desk, &subject, |it| it.seed = seed));
    assert_eq!(one.fails().page, other.page);
}

#[test]
fn a_packs_generator_and_validator_are_obeyed() {
    let desk = with_biggest();
    let generator = "impl Solution { pub fn generate(seed: i32, size: i32) -> String { format!(\"nums = [{}, {}, 50]\", -(seed % 25) * 2, size / 2 * 2) } }";
    let validator = "impl Solution { pub fn is_valid(nums: Vec<i32>) -> bool { nums.len() > 2 && nums.iter().all(|n| n % 2 == 0) } }";
    desk.write("pack/problems/biggest/generator.rs", generator)
        .write("pack/problems/biggest/validator.rs", validator);
    let wrong = written(&desk, "pack/solutions/biggest/wrong/first.rs");
    let found = stress(&desk, &wrong, |it| it.budget = 600.0);
    assert_eq!(found.result()["counterexample"]["input"]["nums"], json!([0, 0, 2]));
    verify(&desk, &["rs"], false)
        .says(&["case nums=[7] breaks the constraints: the validator refuses it"]);
}

#[test]
fn a_small_space_of_inputs_is_used_up() {
    let desk = Desk::new();
    stress(&desk, &desk.subject("a.rs", &reference("bitmask.rs")), |it| it.budget = 600.0)
        .passes()
        .says(&["9 random inputs passed, and no new one"]);
}

#[test]
fn fill_refuses_the_cases_of_another_problem() {
    let desk = Desk::new();
    let cases = "problem: n-queens-ii\ncases:\n- input: {n: 4}\n";
    let file = desk.write("c.yaml", cases).path("c.yaml");
    let request = Fill { problem: Some("n-queens".into()), cases: Some(file), ..Fill::default() };
    Told::data(app::fill(&request, &desk.context)).is_refused().says(&["n-queens-ii"]);
    assert_eq!(desk.read("c.yaml"), cases);
}
