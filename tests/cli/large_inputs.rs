//! Inputs that a problem's maker makes, and the approaches that are too slow for them.

use serde_json::{Value, json};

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
    desk.write("a.py", "def total(nums): return sum(nums[:99])");
    desk.kata("check a.py --pack pack")
        .exits(1)
        .says(&["ones, size 9000", "expected 9000, got 99"]);
    desk.kata("debug a.py --pack pack").says(&["9000"]);
    desk.write("mine.yaml", cases_yaml(&[ones(5)]));
    desk.kata("check a.py --pack pack --cases mine.yaml").exits(2).says(&["use `generate`"]);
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
        pack(case).write("a.py", QUICK).kata("check a.py --pack pack").exits(2).says(&[words]);
    }
    let desk = pack(ones(5));
    std::fs::remove_file(desk.path("pack/problems/total/maker.py")).unwrap();
    desk.write("a.py", QUICK).kata("check a.py --pack pack").exits(2).says(&["there is no maker"]);
}

#[test]
fn a_too_slow_approach_must_be_slow_and_right() {
    if !speaks("py") {
        return;
    }
    let verify = |desk: &Desk| desk.kata("verify pack --lang python");
    verify(&pack(ones(50))).exits(1).says(&["slow.py is marked `too_slow`, and gets accepted"]);
    let desk = pack(ones(9000));
    verify(&desk).exits(0);
    let only_rust = desk.kata("verify pack --lang rust --format json").json()["problems"][0].take();
    assert_eq!((&only_rust["references"], &only_rust["starters"]), (&json!(0), &json!(1)));
    desk.write("pack/solutions/total/slow.py", SLOW.replace("sum(nums)", "5"));
    verify(&desk).exits(1).says(&["slow.py disagrees with the best reference"]);
}

#[test]
fn a_too_slow_approach_is_still_shown_and_timed() {
    if !speaks("py") {
        return;
    }
    let desk = pack(ones(9000));
    let compared = desk.kata("compare --pack pack --budget 2 --format json");
    let slow = &compared.exits(0).json()["results"][0];
    assert_eq!((&slow["approach"], &slow["sizes"][0]["size"]), (&json!("slow"), &json!(500)));
    desk.kata("run --all --pack pack").exits(0).says(&["slow.py, which is too slow"]);
    desk.kata("solutions --pack pack --approach slow").says(&["too slow for the largest inputs"]);
}
