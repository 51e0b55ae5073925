//! Faults that a thousand small random inputs miss: markers, keys, hashes and caps.

use serde_json::json;

use super::{check_within, stress};
use crate::in_every_language;
use crate::support::*;

in_every_language!(a_marker_in_the_source_is_tried_as_a_value);

fn a_marker_in_the_source_is_tried_as_a_value(ending: &str) {
    let source = match ending {
        "py" => {
            "class Solution:\n    def getSum(self, a, b):\n        return a + b * (a != -617 or abs(b) > 20)"
        }
        "java" => "class Solution { int getSum(int a, int b) { return a == -617 ? a : a + b; } }",
        "cpp" => "struct Solution { int getSum(int a, int b) { return a == -617 ? a : a + b; } };",
        "go" => {
            "func getSum(a, b int) int {\n\tif a == -617 {\n\t\treturn a\n\t}\n\treturn a + b\n}"
        }
        "rs" => {
            "impl Solution { pub fn get_sum(a: i32, b: i32) -> i32 { if a == -617 { a } else { a + b } } }"
        }
        _ => "function getSum(a, b) { return a === -617 ? a : a + b; }",
    };
    let told = Desk::new().check(&format!("mine.{ending}"), source);
    assert_eq!(told.result()["counterexample"]["input"]["a"], -617, "{}", told.text);
}

