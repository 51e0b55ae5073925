//! `stress --against`.

use crate::support::*;

/// The statement has the limits. `fast` and `slow` are bodies of a function of `a` and `k`.
fn with_pair(limits: &str, fast: &str, slow: &str) -> Desk {
    let function =
        |body| format!("impl Solution {{ pub fn pick(a: Vec<i32>, k: i32) -> i32 {{ {body} }} }}");
    let desk = Desk::new();
    desk.write("s.txt", format!("Input: a = [4,2], k = 1\nOutput: 4\nConstraints:\n{limits}"));
    desk.write("fast.rs", function(fast)).write("slow.rs", function(slow));
    desk
}

const STRESS: &str = "stress fast.rs --examples s.txt --against slow.rs --runs 300";
const LIMITS: &str = "1 <= k <= a.length <= 105\n-104 <= a[i] <= 104";
const GREATEST: &str = "*a[..k as usize].iter().max().unwrap()";
const FROM_ZERO: &str = "a[..k as usize].iter().fold(0, |best, it| best.max(*it))";

#[test]
fn a_fault_is_found_within_the_limits_and_shrunk() {
    let desk = with_pair(LIMITS, FROM_ZERO, GREATEST);
    let found = desk.kata(&format!("{STRESS} --format json")).exits(1).json();
    assert_eq!(found["counterexample"]["input"], serde_json::json!({"a": [-1], "k": 1}));
    desk.kata(&format!("{STRESS} --limit 0<=a[i]<=9")).exits(0).never_says("no answer");
    desk.kata(&format!("{STRESS} --limit b<3")).exits(2).says(&["cannot use the limit `b<3`"]);
    desk.kata("stress fast.rs --examples s.txt").exits(2).says(&["--against"]);
}

#[test]
fn what_the_inputs_cannot_keep_to_is_said() {
    let slow = format!("assert!(a[0] != 1); {GREATEST}");
    let desk = with_pair("1 <= k <= a.length\nThe first is never one.", GREATEST, &slow);
    desk.kata(STRESS).exits(0).says(&[
        "s.txt:5: The first is never one",
        "near the examples",
        "slow.rs had no answer for",
    ]);
    with_pair(LIMITS, GREATEST, "0").kata(STRESS).exits(2).says(&["slow.rs cannot be the judge"]);
}

#[test]
fn inputs_shrink_until_the_slow_solution_can_finish() {
    let slow = format!("while a.len() > 10 {{ std::thread::yield_now(); }} {GREATEST}");
    with_pair(LIMITS, GREATEST, &slow).kata(STRESS).exits(0).says(&["300 random inputs passed"]);
}

#[test]
fn a_known_problem_takes_the_slow_solution_for_its_reference() {
    let (desk, right) = (Desk::new(), any_reference("climbing-stairs", "rs").unwrap());
    desk.write("a.rs", &right).write("b.rs", &right);
    desk.kata("stress a.rs --against b.rs").exits(0);
    let cases = read("problems/climbing-stairs/cases.yaml");
    let n = (20..45).find(|n| !cases.contains(&format!("n: {n}}}"))).unwrap();
    let odd = right.replacen("-> i32 {", &format!("-> i32 {{ if n == {n} {{ return 0; }}"), 1);
    desk.write("b.rs", odd).kata("stress a.rs --against b.rs").exits(1).says(&["expected 0"]);
}
