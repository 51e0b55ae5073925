//! Inputs that a problem's maker makes, and the approaches that are too slow for them.

use kata::app::{self, Compare, LineUp, SolutionsRequest};
use kata::report;
use serde_json::{Value, json};

use super::{all_pass, check_on, debug, is_sound, verify};
use crate::support::*;

const MAKER: &str = "class Solution:
    def make(self, kind, size):
        return f'nums = {[1] * size}' if kind == 'ones' else ''";
const QUICK: &str = "def total(nums): return sum(nums)";
const SLOW: &str = "def total(nums):\n    while len(nums) > 5000: pass\n    return sum(nums)";

fn pack(large: Value) -> Desk {
    let notes = "idea: a, time: O(n), space: O(1), why: b";
    let manifest = format!(
        "signature: {{name: total, params: [{{name: nums, type: 'int[]'}}], returns: int}}
time_limit: 1
approaches: [{{id: slow, too_slow: true, {notes}}}, {{id: quick, {notes}}}]"
    );
    let desk = Desk::new();
    let sizes = [500, 1000, 2000].map(|size| json!({"make": "ones", "size": size}));
    desk.problem("total", &manifest, &[json!({"input": {"nums": [2, 3]}, "expected": 5}), large])
        .write("pack/problems/total/sizes.yaml", cases_yaml(&sizes))
        .write("pack/problems/total/maker.py", MAKER)
        .write("pack/solutions/total/quick.py", QUICK)
        .write("pack/solutions/total/slow.py", SLOW);
    desk
}

fn ones(size: u64) -> Value {
    json!({"make": "ones", "size": size, "graded": true})
}

#[test]
fn a_made_input_is_judged_like_any_other() {
    if !speaks("py") {
        return;
    }
    let desk = pack(ones(9000));
    let source = "def total(nums): return sum(nums[:99])";
    desk.check("a.py", source).fails().says(&["ones, size 9000", "expected 9000, got 99"]);
    debug(&desk, "a.py", source).says(&["9000"]);
    check_on(&desk, "a.py", source, &cases_yaml(&[ones(5)])).is_refused().says(&["use `generate`"]);
}

#[test]
fn a_case_that_cannot_be_made_says_why() {
    if !speaks("py") {
        return;
    }
    let table = [
        (json!({"make": "twos", "size": 5}), "cannot make `twos`: the maker has no such kind"),
        (json!({"make": "ones"}), "`make` needs a `size`"),
        (json!({"make": "ones", "size": 5, "expected": 5}), "no `input`, `generate` or `expected`"),
        (ones(1 << 40), "of at most 2,147,483,647"),
    ];
    for (case, words) in table {
        pack(case).check("a.py", QUICK).is_refused().says(&[words]);
    }
    let desk = pack(ones(5));
    std::fs::remove_file(desk.path("pack/problems/total/maker.py")).unwrap();
    desk.check("a.py", QUICK).is_refused().says(&["there is no maker"]);
}

#[test]
#[ignore = "full run"]
fn a_too_slow_approach_must_be_slow_and_right() {
    if !speaks("py") {
        return;
    }
    let unsound = |desk: &Desk, fault: &str| {
        let told = verify(desk, &["py"], false);
        assert!(!is_sound(&told));
        told.says(&[fault]);
    };
    unsound(&pack(ones(50)), "slow.py is marked `too_slow`, and gets accepted");
    let desk = pack(ones(9000));
    assert!(is_sound(&verify(&desk, &["py"], false)));
    let only_rust = &verify(&desk, &["rs"], false).json["problems"][0];
    assert_eq!((&only_rust["references"], &only_rust["starters"]), (&json!(0), &json!(1)));
    desk.write("pack/solutions/total/slow.py", SLOW.replace("sum(nums)", "5"));
    unsound(&desk, "slow.py disagrees with the best reference");
}

#[test]
#[ignore = "full run"]
fn a_too_slow_approach_is_still_shown_and_timed() {
    if !speaks("py") {
        return;
    }
    let desk = pack(ones(9000));
    let line_up = LineUp { judging: desk.judging(), ..LineUp::default() };
    let request =
        Compare { line_up, time_claims: Vec::new(), space_claims: Vec::new(), budget: 2.0 };
    let compared = Told::data(app::compare(&request, &desk.context));
    let slow = all_pass(&compared).result();
    assert_eq!((&slow["approach"], &slow["sizes"][0]["size"]), (&json!("slow"), &json!(500)));
    let timed = Told::new(app::run(&request.line_up, true, &desk.context), report::run::draw);
    all_pass(&timed).says(&["slow.py, which is too slow"]);

    let request = SolutionsRequest {
        pack: desk.judging().pack,
        approach: Some("slow".into()),
        even_if_untried: true,
        ..SolutionsRequest::default()
    };
    Told::new(app::solutions(&request, &desk.context), report::study::approaches)
        .says(&["too slow for the largest inputs"]);
}
