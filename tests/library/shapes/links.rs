//! Answers whose values may be right, and whose nodes are not.

use serde_json::json;

use super::check_on;
use crate::in_every_language;
use crate::support::*;

in_every_language!(a_bad_link_is_named, a_codec_cannot_keep_the_value);

const ANCESTOR: &str = "lowest-common-ancestor-of-a-binary-search-tree";

/// The result of `body` as the solution of `problem`, on one input.
fn judged(problem: &str, ending: &str, body: &str, input: &str) -> Told {
    let desk = Desk::new();
    desk.write("cases.yaml", cases_yaml(&[json!({ "input": input })]));
    desk.check_with(&format!("mine.{ending}"), &desk.declared(problem, ending, body), |it| {
        it.problem = Some(problem.into());
        it.cases = Some(desk.path("cases.yaml"));
    })
}

#[track_caller]
fn is_wrong(told: &Told, reason: &str) {
    let message = text(&told.is("wrong-answer").result()["message"]);
    assert!(message.contains(reason), "{message}");
}

fn a_bad_link_is_named(ending: &str) {
    let spelt = |body: &str| match ending {
        "cpp" => body.replace('.', "->"),
        "py" => body.replace("new ", ""),
        "go" => {
            (body.replace(".next", ".Next").replace(".left", ".Left").replace(".right", ".Right"))
                .replace("new TreeNode(2)", "&TreeNode{Val: 2}")
        }
        _ => body.to_owned(),
    };
    let shared = match ending {
        "rs" => "let node = root.clone()?; let left = node.borrow().left.clone(); node.borrow_mut().right = left; root".into(),
        _ => spelt("root.right = root.left; return root;"),
    };
    let told = judged("invert-binary-tree", ending, &shared, "[1,2,2]");
    is_wrong(&told, "the `left` of 1 and the `right` of 1 are the same node, 2");

    let fresh = match ending {
        "rs" => "Some(Rc::new(RefCell::new(TreeNode::new(2))))".into(),
        _ => spelt("return new TreeNode(2);"),
    };
    is_wrong(&judged(ANCESTOR, ending, &fresh, "[2,1,3], 1, 3"), "a new node with the value 2");
    if ending == "rs" {
        return;
    }
    let told = judged(
        "reverse-linked-list",
        ending,
        &spelt("head.next.next = head; return head;"),
        "[5,5]",
    );
    is_wrong(&told, "the `next` of 5 (index 1) leads back to 5 (index 0)");
    if ending == "js" {
        let told = judged("invert-binary-tree", ending, "return;", "[]");
        is_wrong(&told, "undefined stands where a TreeNode belongs");
    }
    is_wrong(
        &judged("clone-graph", ending, "return node;", "[[]]"),
        "the original 1, and not a copy",
    );
}

fn a_codec_cannot_keep_the_value(ending: &str) {
    let source = match ending {
        "py" => read("solutions/serialize-and-deserialize-binary-tree/wrong/keeps_the_tree.py"),
        "go" => "var kept *TreeNode\ntype Codec struct{}\nfunc Constructor() Codec { return Codec{} }
            func (Codec) serialize(root *TreeNode) string { kept = root; return \"\" }
            func (Codec) deserialize(string) *TreeNode { return kept }".into(),
        "js" | "ts" => "let kept = null; const serialize = (root) => (kept = root, ''), deserialize = () => kept;".into(),
        "cpp" => "TreeNode* kept; struct Codec { string serialize(TreeNode* root) { kept = root; return \"\"; }
            TreeNode* deserialize(string) { return kept; } };".into(),
        "java" => "public class Codec { static TreeNode kept; String serialize(TreeNode root) { kept = root; return \"\"; }
            TreeNode deserialize(String data) { return kept; } }".into(),
        _ => "use std::{cell::RefCell, rc::Rc}; type Tree = Option<Rc<RefCell<TreeNode>>>;
            thread_local!(static KEPT: RefCell<Tree> = RefCell::new(None));
            struct Codec; impl Codec { fn new() -> Self { Codec }
            fn serialize(&self, root: Tree) -> String { KEPT.set(root); String::new() }
            fn deserialize(&self, _: String) -> Tree { KEPT.take() } }".into(),
    };
    let told =
        check_on(&Desk::new(), &format!("mine.{ending}"), &source, &[json!({"input": "[4]"})]);
    is_wrong(&told, "at root, expected 4, got no node");
}

#[test]
fn each_fault_of_a_copy_or_of_a_node_is_told_apart() {
    if !speaks("py") {
        return;
    }
    let (graph, list) = ("clone-graph", "copy-list-with-random-pointer");
    let table = [
        (
            "invert-binary-tree",
            "root.left.left = root; return root",
            "[1,2]",
            "the `left` of 2 leads back to 1",
        ),
        (
            "invert-binary-tree",
            "root.left = 3; return root",
            "[1]",
            "3 stands where node 1 should link to a TreeNode",
        ),
        (
            "invert-binary-tree",
            "return TreeNode('a')",
            "[1]",
            "\"a\" stands where a node's whole number belongs",
        ),
        ("reverse-linked-list", "return []", "[]", "<list> stands where a ListNode belongs"),
        (ANCESTOR, "root.val = 1; return root", "[2,1,3,0], 0, 1", "expected 1, got 2"),
        (
            graph,
            "return Node(1, node.neighbors)",
            "[[2],[1]]",
            "a neighbour of the copy of 1 is the original 2",
        ),
        (graph, "return Node(1, [Node(2, [Node(1)])])", "[[2],[1]]", "node 1 is copied twice"),
        (
            graph,
            "return Node(1, [Node(2)])",
            "[[2],[1]]",
            "node 2 has the neighbours [], expected [1]",
        ),
        (graph, "return None", "[[]]", "node 1 is missing"),
        (graph, "return Node(1)", "[]", "expected 0 nodes, got more"),
        (
            list,
            "return Node(7, None, head)",
            "[[7,0]]",
            "the `random` of the copy of 7 is the original 7",
        ),
        (list, "return Node(7, None, Node(7))", "[[7,0]]", "is that node copied twice?"),
        (list, "head.next = Node(7); return head.next", "[[7,null]]", "the original was changed"),
        (
            "serialize-and-deserialize-binary-tree",
            "return 5 if 'root' in locals() else None",
            "[1]",
            "`serialize` returned 5, and must return a string",
        ),
    ];
    for (problem, body, input, reason) in table {
        is_wrong(&judged(problem, "py", body, input), reason);
    }
}

#[test]
#[ignore = "full run"]
fn a_null_link_in_cpp_is_traced_to_its_line() {
    if speaks("cpp") && has("addr2line") {
        let told = judged("reverse-linked-list", "cpp", "return head->next->next;", "[1]");
        assert_eq!(told.is("runtime-error").result()["line"], 4);
    }
}
