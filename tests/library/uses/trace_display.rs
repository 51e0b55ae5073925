//! A trace as people read it: its marks, and its fold to one screen.

use kata::app::{self, OneCase};

use super::assert_fits_80_columns;
use crate::common::samples::{NO_POP, STAIRS};
use crate::support::*;

#[track_caller]
fn trace(name: &str, source: &str, input: &str) -> Told {
    let desk = Desk::new();
    let traced =
        app::trace(&desk.subject(name, source), &OneCase::Input(input.into()), &desk.context);
    let told = Told::new(traced, |page, traced| kata::report::trace::draw(page, traced, false));
    assert_fits_80_columns(&told);
    assert!(told.page.lines().count() <= 40, "{}", told.page);
    told
}

/// The rows of the tree that have a cross.
fn crossed(told: &Told) -> Vec<&str> {
    told.page.lines().filter(|line| line.starts_with('✗')).collect()
}

#[test]
fn a_wrong_item_is_marked_where_it_enters() {
    let told = trace("pop.py", NO_POP, "nums=[1,2]");
    told.fails().says(&["Unexpected [1,2,2] enters found on line 5.", "path = [1,2]"]);
    assert!(matches!(crossed(&told)[..], [row] if row.contains("found.append")), "{}", told.page);

    // Added without a copy, and handed down: the items go wrong when the list is emptied again.
    let shared = "class Solution:
    def subsets(self, nums):
        found = []
        self.grow(nums, [], found)
        return found
    def grow(self, rest, path, into):
        if not rest:
            return into.append(path)
        path.append(rest[0])
        self.grow(rest[1:], path, into)
        path.pop()
        self.grow(rest[1:], path[:], into)
";
    let told = trace("shared.py", shared, "nums=[1]");
    told.says(&["Duplicate [] enters into on line 8."]);

    // Nothing is built up, so there is no place to mark.
    let at_once =
        "class Solution:\n    def subsets(self, nums):\n        return [[], nums, nums]\n";
    assert_eq!(crossed(trace("once.py", at_once, "nums=[1]").fails()), [""; 0]);
}

#[test]
fn a_mark_has_the_picture_of_its_step() {
    let told = trace("pop.py", NO_POP, "nums=[1,2]");
    told.says(&["At the mark on line 5, in grow:", "[1,2] «[1,2,2]»"]);
}

const WINDOW: &str = "class Solution:
    def lengthOfLongestSubstring(self, s):
        seen, left, best = {}, 0, 0
        for right, ch in enumerate(s):
            if ch in seen and seen[ch] >= left:
                left = seen[ch] + 1
            seen[ch] = right
            best = max(best, right - left + 1)
        return best
";

#[test]
fn a_plain_loop_is_a_table_of_rounds_and_ends_in_a_picture() {
    let told = trace("window.py", WINDOW, &format!("s=\"{}xyz\"", "ab".repeat(20)));
    told.passes().says(&["rounds", "At the end of lengthOfLongestSubstring:", "left=38", "└───"]);
    let rows = Vec::from_iter(told.page.lines().map(|it| Vec::from_iter(it.split_whitespace())));
    let has = |start: &[&str]| rows.iter().any(|row| row.starts_with(start));
    assert!(has(&["right", "ch", "best", "left", "seen"]), "{}", told.page);
    assert!(has(&["2", "\"a\"", "2", "1"]) && has(&["42", "\"z\"", "5", "38"]), "{}", told.page);
}

#[test]
fn a_crash_has_the_picture_of_its_call() {
    let source = "# kata: binary-search
class Solution:
    def search(self, nums, target):
        lo, hi = 0, len(nums)
        while lo <= hi:
            mid = (lo + hi) // 2
            lo = mid + 1 + (nums[mid] > target)
";
    let told = trace("past.py", source, "nums=[1,2],target=3");
    told.fails().says(&["Where search stops:", "nums  1  2\n", "=2"]).never_says("(2)");
}

#[test]
fn the_finished_board_is_shown_even_after_the_steps_are_cut() {
    let rotate = |waste: usize| {
        format!(
            "class Solution:
    def rotate(self, matrix):
        for _ in range({waste}):
            pass
        matrix.reverse()
"
        )
    };
    for (waste, name) in [(0, "matrix"), (11_000, "answer")] {
        let told = trace("turn.py", &rotate(waste), "matrix=[[1,2],[3,4]]");
        told.says(&["At the end of rotate:", &format!("{name}     0  1"), "0  3  4"]);
    }
}

#[test]
#[ignore = "full run"]
fn a_page_of_all_the_steps_that_are_kept_is_small() {
    let source = "class Solution:
    def uniquePaths(self, m, n):
        ways = [[1] * n for _ in range(m)]
        for _ in range(99):
            for i in range(1, m):
                for j in range(1, n):
                    ways[i][j] = (ways[i - 1][j] + ways[i][j - 1] + ways[i][j]) % 97
";
    let (desk, case) = (Desk::new(), OneCase::Input("m=11,n=11".into()));
    let traced = app::trace(&desk.subject("ways.py", source), &case, &desk.context).unwrap().value;
    assert_eq!(traced.trace.steps.len(), 20_000);
    let size = kata::report::trace::html(&traced).len();
    assert!(size < 1_500_000, "{size}");
}

#[test]
fn the_line_that_adds_the_item_is_marked_in_any_language() {
    if !speaks("js") {
        return;
    }
    let source = "var subsets = function (nums) {
  const found = [];
  function grow(all, start, path) {
    found.push(path);
    for (let i = start; i < all.length; i++) grow(all, start + 1, [...path, all[i]]);
  }
  grow(nums, 0, []);
  return found;
};
";
    let told = trace("start.js", source, "nums=[1,2]");
    told.says(&["Unexpected [2,2] enters found on line 4.", "The same in every call: all=[1,2]"]);
    assert!(matches!(crossed(&told)[..], [row] if row.contains("found.push(path)")));
}

#[test]
fn only_calls_that_could_be_memoised_are_said_to_repeat() {
    trace("stairs.py", STAIRS, "n=5").passes().says(&[
        "climbStairs(n=3) is worked out 2 times",
        "Memoising climbStairs would save 6 of these 15 calls",
    ]);
    let wrong_later = STAIRS.replace("n < 2:", "n < 2 or n == 1 + 5:");
    trace("stairs.py", &wrong_later, "n=5").passes().never_says("Memoising");
    let memoised = STAIRS.replace("    def", "    @cache\n    def");
    // Every `walk(k)` gives 0, but only because of a total that is kept outside it.
    let outside = "class Solution:
    def findTargetSumWays(self, nums, target):
        total = [0]
        def walk(k):
            if k == len(nums):
                return int(total[0] == target)
            total[0] += nums[k]
            ways = walk(k + 1)
            total[0] -= 2 * nums[k]
            ways += walk(k + 1)
            total[0] += nums[k]
            return ways
        return walk(0)
";
    // Equal subtrees are not the same subtree.
    let depth = "class Solution:
    def maxDepth(self, root):
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right)) if root else 0
";
    for (source, input) in
        [(&*memoised, "n=5"), (outside, "nums=[1,1,1],target=9"), (depth, "root=[1,1,1,1,1,1,1]")]
    {
        trace("mine.py", source, input).passes().never_says("Memois");
    }
}
