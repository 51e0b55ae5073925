//! `why`. The budget here only keeps a broken test from hanging; it is not a speed target.

use kata::app::{self, Code, Why};
use serde_json::{Value, json};

use super::{history, start};
use crate::common::samples::LARGEST;
use crate::in_every_language;
use crate::support::*;

in_every_language!(a_wrong_comparison_is_found_and_the_fix_passes);

fn why(desk: &Desk, name: &str, source: &str, change: impl FnOnce(&mut Why)) -> Told {
    let mut request =
        Why { subject: desk.subject(name, source), budget: Some(90.0), reveal: false };
    change(&mut request);
    Told::new(app::why(&request, &desk.context), |page, explained| {
        kata::report::why::draw(page, explained, source);
    })
}

/// The fault that is found in `source`, once its fix is seen to pass.
#[track_caller]
fn mended(name: &str, source: &str) -> Value {
    let desk = Desk::new();
    let told = why(&desk, name, source, |it| it.reveal = true);
    let fault = told.fails().result()["fault"].clone();
    assert!(fault.is_object(), "nothing was found in:\n{source}\n{}", told.text);
    desk.check(name, text(&fault["fixed_source"])).passes();
    fault
}

fn a_wrong_comparison_is_found_and_the_fix_passes(ending: &str) {
    let right = read(&format!("solutions/binary-search/halving.{ending}"));
    let source = right.replacen("low <= high", "low < high", 1);
    assert_ne!(source, right);
    let fault = mended(&format!("binary_search.{ending}"), &source);
    assert_eq!(fault["lines"], json!([line_of(&source, "low < high")]));
    assert!(text(&fault["message"]).contains("the wrong comparison"), "{fault}");
}

