//! Files for lists, trees, graphs and classes, as people really write them.

use kata::app::{self, LineUp, Show, Start};

use super::{compare, debug, is_graded, run, solves};
use crate::in_every_language;
use crate::support::*;

in_every_language!(a_file_may_have_its_own_nodes, the_last_of_two_classes_is_judged);

#[track_caller]
fn is_accepted(ending: &str, source: &str, problem: &str) {
    solves(&Desk::new().check(&format!("mine.{ending}"), source), problem);
}

fn a_file_may_have_its_own_nodes(ending: &str) {
    let reverse = any_reference("reverse-linked-list", ending).unwrap();
    let files = match ending {
        "py" => vec![
            format!("class ListNode:\n    def __init__(self, val, next):\n        self.val, self.next = val, next\n{reverse}"),
            format!("# class ListNode:\n#     pass\n{reverse}"),
            format!("class ListNode:\n    def __init__(self, x):\n        self.val, self.next = x, None\n    def __eq__(self, other):\n        return True\n{reverse}"),
        ],
        "js" => vec![format!("class ListNode {{ constructor(val) {{ this.val = val; }} }}\n{reverse}")],
        "ts" => vec![format!("class ListNode {{ next: ListNode; constructor(public val: number) {{}} }}\n{reverse}")],
        "go" => vec![
            format!("/* type ListNode struct {{}} */\n{reverse}"),
            format!("type (\nListNode struct {{ prev, Next *ListNode; Val int }}\n)\n{reverse}"),
        ],
        "java" => vec![
            format!("/** public class ListNode {{ int val; }} */\n{reverse}"),
            reverse.replace("class Solution {", "class Solution { private class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }"),
        ],
        "cpp" => vec![
            format!("#ifdef LOCAL\nstruct ListNode {{ int val; }};\n#endif\n{reverse}"),
            // It frees the nodes that it is given.
            "struct ListNode { int val; ListNode* next; ListNode(int x) : val(x), next(NULL) {} };
            struct Solution { ListNode* reverseList(ListNode* head) { ListNode* done = NULL;
              while (head) { auto copy = new ListNode(head->val); copy->next = done; done = copy; delete exchange(head, head->next); }
              return done; } };".into(),
        ],
        _ => vec![
            format!("// pub struct ListNode {{}}\nuse std::cmp::Ordering;
                impl Ord for ListNode {{ fn cmp(&self, other: &Self) -> Ordering {{ self.val.cmp(&other.val) }} }}
                impl PartialOrd for ListNode {{ fn partial_cmp(&self, other: &Self) -> Option<Ordering> {{ Some(self.cmp(other)) }} }}
                {reverse}"),
            format!("struct ListNode {{ val: i32, next: Option<Box<ListNode>> }}\n{reverse}"),
        ],
    };
    files.iter().for_each(|source| is_accepted(ending, source, "reverse-linked-list"));
}

fn the_last_of_two_classes_is_judged(ending: &str) {
    let (desk, problem) = (Desk::new(), "find-median-from-data-stream");
    let body = match ending {
        "py" => "pass",
        "rs" => "todo!()",
        _ => "",
    };
    // JavaScript cannot declare a class over a `var`.
    let first = if ending == "js" {
        "class MedianFinder {}".into()
    } else {
        desk.declared(problem, ending, body)
    };
    is_accepted(ending, &format!("{first}\n{}", any_reference(problem, ending).unwrap()), problem);
}

#[test]
#[ignore = "full run"]
fn a_codec_may_use_every_byte() {
    let source = "struct Codec {
        string serialize(TreeNode* root) {
            return !root ? string(1, '\\0') : \"\\xff\" + string((char*) &root->val, 4) + serialize(root->left) + serialize(root->right); }
        TreeNode* read(const char*& at) {
            if (!*at++) return nullptr;
            auto node = new TreeNode; memcpy(&node->val, at, 4); at += 4;
            node->left = read(at); node->right = read(at); return node; }
        TreeNode* deserialize(string data) { const char* at = data.data(); return read(at); } };";
    if speaks("cpp") {
        is_accepted("cpp", source, "serialize-and-deserialize-binary-tree");
    }
}

#[test]
fn a_class_that_serves_a_solution_is_no_entry_point() {
    if speaks("py") {
        let helper = any_reference("lru-cache", "py").unwrap();
        is_accepted(
            "py",
            &format!("{helper}\n{}", any_reference("subsets", "py").unwrap()),
            "subsets",
        );
    }
}

#[test]
fn a_missing_method_or_class_is_named() {
    let (desk, cache) = (Desk::new(), any_reference("lru-cache", "rs").unwrap());
    desk.check("a.rs", &cache.replace("put(", "set("))
        .fails()
        .says(&["the class cannot be called", "pub fn put(&mut self, key: i32"]);
    desk.check("b.rs", &cache.replace("LRUCache", "LruCache"))
        .is_refused()
        .says(&["has no class `LRUCache`"]);
}

#[test]
fn a_language_that_the_website_does_not_offer_is_refused_by_name() {
    let desk = Desk::new();
    let source = "impl Solution { pub fn has_cycle(head: Option<Box<ListNode>>) -> bool { true } }";
    let (problem, language) = (Some("141".to_owned()), Some(language("rs")));
    let file = Some(desk.path("started.rs"));
    let start = Start { pack: None, problem: problem.clone(), language, file };
    for told in [
        Told::data(app::start(&start, &desk.context)),
        Told::data(app::show(&Show { pack: None, problem, language }, &desk.context)),
        run(&desk, &LineUp { words: vec!["141".into()], language, judging: desk.judging() }),
        desk.check("mine.rs", source),
    ] {
        told.is_refused().says(&["does not offer Linked List Cycle in Rust"]);
    }
    is_graded(desk.write("class/ann/mine.rs", source), &["invalid-submission"]);
}

#[test]
#[ignore = "full run"]
fn a_class_is_graded_compared_and_debugged() {
    let desk = Desk::new();
    let cache = any_reference("lru-cache", "rs").unwrap();
    let wrong = cache.replace("< self.capacity", "< self.capacity.max(2) - 1");
    desk.write("class/ann/a.rs", &cache).write("class/bob/b.rs", &wrong);
    is_graded(&desk, &["accepted", "wrong-answer"]);
    debug(&desk, &desk.subject("b.rs", &wrong)).fails().says(&["LRUCache(", "→ -1, expected"]);
    let compared = compare(&desk, "class/ann/a.rs", 4.0);
    assert!(compared.result()["sizes"][0]["size"] == 128, "{}", compared.result());
}
