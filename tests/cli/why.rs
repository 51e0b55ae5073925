//! `kata why`. The budgets here only keep a broken test from hanging; they are not speed targets.

use serde_json::{Value, json};

use crate::in_every_language;
use crate::support::*;
use crate::tmux::Terminal;

in_every_language!(a_wrong_comparison_is_found_and_the_fix_passes);

const LARGEST: &str = "def maxSubArray(nums):
    best = here = nums[0]
    for number in nums[1:]:
        here = max(number, here + number)
        best = min(best, here)
    return best
";

/// The fault that is found in `file`, once its fix is seen to pass.
#[track_caller]
fn mended(desk: &Desk, file: &str) -> Value {
    let before = desk.read(file);
    let run = desk.kata(&format!("why {file} --reveal --budget 90 --format json"));
    let fault = run.exits(1).json()["results"][0]["fault"].take();
    assert!(fault.is_object(), "nothing was found in:\n{before}\n{}", run.stderr);
    assert_eq!(desk.read(file), before);
    desk.write(&format!("fixed/{file}"), text(&fault["fixed_source"]));
    desk.kata(&format!("check fixed/{file}")).exits(0);
    fault
}

fn a_wrong_comparison_is_found_and_the_fix_passes(ending: &str) {
    let (desk, file) = (Desk::new(), format!("binary_search.{ending}"));
    let right = read(&format!("solutions/binary-search/halving.{ending}"));
    let source = right.replacen("low <= high", "low < high", 1);
    assert_ne!(source, right);
    desk.write(&file, &source);
    let fault = mended(&desk, &file);
    assert_eq!(fault["lines"], json!([line_of(&source, "low < high")]));
    assert!(text(&fault["message"]).contains("the wrong comparison"), "{fault}");
}

#[test]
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
                 while a and b: # here
                     if b.val < a.val:
                         a, b = b, a
                     last.next = a
                     last, a = a, a.next
                 return start.next",
            "a step is missing",
        ),
    ];
    let desk = Desk::new();
    for (source, words) in table.into_iter().filter(|_| speaks("py")) {
        desk.write("a.py", source);
        let fault = mended(&desk, "a.py");
        assert_eq!(fault["lines"], json!([line_of(source, "# here")]), "{fault}");
        assert!(text(&fault["message"]).contains(words), "{fault}");
    }
}

#[test]
fn twins_are_mended_alike_and_two_faults_together() {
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
    let desk = Desk::new();
    desk.write("twins.py", twins);
    let fault = mended(&desk, "twins.py");
    assert_eq!(fault["lines"], json!([4, 6]));
    assert!(text(&fault["message"]).contains("The same change on each of them"), "{fault}");

    // Dropping the call is also borrowing an expression, which is far less likely.
    desk.write("sums.py", twins.replace("abs(number)", "abs(number + 1)"));
    let fault = mended(&desk, "sums.py");
    assert!(text(&fault["fixed_source"]).contains("seen.add(number + 1)"), "{fault}");

    desk.write("pair.py", LARGEST.replace("here + number", "here - number"));
    let fault = mended(&desk, "pair.py");
    assert_eq!(fault["lines"], json!([4, 5]));
    assert!(text(&fault["message"]).contains("Two changes together"), "{fault}");
}

#[test]
fn the_edit_is_kept_back_until_it_is_asked_for_and_counts_as_help() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", format!("\u{feff}{}", LARGEST.replace('\n', "\r\n")));
    desk.kata("check a.py").exits(1).says(&["`kata why a.py` looks for the faulty line"]);
    let said = "Line 5: the wrong function is called here. One change on this line passes";
    desk.kata("why a.py --budget 90").exits(1).says(&[said, "--reveal"]).never_says("max(best");
    assert!(desk.result("why a.py --budget 90")["fault"].get("fixed_source").is_none());
    let diff = ["- best = min(best, here)", "+ best = max(best, here)"];
    desk.kata("why a.py --budget 90 --reveal").exits(1).says(&diff);
    assert_eq!(desk.kata("history --format json").json()["attempts"].as_array().unwrap().len(), 1);

    let unhelped = Desk::new();
    unhelped.write("a.py", LARGEST).kata("check a.py").exits(1);
    let [helped, unhelped] = [desk, unhelped].map(|desk| {
        desk.write("a.py", LARGEST.replace("min", "max"));
        desk.kata("check a.py").exits(0).never_says("kata why");
        assert_eq!(desk.result("why a.py")["fault"], Value::Null);
        desk.kata("why a.py").exits(0).says(&["accepted"]);
        text(&desk.kata("history --format json").json()["reviews"][0]["date"]).to_owned()
    });
    assert!(helped < unhelped, "{helped} is not before {unhelped}");
}

#[test]
fn without_a_fix_it_gives_the_smallest_input_and_no_guess() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let temporary = desk.write("tmp/mine", "").path("tmp");
    let desk = desk.with("TMPDIR", temporary.to_str().unwrap());
    // Many edits of this never end, and print or grow as they go.
    let source = "def coinChange(coins, amount):
    used = []
    while amount > 0:
        print(amount)
        amount -= max(coins)
        used.append(amount)
    return len(used)";
    desk.write("a.py", source);
    let run = desk.kata("why a.py --budget 2");
    run.exits(1).says(&["wrong answer on", "No fix was found"]).never_says("Line ");
    assert_eq!(temporary.read_dir().unwrap().count(), 1);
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
        desk.write("a.py", source);
        let run = desk.kata("why a.py --problem maximum-subarray");
        run.exits(1).says(&["No edit was tried", reason]);
    }
    desk.kata("start two-sum --lang python").exits(0);
    desk.kata("why two_sum.py").exits(1).says(&["not written yet"]);
    desk.kata("why a.py --budget -1").exits(2).says(&["--budget"]);
}

#[test]
fn a_few_examples_prove_nothing() {
    if !speaks("py") {
        return;
    }
    let source =
        "# Input: a = 7, b = 2\n# Output: 9\ndef total(a: int, b: int) -> int:\n    return a - b";
    let desk = Desk::new();
    desk.write("a.py", source);
    let run = desk.kata("why a.py --budget 90");
    run.exits(1).says(&["Line 4", "too few to prove it"]).never_says("every case");
}

#[test]
fn in_watch_it_is_one_key() {
    let desk = Desk::new();
    let Some(terminal) = Terminal::open(&desk).filter(|_| speaks("py")) else { return };
    desk.write("a.py", LARGEST);
    terminal.run("kata watch a.py; echo ended $?");
    terminal.wait_for("w why");
    terminal.press("w");
    let screen = terminal.wait_for("Line 5");
    assert!(screen.contains("wrong answer") && !screen.contains("max(best"), "{screen}");
    terminal.press("w");
    terminal.wait_for("max(best, here)");
    desk.write("a.py", LARGEST.replace("min", "max"));
    assert!(!terminal.wait_for("accepted").contains("Line 5"));
    terminal.press("q");
    terminal.wait_for("ended 0");
}
