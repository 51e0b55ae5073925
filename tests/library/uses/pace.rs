//! The pace, on real times. Each slow file here is so slow that no load can make it look fine, and
//! a busy machine only makes a test try again.

use std::sync::{Arc, Mutex};

use kata::app::{self, Event, Verify};
use kata::report;
use serde_json::{Value, json};

use super::grade;
use crate::in_every_language;
use crate::support::*;

in_every_language!(seam: verify_tells_nested_loops_from_a_set);

const MANIFEST: &str =
    "signature: {name: containsDuplicate, params: [{name: nums, type: 'int[]'}], returns: bool}";
const FINE: &str =
    "def containsDuplicate(nums):\n    return len(set(sorted(map(str, nums)))) < len(nums)";
const SLOW: &str =
    "def containsDuplicate(nums):\n    return any(nums.count(it) > 1 for it in nums)";

/// With a ladder up to `longest`.
fn pack(keys: &str, longest: usize) -> Desk {
    let desk = Desk::new();
    let case = json!({"input": {"nums": [1, 1]}, "expected": true});
    desk.problem("twice", &format!("{MANIFEST}\n{keys}"), &[case]);
    let sizes = (5..20).map(|power| 1 << power).take_while(|&size| size <= longest);
    let rung = |size| json!({"generate": {"nums": {"length": size, "min": 0, "max": 999_999, "distinct": true}}});
    desk.write("pack/problems/twice/sizes.yaml", cases_yaml(&Vec::from_iter(sizes.map(rung))));
    desk
}

fn usual_pack() -> Desk {
    pack("expected_time: O(n)", 8192)
}

fn paced(desk: &Desk, source: &str) -> Told {
    let mut subject = desk.subject("a.py", source);
    subject.judging.pace = true;
    Told::new(app::check(&subject, &desk.context), |page, it| {
        report::pace::draw(page, &it.results[0])
    })
}

/// The first that is not `cannot-tell`.
fn decided(desk: &Desk, source: &str) -> Told {
    let mut tries = std::iter::repeat_with(|| paced(desk, source)).take(20);
    tries.find(|it| it.result()["pace"]["verdict"] != "cannot-tell").expect("a pace is told")
}

fn faults(desk: &Desk, ending: &str) -> Vec<String> {
    let (pack, languages) = (desk.judging().pack, vec![language(ending)]);
    let request = Verify { pack, languages, only: Some(app::Part::Paces), ..Verify::default() };
    app::verify(&request, &desk.context).unwrap().value.problems.remove(0).faults
}

fn verify_tells_nested_loops_from_a_set(ending: &str) {
    let nested = match ending {
        "py" => SLOW,
        "java" => "class Solution { boolean containsDuplicate(int[] nums) {
            for (int a = 0; a < nums.length; a++) for (int b = 0; b < a; b++) if (nums[a] == nums[b]) return true;
            return false; } }",
        "cpp" => "struct Solution { bool containsDuplicate(vector<int>& nums) {
            for (int it : nums) if (count(nums.begin(), nums.end(), it) > 1) return true;
            return false; } };",
        "go" => "func containsDuplicate(nums []int) bool {
            for at, it := range nums { for _, other := range nums[:at] { if it == other { return true } } }
            return false }",
        "rs" => "impl Solution { pub fn contains_duplicate(nums: Vec<i32>) -> bool {
            (0..nums.len()).any(|at| nums[..at].contains(&nums[at])) } }",
        _ => "function containsDuplicate(nums) { return nums.some((it, at) => nums.indexOf(it) < at); }",
    };
    let desk = pack("expected_time: O(n)", 32_768);
    let set = read(&format!("solutions/contains-duplicate/seen_set.{ending}"));
    desk.write(&format!("pack/solutions/twice/set.{ending}"), set);
    desk.write(&format!("pack/solutions/twice/slower/nested.{ending}"), nested);
    assert_eq!(faults(&desk, ending), [""; 0]);
}

