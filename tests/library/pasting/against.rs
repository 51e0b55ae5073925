//! `stress --against`.

use kata::app::{Code, Stress};

use super::calls::*;
use crate::support::*;

/// The statement has the limits. `fast` and `slow` are bodies of a function of `a` and `k`.
fn stress_pair(
    desk: &Desk,
    limits: &str,
    [fast, slow]: [&str; 2],
    change: impl FnOnce(&mut Stress),
) -> Told {
    let function =
        |body| format!("impl Solution {{ pub fn pick(a: Vec<i32>, k: i32) -> i32 {{ {body} }} }}");
    let statement = format!("Input: a = [4,2], k = 1\nOutput: 4\nConstraints:\n{limits}");
    let subject = with_statement(desk, desk.subject("fast.rs", &function(fast)), &statement);
    stress(desk, &subject, |request| {
        (request.against, request.runs) = (Some(Code::new("slow.rs", function(slow))), 300);
        change(request);
    })
}

const LIMITS: &str = "1 <= k <= a.length <= 105\n-104 <= a[i] <= 104";
const GREATEST: &str = "*a[..k as usize].iter().max().unwrap()";
const FROM_ZERO: &str = "a[..k as usize].iter().fold(0, |best, it| best.max(*it))";

#[test]
fn a_fault_is_found_within_the_limits_and_shrunk() {
    let (desk, pair) = (Desk::new(), [FROM_ZERO, GREATEST]);
    let found = stress_pair(&desk, LIMITS, pair, |_| {});
    assert_eq!(
        found.fails().json["counterexample"]["input"],
        serde_json::json!({"a": [-1], "k": 1})
    );
    let within = |limit: &str| stress_pair(&desk, LIMITS, pair, |it| it.limits.push(limit.into()));
    within("0<=a[i]<=9").passes().never_says("no answer");
    within("b<3").is_refused().says(&["cannot use the limit `b<3`"]);
    stress_pair(&desk, LIMITS, pair, |it| it.against = None).is_refused().says(&["--against"]);
}

#[test]
#[ignore = "full run"]
fn what_the_inputs_cannot_keep_to_is_said() {
    let slow = format!("assert!(a[0] != 1); {GREATEST}");
    let limits = "1 <= k <= a.length\nThe first is never one.";
    stress_pair(&Desk::new(), limits, [GREATEST, &slow], |_| {}).passes().says(&[
        "s.txt:5: The first is never one",
        "near the examples",
        "slow.rs had no answer for",
    ]);
    stress_pair(&Desk::new(), LIMITS, [GREATEST, "0"], |_| {})
        .is_refused()
        .says(&["slow.rs cannot be the judge"]);
}

#[test]
fn inputs_shrink_until_the_slow_solution_can_finish() {
    let slow = format!("while a.len() > 10 {{ std::thread::yield_now(); }} {GREATEST}");
    stress_pair(&Desk::new(), LIMITS, [GREATEST, &slow], |_| {})
        .passes()
        .says(&["300 random inputs passed"]);
}

#[test]
fn a_known_problem_takes_the_slow_solution_for_its_reference() {
    let (desk, right) = (Desk::new(), any_reference("climbing-stairs", "rs").unwrap());
    let subject = desk.subject("a.rs", &right);
    stress_against(&desk, &subject, Code::new("b.rs", &right)).passes();
    let cases = read("problems/climbing-stairs/cases.yaml");
    let n = (20..45).find(|n| !cases.contains(&format!("n: {n}}}"))).unwrap();
    let odd = right.replacen("-> i32 {", &format!("-> i32 {{ if n == {n} {{ return 0; }}"), 1);
    stress_against(&desk, &subject, Code::new("b.rs", odd)).fails().says(&["expected 0"]);
}
