//! Running a file on the learner's inputs, and keeping one.

use kata::app::{self, KeepCase};
use serde_json::json;

use super::{open, try_inputs, verdicts};
use crate::support::*;
use crate::uses::history;

const STAIRS: &str = "climbing-stairs";

fn keep(desk: &Desk, input: &str, keep: bool) -> Told {
    let request = KeepCase { pack: None, problem: STAIRS.into(), input: input.into(), keep };
    Told::data(app::keep_case(&request, &desk.context))
}

#[test]
fn each_input_has_its_own_outcome_and_none_is_an_attempt() {
    if !speaks("py") {
        return;
    }
    let (desk, source) =
        (Desk::new(), "def climbStairs(n):\n    print('at', n)\n    return n + 0 // (n - 4)");
    let inputs = ["n = 3", "n = 11", "n = 4", "n = [", "n = 4600", "2"];
    let tried = try_inputs(&desk, STAIRS, "a.py", source, &inputs);
    assert_eq!(
        verdicts(&tried),
        ["accepted", "wrong-answer", "runtime-error", "-", "-", "accepted"]
    );
    let each = &tried.json["inputs"];
    assert_eq!(
        [&each[1]["expected"], &each[1]["answer"]],
        [&json!({"text": "144"}), &json!({"text": "11"})]
    );
    for (at, printed) in [(0, "at 3"), (1, "at 11"), (2, "at 4")] {
        assert_eq!(text(&each[at]["result"]["cases"][0]["stdout"]).trim(), printed);
    }
    assert_eq!(each[2]["result"]["cases"][0]["line"], 3);
    assert_says(text(&each[3]["remark"]), &["cannot read the input", "n = ..."]);
    assert_says(text(&each[4]["remark"]), &["past the problem's constraints"]);
    assert_eq!(history(&desk).json["attempts"], json!([]));
    try_inputs(&desk, STAIRS, "a.py", source, &["1"; 31]).is_refused().says(&["at most 30"]);
}

#[test]
fn what_would_end_every_input_alike_ends_the_first() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let starter = open(&desk, STAIRS, |it| it.language = Some(language("py"))).content.text;
    for (source, verdict) in
        [(&*starter, "runtime-error"), ("def climbStairs(n):\n    return 1 +\n", "compile-error")]
    {
        let tried = try_inputs(&desk, STAIRS, "a.py", source, &["1", "2"]);
        assert_eq!(verdicts(&tried), [verdict]);
        assert_eq!(tried.json["unwritten"], source == starter);
    }
    let mut subject = desk.subject("a.py", "def climbStairs(n):\n    while True: pass");
    subject.judging.time_limit = Some(0.1);
    let tried = app::try_inputs(&subject, &["1".into(), "2".into()], &desk.context);
    assert_eq!(verdicts(&Told::data(tried)), ["time-limit"]);
}

#[test]
fn an_answer_is_judged_and_drawn_by_its_problems_rules() {
    if !speaks("py") {
        return;
    }
    let cache = "class LRUCache:\n    def __init__(self, capacity): pass\n    \
        def get(self, key): return -1\n    def put(self, key, value): pass";
    // The first input of each is answered rightly, and the second is not.
    let table = [
        (
            "course-schedule-ii",
            "def findOrder(n, prerequisites): return [1, 2, 0]",
            ["3 []", "3 [[1,0]]"],
            "text",
        ),
        ("lru-cache", cache, ["LRUCache(1)\nget(5)", "LRUCache(1)\nput(5, 6)\nget(5)"], "calls"),
        ("invert-binary-tree", "def invertTree(root): return root", ["[4,6,6]", "[4,6,7]"], "tree"),
        (
            "rotate-image",
            "def rotate(matrix): matrix.reverse()",
            ["[[1,2],[3,1]]", "[[1,2],[3,4]]"],
            "text",
        ),
    ];
    for (problem, source, inputs, figure) in table {
        let tried = try_inputs(&Desk::new(), problem, "a.py", source, &inputs);
        assert_eq!(verdicts(&tried), ["accepted", "wrong-answer"], "{problem}");
        let wrong = &tried.json["inputs"][1];
        let [expected, answer] = ["expected", "answer"].map(|it| &wrong[it][figure]);
        assert!(!answer.is_null() && !expected.is_null() && expected != answer, "{wrong}");
    }
}

#[test]
fn a_kept_input_runs_in_every_later_check_also_on_another_machine() {
    if !speaks("py") {
        return;
    }
    let (desk, other) = (Desk::new(), Desk::new());
    keep(&desk, "n = 4600", true).is_refused().says(&["constraints", "not kept"]);
    keep(&desk, "m = 1", true).is_refused().says(&["cannot read the input"]);
    for input in ["n = 37", "37"] {
        assert_eq!(keep(&desk, input, true).json["inputs"], json!(["n = 37"]));
    }
    app::export(&desk.path("all.kata"), &desk.context).unwrap();
    app::import(&desk.path("all.kata"), &other.context).unwrap();
    let first_case = |desk: &Desk| {
        desk.check("a.py", "def climbStairs(n): return 1").result()["cases"][0].clone()
    };
    for desk in [&desk, &other] {
        assert_eq!(open(desk, STAIRS, |_| {}).own_cases, ["n = 37"]);
        let case = first_case(desk);
        assert_eq!([&case["name"], &case["expected"]], [&json!("your case 1"), &json!(39088169)]);
        assert_eq!(keep(desk, "37", false).json["inputs"], json!([]));
        assert_ne!(first_case(desk)["name"], "your case 1");
    }
}