#[test]
fn verify_faults_a_pace_that_is_not_as_the_pack_has_it() {
    if !speaks("py") {
        return;
    }
    let table = [
        ("expected_time: O(n)", "slower/a.py", FINE, "no ladder shows that"),
        ("expected_time: O(n)", "a.py", SLOW, "mark its approach `slower: true`"),
        ("expected_time: O(k)", "a.py", FINE, "expected_time: `k` is no variable"),
        ("expected_time: quick", "a.py", FINE, "expected_time: write a formula"),
        ("", "slower/a.py", SLOW, "add `expected_time`"),
    ];
    for (keys, file, source, fault) in table {
        let desk = pack(keys, 2048);
        desk.write(&format!("pack/solutions/twice/{file}"), source);
        assert_says(&faults(&desk, "py").concat(), &[fault]);
    }
}

#[test]
fn a_slower_file_stays_accepted_and_is_told_so() {
    if !speaks("py") {
        return;
    }
    let desk = usual_pack();
    let told = decided(&desk, SLOW);
    told.passes().says(&["Accepted, but your time grows", "O(n) is expected", "`kata hint twice`"]);
    assert_eq!(told.result()["pace"]["verdict"], "slower");
    assert_eq!(decided(&desk, FINE).passes().page.trim(), "The time grows as expected: O(n).");
}

#[test]
fn the_verdict_is_heard_and_recorded_before_the_pace_is_measured() {
    if !speaks("py") {
        return;
    }
    let (desk, heard) = (usual_pack(), Arc::new(Mutex::new(Vec::new())));
    let (context, kept) = (desk.context.branch(), Arc::clone(&heard));
    let listening = context.clone().heard_by(move |event| {
        if let Event::Accepted { result, .. } = event {
            kept.lock().unwrap().push(result.pace.is_none());
            context.cancel();
        }
    });
    let mut subject = desk.subject("a.py", SLOW);
    subject.judging.pace = true;
    assert!(app::check(&subject, &listening).is_err());
    assert_eq!(*heard.lock().unwrap(), [true]);
    let past = app::history(&Default::default(), &desk.context).unwrap();
    assert_eq!(Vec::from_iter(past.attempts.iter().map(|it| &it.verdict)), ["accepted"]);
}

#[test]
fn there_is_no_pace_without_a_bound_or_an_accepted_file() {
    if !speaks("py") {
        return;
    }
    let wrong = "def containsDuplicate(nums): return False";
    assert_eq!(paced(&usual_pack(), wrong).fails().result()["pace"], Value::Null);
    assert_eq!(paced(&pack("", 64), SLOW).passes().result()["pace"], Value::Null);
    let broken = usual_pack();
    broken.write("pack/problems/twice/sizes.yaml", "cases: 3");
    paced(&broken, FINE).passes().says(&["the pace was not measured", "sizes.yaml"]);
}

#[test]
#[ignore = "full run"]
fn a_failure_past_the_limits_is_no_verdict_and_no_pace() {
    if !speaks("py") {
        return;
    }
    for past in ["raise ValueError", "pass", "os._exit(0)"] {
        let source = format!(
            "import os\ndef containsDuplicate(nums):\n    while len(nums) > 300: {past}\n    return True"
        );
        assert_eq!(
            paced(&usual_pack(), &source).passes().result()["pace"]["verdict"],
            "cannot-tell"
        );
    }
}

#[test]
fn a_cache_that_outlives_a_call_hides_nothing() {
    if !speaks("py") {
        return;
    }
    let source = "from functools import cache\n@cache\ndef has(nums): return any(nums.count(it) > 1 for it in nums)
def containsDuplicate(nums): return has(tuple(nums))";
    assert_ne!(paced(&usual_pack(), source).result()["pace"]["verdict"], "expected");
}

#[test]
fn grade_adds_the_pace_on_request_and_changes_no_score() {
    if !speaks("py") {
        return;
    }
    let desk = usual_pack();
    desk.write("class/a.py", SLOW);
    for pace in [false, true] {
        let class = grade(&desk, "class", |it| it.judging.pace = pace).unwrap();
        let graded = &class.results[0];
        assert_eq!((graded.score, graded.result.pace.is_some()), (Some(100.0), pace));
        assert_eq!(report::grade::csv::report(&class).unwrap().contains("O(n)"), pace);
    }
}
