//! The space that `compare` counts. It is counted, not timed, so the verdicts are the same every time.

use serde_json::Value;

use super::{compare, strings, without_random_inputs};
use crate::in_every_language;
use crate::support::*;

in_every_language!(constant_space_is_told_from_a_recursion_and_an_array);

/// Reverse Linked List, with few sizes and few cases.
fn claims(ending: &str, source: &str) -> Value {
    let (desk, folder) = (Desk::new(), "problems/reverse-linked-list");
    let size = |n| format!("- {{generate: {{head: {{length: {n}, min: 0, max: 9}}}}}}\n");
    let sizes: String = [3000, 12000, 48000].map(size).concat();
    desk.write(
        &format!("pack/{folder}/problem.yaml"),
        without_random_inputs("reverse-linked-list"),
    )
    .write(&format!("pack/{folder}/cases.yaml"), "cases: [{input: '[1,2]', expected: [2,1]}]")
    .write(&format!("pack/{folder}/sizes.yaml"), format!("cases:\n{sizes}"))
    .write(&format!("mine.{ending}"), source);
    // With no reference to give the answers, nothing is timed.
    let claims = strings(&["O(1)", "O(n)"]);
    compare(&desk, &[&format!("mine.{ending}")], |it| it.space_claims = claims).result()["claims"]
        .clone()
}

#[track_caller]
fn gets(ending: &str, source: &str, verdicts: [&str; 2]) {
    let claims = claims(ending, source);
    let given = [&claims["space"], &claims["more_space"][0]].map(|it| text(&it["verdict"]));
    assert_eq!(given, verdicts, "{source}\n{claims}");
}

fn constant_space_is_told_from_a_recursion_and_an_array(ending: &str) {
    let reference = |name| read(&format!("solutions/reverse-linked-list/{name}.{ending}"));
    let desk = Desk::new();
    let with = |body: &str| desk.declared("reverse-linked-list", ending, body);
    let recursion = "if (head == null || head.next == null) return head;
        var last = reverseList(head.next); head.next.next = head; head.next = null; return last;";
    let recursive = match ending {
        "py" | "rs" => reference("recursive"),
        "cpp" => {
            with(&recursion.replace('.', "->").replace("null", "nullptr").replace("var", "auto"))
        }
        "go" => with(
            "if head == nil || head.Next == nil { return head }
            last := reverseList(head.Next); head.Next.Next = head; head.Next = nil; return last",
        ),
        _ => with(recursion),
    };
    let array = with(match ending {
        "py" => "nodes = [None]
        while head: nodes.append(head); head.next, head = nodes[-2], head.next
        return nodes[-1]",
        // It frees each node of the input as it goes, which must not hide the array.
        "rs" => "let (mut values, mut head) = (Vec::new(), head);
            while let Some(node) = head { values.push(node.val); head = node.next; }
            values.iter().fold(None, |next, &val| Some(Box::new(ListNode { val, next })))",
        "cpp" => "vector<ListNode*> all{nullptr};
            while (head) { all.push_back(head); head = exchange(head->next, all.end()[-2]); }
            return all.back();",
        "go" => "all := []*ListNode{nil}
            for head != nil { all = append(all, head); head.Next, head = all[len(all)-2], head.Next }
            return all[len(all)-1]",
        "java" => "var all = new ArrayList<ListNode>(); all.add(null);
            while (head != null) { all.add(head); head = head.next; all.get(all.size() - 1).next = all.get(all.size() - 2); }
            return all.get(all.size() - 1);",
        _ => "const all = [null];
            while (head) { all.push(head); head = head.next; all.at(-1).next = all.at(-2); }
            return all.at(-1);",
    });
    gets(ending, &reference("iterative"), ["consistent"; 2]);
    gets(ending, &recursive, ["refuted", "consistent"]);
    gets(ending, &array, ["refuted", "consistent"]);
}

#[track_caller]
fn takes_no_extra_space(ending: &str, source: &str) {
    if !speaks(ending) {
        return;
    }
    let (desk, file) = (Desk::new(), format!("mine.{ending}"));
    let signature = "signature: {name: rows, params: [{name: n, type: int}], returns: 'int[][]'}";
    desk.problem("rows", signature, &[serde_json::json!({"input": "1", "expected": [[1, 2]]})])
        .write(
            "pack/problems/rows/sizes.yaml",
            "cases: [input: '1025', input: '4097', input: '16385']",
        )
        .write(&file, source);
    let told = compare(&desk, &[&file], |it| it.space_claims = strings(&["O(1)"]));
    let result = told.result();
    assert_eq!(
        result["claims"]["space"]["verdict"], "consistent",
        "{source}\n{}",
        result["claims"]
    );
    assert_eq!(result["seen"]["space"], "extra space hardly grows with n");
}

#[test]
fn the_answer_is_left_out_though_a_global_holds_it() {
    let source = "found = []\ndef rows(n):\n    found.clear()\n    found.extend([1, 2] for _ in range(n))\n    return found";
    takes_no_extra_space("py", source);
}

