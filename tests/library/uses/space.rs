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
    // The JVM shrinks frames as it compiles, so how deep its stack goes depends on the machine's speed.
    if ending != "java" {
        gets(ending, &recursive, ["refuted", "consistent"]);
    }
    let counts_live_heap = !matches!(ending, "java" | "js" | "ts");
    gets(ending, &array, [if counts_live_heap { "refuted" } else { "cannot-tell" }, "consistent"]);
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
    ];
    for (ending, source) in files {
        takes_no_extra_space(ending, source);
    }
}
