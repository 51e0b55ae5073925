//! A mark is put only where the trace has evidence for it.

use kata::app::{self, OneCase};
use serde_json::Value;

use crate::common::samples::STAIRS;
use crate::support::*;

fn traced(name: &str, source: &str, input: &str) -> Told {
    let (desk, input) = (Desk::new(), OneCase::Input(input.into()));
    Told::data(app::trace(&desk.subject(name, source), &input, &desk.context))
}

/// The first mark is on the line that ends with `# here`, and says `said`.
#[track_caller]
fn is_marked(source: &str, input: &str, said: &str) {
    let told = traced("mine.py", source, input);
    let mark = &told.is("wrong-answer").json["marks"][0];
    let step = mark["step"].as_u64().unwrap_or_else(|| panic!("{mark}\n{source}"));
    assert_eq!(told.json["steps"][step as usize]["line"], line_of(source, "# here"), "{source}");
    assert_says(text(&mark["message"]), &[said]);
}

#[track_caller]
fn has_no_mark(name: &str, source: &str, input: &str) {
    let told = traced(name, source, input);
    assert_eq!(told.is("wrong-answer").json["marks"], Value::Array(Vec::new()), "{source}");
}

#[test]
fn the_list_is_followed_under_any_name() {
    let handed_on = "def keep(shelf, item):
    shelf.append(item)  # here
def grow(nums, start, path, into):
    keep(into, path)
    for i in range(start, len(nums)):
        grow(nums, start + 1, path + [nums[i]], into)
def subsets(nums):
    found = []
    grow(nums, 0, [], found)
    copy = sorted(found)
    return copy";
    is_marked(handed_on, "[1,2]", "Unexpected [2,2] enters shelf");
    let through_the_class = "class Solution:
    found = []
    def subsets(self, nums):
        self.grow(nums, 0, [])
        return self.found
    def grow(self, nums, start, path):
        Solution.found.append(path)  # here
        for i in range(start, len(nums)):
            self.grow(nums, start + 1, path + [nums[i]])";
    is_marked(through_the_class, "[1,2]", "Unexpected [2,2] enters Solution.found");
    let doubled = "def subsets(nums):
    found = [[]]
    for n in nums:
        found = found + [it + [n, n] for it in found]  # here
    return found";
    is_marked(doubled, "[1,2]", "Unexpected [1,1] enters found");
}

#[test]
fn a_line_that_fills_or_spoils_an_item_is_marked() {
    let filled = "def dailyTemperatures(temperatures):
    waits, open = [0] * len(temperatures), []
    for day, heat in enumerate(temperatures):
        while open and temperatures[open[-1]] < heat:
            waits[open.pop()] = day  # here
        open.append(day)
    return waits";
    is_marked(filled, "[40,50,60]", "Unexpected 2 enters waits");
    let spoilt = "def merge(intervals):
    merged = []
    for start, end in sorted(intervals):
        if merged and start <= merged[-1][1]:
            merged[-1][1] = end  # here
        else:
            merged.append([start, end])
    return merged";
    is_marked(spoilt, "[[1,5],[2,3]]", "changes an item that is already in merged");
}

#[test]
fn a_value_that_a_later_line_should_have_changed_has_no_mark() {
    let starts = [
        "out = [1] * n\n    for i in range(1, n): out[i] = out[i - 1] * nums[i - 1]",
        "out = [1]\n    for i in range(1, n): out.append(out[-1] * nums[i - 1])",
        "out = prefixes(nums)",
    ];
    let source = |start: &str, range: &str| {
        format!(
            "def prefixes(nums):
    return [prod(nums[:i]) for i in range(len(nums))]
def productExceptSelf(nums):
    n, right = len(nums), 1
    {start}
    for i in range({range}):
        out[i] *= right
        right *= nums[i]
    return out"
        )
    };
    for start in starts {
        for range in ["n - 1, 0, -1", "n - 1, 0"] {
            has_no_mark("mine.py", &source(start, range), "[2,3,5]");
        }
    }
}

#[test]
fn a_filler_a_move_and_a_list_that_only_looks_like_the_answer_have_no_mark() {
    let filler = "def countBits(n):\n    out = []\n    out += [7] * (n + 1)\n    return out";
    has_no_mark("mine.py", filler, "2");
    let alike = "# kata: two-sum
def twoSum(nums, target):
    tried = []
    for i in range(2):
        tried.append(i)
    return [0, 1]";
    has_no_mark("mine.py", alike, "nums=[1,2,4],target=6");
    let half_turned = "def rotate(matrix):
    for i in range(len(matrix)):
        for j in range(i):
            matrix[i][j], matrix[j][i] = matrix[j][i], matrix[i][j]";
    has_no_mark("mine.py", half_turned, "[[1,2],[3,4]]");
}

#[test]
fn only_right_code_is_told_to_memoise() {
    let marks = |source: &str| traced("mine.py", source, "n=6").json["marks"].to_string();
    assert!(marks(STAIRS).contains("Memoising"));
    assert_eq!(marks(&STAIRS.replace("return 1", "return n")), "[]");
    let crashes = "def climbStairs(n):
    def ways(k):
        return 1 if k < 2 else ways(k - 1) + ways(k - 2)
    return ways(n) // 0";
    assert!(!marks(crashes).contains("repeat"));
}

#[test]
#[ignore = "full run"]
fn code_that_never_answers_is_shown_its_repeats_without_advice() {
    let desk = Desk::new();
    let mut subject = desk.subject("mine.py", STAIRS);
    subject.judging.time_limit = Some(0.2);
    let told = Told::data(app::trace(&subject, &OneCase::Input("n=45".into()), &desk.context));
    let marks = told.is("time-limit").json["marks"].to_string();
    assert!(marks.contains("is worked out") && !marks.contains("Memois"), "{marks}");
}