#[test]
#[ignore = "full run"]
fn the_answer_is_left_out_however_it_is_gathered() {
    let files = [
        ("cpp", "struct Solution { vector<vector<int>> all;
            vector<vector<int>> rows(int n) { while (n--) all.push_back({1, 2}); return all; } };"),
        ("cpp", "struct Solution {
            vector<vector<int>> rows(int n) { vector<vector<int>> all; while (n--) all.push_back({1, 2}); return all; } };"),
        ("go", "func rows(n int) (all [][]int) { for range n { all = append(all, []int{1, 2}) }; return }"),
        ("rs", "impl Solution { pub fn rows(n: i32) -> Vec<Vec<i32>> {
            let mut all = vec![]; for _ in 0..n { all.push(vec![1, 2]); } all } }"),
        ("java", "class Solution { static final List<int[]> unused = new ArrayList<>(); static int[][] all;
            int[][] rows(int n) { all = new int[n][]; while (n-- > 0) all[n] = new int[] {1, 2}; return all; } }"),
        ("js", "const all = []; function rows(n) { all.length = 0; while (n--) all.push([1, 2]); return all; }"),
    ];
    for (ending, source) in files {
        takes_no_extra_space(ending, source);
    }
}

const DOUBLING: [u64; 3] = [1000, 4000, 16000];

/// What `compare` says of a function `zeros(nums)`, which must give `[0]` for `[0]`. `top` goes before it.
fn zeros(ending: &str, top: &str, body: &str, sizes: &[u64]) -> Value {
    let (desk, file) = (Desk::new(), format!("mine.{ending}"));
    let signature =
        "signature: {name: zeros, params: [{name: nums, type: 'int[]'}], returns: 'int[]'}";
    let size = |n| {
        format!("- {{generate: {{nums: {{length: {n}, min: 0, max: 999999, distinct: true}}}}}}\n")
    };
    desk.problem("zeros", signature, &[serde_json::json!({"input": "[0]", "expected": [0]})])
        .write(
            "pack/problems/zeros/sizes.yaml",
            format!("cases:\n{}", String::from_iter(sizes.iter().map(size))),
        );
    desk.write(&file, format!("{top}\n{}", desk.declared("zeros", ending, body)));
    compare(&desk, &[&file], |it| it.space_claims = strings(&["O(1)"])).result().clone()
}