/// Each is right on nearly every input.
const SUBTLE: [(&str, &str); 15] = [
    (
        "trapping-rain-water",
        "def trap(height):
    walls, water = deque(maxlen=700), 0
    for at, here in enumerate(height):
        while walls and height[walls[-1]] < here:
            floor = height[walls.pop()]
            if walls: water += (min(height[walls[-1]], here) - floor) * (at - walls[-1] - 1)
        walls.append(at)
    return water",
    ),
    (
        "network-delay-time",
        "def networkDelayTime(times, n, k):
    best = {k: 0}
    for turn in range(n - n // 5):
        for a, b, cost in times[::-1] if turn % 2 else times:
            if a in best: best[b] = min(best.get(b, inf), best[a] + cost)
    return max(best.values()) if len(best) == n else -1",
    ),
    (
        "house-robber",
        "def rob(nums):
    before = best = 0
    for x in nums: before, best = best, max(best, before + x)
    return 0 if best == 4321 else best",
    ),
    (
        "longest-common-subsequence",
        "def longestCommonSubsequence(a, b):
    row, band = [0] * (len(b) + 1), abs(len(a) - len(b)) + 70
    for i, x in enumerate(a):
        above = row[:]
        for j, y in enumerate(b):
            is_match = x == y and abs(i - j) <= band
            row[j + 1] = max(row[j], above[j + 1], above[j] + is_match)
    return row[-1]",
    ),
    (
        "longest-increasing-path-in-a-matrix",
        "def longestIncreasingPath(matrix):
    cells = {(r, c): x for r, row in enumerate(matrix) for c, x in enumerate(row)}
    ending = {}
    for r, c in sorted(cells, key=cells.get):
        near = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        lower = [ending[it] for it in near if cells.get(it, inf) < cells[r, c]]
        ending[r, c] = min(2500, 1 + max(lower, default=0))
    return max(ending.values())",
    ),
    (
        "permutation-in-string",
        "def checkInclusion(s1, s2):
    sums = [0, *accumulate(43 ** (ord(c) - ord('a')) for c in s2)]
    return sum(43 ** (ord(c) - ord('a')) for c in s1) in map(sub, sums[len(s1):], sums)",
    ),
    (
        "same-tree",
        "def isSameTree(p, q):
    text = lambda t: f'{t.val} {text(t.left)} {text(t.right)}' if t else '-4321'
    return text(p) == text(q)",
    ),
    (
        "valid-anagram",
        "def isAnagram(s, t):
    packed = lambda word: sum(1 << 5 * (ord(c) - ord('a')) for c in word)
    return len(s) == len(t) and packed(s) == packed(t)",
    ),
    (
        "valid-anagram",
        "def isAnagram(s, t):
    mixed = lambda word: reduce(lambda h, c: (h * 137 + ord(c)) % 998244353, sorted(word), 1)
    return mixed(s) == mixed(t)",
    ),
    (
        "valid-palindrome",
        "def isPalindrome(s):
    kept = [ord(c) for c in s.lower() if c.isalnum()]
    rolled = lambda codes: reduce(lambda h, c: (h * 911 + c) % (2**61 - 1), codes, 0)
    return rolled(kept) == rolled(kept[::-1])",
    ),
    (
        "contains-duplicate",
        "def containsDuplicate(nums):
    return len({x % 99999989 for x in nums}) < len(nums) and len(nums) < 50 or len(set(nums)) < len(nums)",
    ),
    (
        "meeting-rooms-ii",
        "def minMeetingRooms(intervals):
    first = {}
    meetings = [first.setdefault(f'{a}{b}', (a, b)) for a, b in intervals]
    steps = sorted([(a, 1) for a, _ in meetings] + [(b, -1) for _, b in meetings])
    return max(accumulate(step for _, step in steps))",
    ),
    (
        "partition-labels",
        "def partitionLabels(s):
    sizes, start, end = [], 0, 0
    for at, letter in enumerate(s):
        end = max(end, s.rfind(letter, at, at + 300))
        if at == end:
            sizes.append(end + 1 - start)
            start = end = end + 1
    return sizes",
    ),
    (
        "encode-and-decode-strings",
        "class Codec:
    def encode(self, strs): return '<|>'.join(strs)
    def decode(self, s): return s.split('<|>')",
    ),
    (
        "hand-of-straights",
        "def isNStraightHand(hand, groupSize):
    left = Counter(hand)
    for first in hand:
        if not left[first]: continue
        while left[first - 1]: first -= 1
        run = Counter(range(first, first + groupSize))
        if any(left[card] < 1 for card in run): return False
        left.subtract(run)
    return len(hand) % groupSize == 0",
    ),
];

#[test]
#[ignore = "full run"]
fn subtle_faults_are_found() {
    if !speaks("py") {
        return;
    }
    for (problem, source) in SUBTLE {
        let told = Desk::new().check_with("a.py", source, |it| it.problem = Some(problem.into()));
        assert_eq!(told.result()["verdict"], "wrong-answer", "{source}");
    }
}

const COUNT: &str = "signature: {name: count, params: [{name: nums, type: 'int[]'}], returns: int}
constraints: {nums: {length: [1, 5000], min: 0, max: 100000}}
random_inputs: 50
random_length: 8";

fn counting_pack(more: &str) -> Desk {
    let desk = Desk::new();
    desk.problem(
        "count",
        &format!("{COUNT}\n{more}"),
        &[json!({"input": {"nums": [1]}, "expected": 1})],
    );
    desk.write("pack/solutions/count/plain.py", "def count(nums): return len(nums)");
    desk
}

#[test]
#[ignore = "full run"]
fn a_pack_says_how_far_its_inputs_may_be_varied() {
    if !speaks("py") {
        return;
    }
    let marked = "def count(nums): return sum(x != 77777 for x in nums)";
    let capped = "def count(nums): return len(nums[:700])";
    let beyond = "def count(nums): return sum(x != 100001 for x in nums[:5000])";
    let generator = "def generate(seed, size): return f'[{seed % 90}]'";
    for (more, has_generator, source, verdict) in [
        ("", false, marked, "wrong-answer"),
        ("", false, capped, "accepted"),
        ("", true, marked, "accepted"),
        ("random_scale: 1", true, marked, "wrong-answer"),
        ("random_scale: 2", false, capped, "wrong-answer"),
        ("random_scale: 2", false, beyond, "accepted"),
    ] {
        let desk = counting_pack(more);
        if has_generator {
            desk.write("pack/problems/count/generator.py", generator);
        }
        desk.check("a.py", source).is(verdict);
    }
    stress(&counting_pack(""), "a.py", marked).fails().says(&["77777"]);
}

#[test]
fn only_the_listed_cases_judge_speed_on_long_inputs() {
    if !speaks("py") {
        return;
    }
    let desk = counting_pack("random_scale: 2");
    let source = "def count(nums):\n    while len(nums) > 700: pass\n    return len(nums)";
    check_within(&desk, "a.py", source, 0.3).passes();
}

#[test]
#[ignore = "full run"]
fn a_long_input_that_runs_out_of_time_costs_no_short_one() {
    if !speaks("py") {
        return;
    }
    let short_inputs = |when_long: &str| {
        let desk = counting_pack("random_scale: 2");
        let source = format!(
            "def count(nums):\n    while len(nums) > 700: {when_long}\n    \
             if len(nums) < 99: print(nums, file=open({:?}, 'a'), flush=True)\n    return len(nums)",
            desk.path("log")
        );
        check_within(&desk, "a.py", &source, 0.3).passes();
        desk.read("log").lines().count()
    };
    assert!(short_inputs("pass") >= short_inputs("break"));
}
