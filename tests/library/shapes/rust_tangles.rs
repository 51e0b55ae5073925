//! neetcode.io's Rust for the problems whose links may meet, which LeetCode does not offer.

use kata::app::OneCase;

use super::{alone, trace};
use crate::support::*;

const IMPORTS: &str = "use std::{cell::RefCell, rc::Rc};\ntype Link = Rc<RefCell<Node>>;\n";

const GRAPH: &str = "impl Solution {
    pub fn clone_graph(node: Option<Link>) -> Option<Link> { Some(copy(&node?, &mut HashMap::new())) }
}
fn copy(old: &Link, made: &mut HashMap<i32, Link>) -> Link {
    let val = old.borrow().val;
    if let Some(new) = made.get(&val) { return new.clone(); }
    let new = Rc::new(RefCell::new(Node::new(val)));
    made.insert(val, new.clone());
    let neighbors = old.borrow().neighbors.iter().map(|it| copy(it, made)).collect();
    new.borrow_mut().neighbors = neighbors;
    new
}";

const RANDOM: &str = "impl Solution {
    pub fn copy_random_list(head: Option<Link>) -> Option<Link> {
        let all = Vec::from_iter(std::iter::successors(head.clone(), |it| it.borrow().next.clone()));
        let fresh = |it: &Link| (it.as_ptr(), Rc::new(RefCell::new(Node::new(it.borrow().val))));
        let made: HashMap<_, _> = all.iter().map(fresh).collect();
        let twin = |it: &Option<Link>| it.as_ref().map(|it| made[&it.as_ptr()].clone());
        for old in &all {
            let mut new = made[&old.as_ptr()].borrow_mut();
            (new.next, new.random) = (twin(&old.borrow().next), twin(&old.borrow().random));
        }
        twin(&head)
    }
}";

const CYCLE: &str = "impl Solution {
    pub fn has_cycle(mut head: *mut ListNode) -> bool {
        let mut seen = HashSet::new();
        while !head.is_null() && seen.insert(head) { head = unsafe { (*head).next }; }
        !head.is_null()
    }
}";

#[test]
#[ignore = "full run"]
fn each_is_judged_traced_and_left_for_a_debugger() {
    let table = [
        (format!("{IMPORTS}{GRAPH}"), "[[2],[1]]", "1 -> [2]  2 -> [1]\n"),
        (format!("{IMPORTS}{RANDOM}"), "[[7,1],[9,null]]", "7 -> [9, 9]  9 -> [null, null]\n"),
        (CYCLE.to_owned(), "[7,9],0", "true\n"),
    ];
    for (source, input, printed) in table {
        let desk = Desk::new();
        desk.check("mine.rs", &source).passes();
        let (subject, case) = (desk.subject("mine.rs", &source), OneCase::Input(input.into()));
        trace(&desk, &subject, &case).passes().says(&["→"]).never_says("not shown");
        assert_eq!(alone(&desk, &subject, &case), printed);
    }
}

#[test]
fn a_copy_that_holds_an_original_is_wrong() {
    let source = format!("{IMPORTS}{}", GRAPH.replace("copy(it, made)", "it.clone()"));
    Desk::new().check("mine.rs", &source).fails().says(&["is the original 2, and not a copy"]);
}