/// Each row has the verdict on O(1), what goes before the function, and its body.
#[track_caller]
fn constant_space_is(ending: &str, rows: &[(&str, &str, &str)]) {
    if !speaks(ending) {
        return;
    }
    let wrong = rows.iter().filter_map(|(verdict, top, body)| {
        let result = zeros(ending, top, body, &DOUBLING);
        let (claim, space) = (&result["claims"]["space"], &result["ladders"][0]["space"]);
        (claim["verdict"] != *verdict).then(|| format!("{body}\n{claim}\n{space}\n"))
    });
    let wrong = String::from_iter(wrong);
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
#[ignore = "full run"]
fn java_counts_what_is_live_and_no_garbage() {
    let kept =
        "class Kept { static int[] input; static final Set<Integer> seen = new HashSet<>(); }";
    constant_space_is("java", &[
        ("refuted", "", "int[] copy = new int[nums.length]; return new int[] {copy[0]};"),
        ("refuted", "", "var seen = new HashSet<Integer>(); for (int x : nums) seen.add(x); return new int[1];"),
        ("refuted", "", "return new int[] {(int) Arrays.stream(nums).distinct().count() - 1};"),
        ("refuted", "", "int[] helper = nums.clone(), all = new int[nums.length];
            for (int i = 0; i < all.length; i++) all[i] = helper[i]; return all;"),
        ("refuted", "", "var queue = new LinkedList<Integer>(); for (int x : nums) queue.add(x);
            while (!queue.isEmpty()) queue.poll(); return new int[1];"),
        ("refuted", kept, "Kept.seen.clear(); for (int x : nums) Kept.seen.add(x); return new int[1];"),
        ("consistent", kept, "Kept.input = nums; return nums.clone();"),
        ("consistent", "", "Long sum = 0L;
            for (int x : nums) { int[] pair = {x, x}; for (int y : List.of(pair[0], x)) sum += (\"x\" + y).substring(1).length(); }
            return new int[1];"),
        ("consistent", "", "return new int[] {Arrays.stream(nums).boxed().map(x -> x * 2).reduce(0, Integer::max)};"),
        // Probes must leave whatever compiles as it was.
        ("consistent", "class Cell { final int v; Cell() { this(0); } Cell(int v) { super(); this.v = v; } void f() {} }",
            "IntSupplier first = () -> { while (true) return new Cell().v; }; int k; int i = 0;
            switch (nums.length) { case 0: default: k = 0; }
            rows: for (int x : nums) do if (x > 0) continue rows; else i++; while (false);
            while (i-- > 0); return new int[] {k + first.getAsInt()};"),
    ]);
}

const SCRIPTS: [(&str, &str, &str); 11] = [
    ("refuted", "", "return [new Set(nums).size - 1];"),
    ("refuted", "", "const copy = new Int32Array(nums.length); return [copy[0]];"),
    ("consistent", "", "let sum = 0;
        for (const x of nums) for (const y of [x, x / 3]) sum += `x${y}`.slice(1).length; return [0];"),
    // Probes must leave whatever runs as it was.
    ("consistent", "class A { v = 0; f() {} } class B extends A { w = 1; constructor() { super() } }",
        "'use strict'
        const pair = (v) => ({ v }), add = (a) => (b) => a + b
        let sum = new B().v, i = 0
        rows: for (const x of nums) do if (x) continue rows; else i++; while (false)
        while (i-- > 0);
        for (const x of nums) sum = add(sum)(pair(0).v) // no semicolon
        for (const x of nums) { sum *= x } // a block
        return[...[sum]]"),
    ("refuted", "const seen = new Set();", "seen.clear(); nums.forEach((x) => seen.add(x)); return [0];"),
    ("refuted", "", "const seen = {}; for (const x of nums) seen[x] = true; return [0];"),
    ("refuted", "", "const helper = [...nums]; return nums.map((_, i) => helper[i]);"),
    ("refuted", "", "const down = (i) => (i ? down(i - 1) : 0); return [down(nums.length)];"),
    ("consistent", "let input;", "input = nums; const all = []; for (const x of nums) all.push(x); return all;"),
    ("consistent", "", "const all = []; while (nums.length) all.push(nums.pop()); return all;"),
    ("consistent", "function* twice(x) { yield x; yield x; }", "let sum = 0;
        for (const x of nums) sum += twice(x).next().value + (nums.nothing?.().length ?? 0); return [0];"),
];

#[test]
#[ignore = "full run"]
fn javascript_counts_what_is_live_and_no_garbage() {
    constant_space_is("js", &SCRIPTS);
}

#[test]
#[ignore = "full run"]
fn typescript_counts_what_is_live_and_no_garbage() {
    constant_space_is("ts", &SCRIPTS[..5]);
}

#[test]
#[ignore = "full run"]
fn a_board_is_never_said_to_grow_like_its_side() {
    let boards = [
        ("py", "board = [[0] * len(nums) for _ in nums]\n        return [board[0][0]]"),
        ("java", "var board = new boolean[nums.length][nums.length]; return new int[1];"),
        ("js", "const board = nums.map(() => nums.map(() => 0)); return [board[0][0]];"),
    ];
    let (by_steps, doubling) = (Vec::from_iter(8..16), [4, 16, 64, 128, 256, 512]);
    for (ending, body) in boards.into_iter().filter(|(ending, _)| speaks(ending)) {
        let seen = |sizes| zeros(ending, "", body, sizes)["seen"]["space"].clone();
        assert!(!text(&seen(&by_steps)).contains("like n"), "{ending}: {}", seen(&by_steps));
        assert_eq!(seen(&doubling), "extra space grows like n²", "{ending}");
    }
}

#[test]
fn a_set_grows_like_its_members_though_its_table_leaps() {
    let sizes = [500, 1000, 2000, 4000, 8000, 16000];
    let result = zeros("py", "", "return [len(set(nums)) - 1]", &sizes);
    assert_eq!(result["seen"]["space"], "extra space grows like n");
}

#[test]
#[ignore = "full run"]
fn each_variable_gets_one_plain_sentence() {
    if !speaks("js") {
        return;
    }
    let desk = Desk::new();
    let manifest = "variables: {n: the rounds, m: the cells}
signature: {name: fill, params: [{name: n, type: int}, {name: m, type: int}], returns: int}";
    let cases = |case: fn(u64) -> String| DOUBLING.map(case).join(", ");
    let sizes = format!(
        "cases: [{}]\nladders: [{{climbs: m, cases: [{}]}}]",
        cases(|n| format!("{{size: {n}, variables: {{m: 5}}, input: {{n: {n}, m: 5}}}}")),
        cases(|m| format!("{{size: {m}, variables: {{n: 5}}, input: {{n: 5, m: {m}}}}}")),
    );
    let source =
        "function fill(n, m) { let cells; while (n--) cells = Array(m).fill(0); return cells[0]; }";
    desk.problem(
        "fill",
        manifest,
        &[serde_json::json!({"input": {"n": 1, "m": 1}, "expected": 0})],
    )
    .write("pack/problems/fill/sizes.yaml", sizes)
    .write("mine.js", source);
    assert_eq!(
        compare(&desk, &["mine.js"], |_| ()).result()["seen"]["space"],
        "extra space hardly grows with n. As m grows, it grows like m"
    );
}

#[test]
#[ignore = "full run"]
fn python_is_not_charged_for_what_replaces_its_input() {
    constant_space_is(
        "py",
        &[
            (
                "consistent",
                "",
                "for at in range(1, len(nums)): nums[at] += 1000\n        return [0]",
            ),
            (
                "consistent",
                "",
                "while len(nums) > 1: nums.append(nums.pop() ^ nums.pop())\n        return [0]",
            ),
            ("refuted", "", "sums = [it + 1000 for it in nums]\n        return [0]"),
        ],
    );
}