#[test]
#[ignore = "full run"]
fn each_kind_of_mistake_is_named_on_its_line() {
    let table = [
        (
            "def subsets(nums):
                 found = []
                 def grow(start, path):
                     found.append(path) # here
                     for at in range(start, len(nums)):
                         path.append(nums[at])
                         grow(at + 1, path)
                         path.pop()
                 grow(0, [])
                 return found",
            "should be copied",
        ),
        (
            "def permute(nums):
                 found, path = [], []
                 def grow():
                     if len(path) == len(nums):
                         found.append(list(path))
                     for number in nums:
                         if number not in path:
                             path.append(number)
                             grow() # here
                 grow()
                 return found",
            "undone",
        ),
        (
            "def dailyTemperatures(days):
                 waits, open_days = [0] * len(days), []
                 for day, warmth in enumerate(days):
                     if open_days and days[open_days[-1]] < warmth: # here
                         earlier = open_days.pop()
                         waits[earlier] = day - earlier
                     open_days.append(day)
                 return waits",
            "not repeated",
        ),
        (
            "def longestCommonSubsequence(a, b):
                 table = [[0] * (len(b) + 1)] * (len(a) + 1) # here
                 for i, x in enumerate(a):
                     above, row = table[i], table[i + 1]
                     for j, y in enumerate(b):
                         row[j + 1] = above[j] + 1 if x == y else max(row[j], above[j + 1])
                 return table[-1][-1]",
            "all one list",
        ),
        (
            "def countBits(n):
                 ones = [0] * (n + 1)
                 for number in range(1, n): # here
                     ones[number] = ones[number // 2] + number % 2
                 return ones",
            "off by one",
        ),
        (
            "def mergeTwoLists(a, b):
                 start = last = ListNode()
                 while a and b:
                     if b.val < a.val:
                         a, b = b, a
                     last.next = a
                     last, a = a, a.next
                 return start.next # here",
            "a step is missing before this line",
        ),
    ];
    for (source, words) in table.into_iter().filter(|_| speaks("py")) {
        let fault = mended("a.py", source);
        assert_eq!(fault["lines"], json!([line_of(source, "# here")]), "{fault}");
        assert!(text(&fault["message"]).contains(words), "{fault}");
    }
}

/// Each of these files in `tests/fixtures/why` has `here:` on its faulty line, and what is to be said.
macro_rules! slips {
    ($($name:ident: $($ending:ident)*;)*) => {$(
        mod $name {$(
            #[test]
            #[ignore = "full run"]
            fn $ending() {
                super::the_slip_is_named(stringify!($name), stringify!($ending));
            }
        )*}
    )*};
}

slips! {
    asked_again: cpp;
    backwards: go;
    base_row: py;
    comparator: cpp java rs;
    extra_round: js;
    finished: go;
    memo: cpp java js py rs ts;
    missing_not: rs;
    not_reset: rs;
    not_stored: py;
    one_sided: py;
    overwritten: py;
    sentinel: py rs;
    stale: java;
    stray_not: rs;
    uncut_link: py;
    unfinished: js;
}

fn the_slip_is_named(name: &str, ending: &str) {
    if !speaks(ending) {
        return;
    }
    let source = read(&format!("tests/fixtures/why/{name}.{ending}"));
    let words = source.lines().find_map(|line| line.split_once(" here: ")).unwrap().1;
    let fault = mended(&format!("a.{ending}"), &source);
    assert_eq!(fault["lines"], json!([line_of(&source, " here: ")]), "{fault}");
    assert!(text(&fault["message"]).contains(words), "{fault}");
}

#[test]
#[ignore = "full run"]
fn a_fix_may_be_as_slow_as_the_idea_of_the_file() {
    if !speaks("py") {
        return;
    }
    let slow = "# kata: two-sum
def twoSum(nums, target):
    seen = []
    for at, number in enumerate(nums):
        if target - number in seen:
            return [seen.index(target - number), at]
        seen.append(at)
    return []";
    assert_eq!(mended("a.py", slow)["lines"], json!([7]));
}

#[test]
#[ignore = "full run"]
fn twins_are_mended_alike() {
    if !speaks("py") {
        return;
    }
    let twins = "def containsDuplicate(nums):
    seen = set()
    for number in nums:
        if abs(number) in seen:
            return True
        seen.add(abs(number))
    return False";
    let fault = mended("twins.py", twins);
    assert_eq!(fault["lines"], json!([4, 6]));
    assert!(text(&fault["message"]).contains("The same change on each of them"), "{fault}");

    // Dropping the call is also borrowing an expression, which is far less likely.
    let fault = mended("sums.py", &twins.replace("abs(number)", "abs(number + 1)"));
    assert!(text(&fault["fixed_source"]).contains("seen.add(number + 1)"), "{fault}");
}

#[test]
#[ignore = "full run"]
fn two_faults_are_mended_together() {
    if !speaks("py") {
        return;
    }
    let fault = mended("pair.py", &LARGEST.replace("here + number", "here - number"));
    assert_eq!(fault["lines"], json!([4, 5]));
    assert!(text(&fault["message"]).contains("Two changes together"), "{fault}");
}

#[test]
#[ignore = "full run"]
fn the_edit_is_kept_back_until_it_is_asked_for_and_counts_as_help() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", format!("\u{feff}{}", LARGEST.replace('\n', "\r\n")));
    let source = Code::read(&desk.path("a.py")).unwrap().text;
    desk.check("a.py", &source).fails().says(&["`kata why a.py` looks for the faulty line"]);
    let said = "Line 5: `min` is the wrong function to call here. One change on this line";
    let told = why(&desk, "a.py", &source, |_| {});
    told.fails().says(&[said]).never_says("max(best");
    assert!(told.result()["fault"].get("fixed_source").is_none());
    let diff = ["- best = min(best, here)", "+ best = max(best, here)"];
    why(&desk, "a.py", &source, |it| it.reveal = true).fails().says(&diff);
    assert_eq!(history(&desk).json["attempts"].as_array().unwrap().len(), 1);

    let (unhelped, right) = (Desk::new(), LARGEST.replace("min", "max"));
    unhelped.check("a.py", LARGEST).fails();
    let [helped, unhelped] = [desk, unhelped].map(|desk| {
        desk.check("a.py", &right).passes().never_says("kata why");
        let told = why(&desk, "a.py", &right, |_| {});
        assert_eq!(told.passes().says(&["accepted"]).result()["fault"], Value::Null);
        text(&history(&desk).json["reviews"][0]["date"]).to_owned()
    });
    assert!(helped < unhelped, "{helped} is not before {unhelped}");
}

#[test]
fn some_files_are_left_alone() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let nested = format!("    best += {}0{}\n    return best", "(".repeat(120), ")".repeat(120));
    let table = [
        (format!("import subprocess\n{LARGEST}"), "line 1 uses `subprocess`"),
        (LARGEST.replace("nums[0]", "nums[0"), "must compile first"),
        (format!("{LARGEST}{}", "spare = 0\n".repeat(2000)), "larger than 16 KiB"),
        (LARGEST.replace("    return best", &nested), "nests more than 100 deep"),
    ];
    for (source, reason) in table {
        let problem = Some("maximum-subarray".into());
        let told = why(&desk, "a.py", &source, |it| it.subject.judging.problem = problem);
        told.fails().says(&["No edit was tried", reason]);
    }
    let starter = start(&desk, "two-sum", "two_sum.py");
    why(&desk, "two_sum.py", &starter, |_| {}).fails().says(&["not written yet"]);
}

#[test]
fn a_few_examples_prove_nothing() {
    if !speaks("py") {
        return;
    }
    let source =
        "# Input: a = 7, b = 2\n# Output: 9\ndef total(a: int, b: int) -> int:\n    return a - b";
    let told = why(&Desk::new(), "a.py", source, |_| {});
    told.fails().says(&["Line 4", "too few to prove it"]).never_says("every case");
}
