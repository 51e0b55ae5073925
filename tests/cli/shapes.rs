//! The files that problems with nodes leave in the current folder.

use crate::support::*;

#[test]
fn a_starter_is_named_for_a_language_that_the_website_offers() {
    let desk = Desk::new();
    desk.kata("start 141 --lang rust").exits(2).says(&["does not offer Linked List Cycle in Rust"]);
    desk.kata("start 1 --lang rust").exits(0);
    desk.kata("start 141").exits(0).says(&["does not offer this in Rust", "linked_list_cycle.py"]);
    for ending in ["rs", "py", "java", "cpp", "js", "go", "ts"] {
        desk.kata(&format!("start 226 --lang {ending}")).exits(0);
        assert!(desk.path(&format!("invert_binary_tree.{ending}")).exists(), "{ending}");
    }
}

#[test]
fn a_program_that_is_kept_runs_from_the_current_folder() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.write("mine.py", any_reference("invert-binary-tree", "py").unwrap());
    let left = desk.kata("debug mine.py --input [2,1,3] --keep kept --format json").exits(0).json();
    assert_says(text(&left["command"]), &["kept/main.py"]);
    let alone = Run::from(desk.program("python3").arg("kept/main.py").output().unwrap());
    assert_eq!(alone.exits(0).stdout.replace(' ', ""), "[2,3,1]\n");
}
