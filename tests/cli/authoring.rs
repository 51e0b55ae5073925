//! The options and files of `stress`, `verify`, `new` and `fill`.

use crate::support::*;

const CASES: &str = "pack/problems/biggest/cases.yaml";

fn with_problem() -> Desk {
    let desk = Desk::new();
    desk.kata("new biggest --pack pack").exits(0).says(&["kata verify pack"]);
    desk
}

#[test]
fn new_needs_a_pack_and_names_its_files() {
    let desk = Desk::new();
    desk.kata("new other").exits(2).says(&["--pack DIR"]);
    let written = desk.kata("new other --pack pack --lang python --format json").exits(0).json();
    assert!(written["files"].as_array().unwrap().contains(&"pack/solutions/other/scan.py".into()));
}

#[test]
fn fill_writes_only_what_is_missing() {
    let desk = with_problem();
    let before = "# Mine.\r\ncases:\r\n  - input: {nums: [1, 5]} # two\r\n    graded: true\r\n  - input: {nums: [2]}\r\n    expected: 99\r\n";
    desk.write(CASES, before).kata("fill biggest --pack pack").exits(0).says(&["1 expected value"]);
    assert_eq!(desk.read(CASES), before.replace("# two\r\n", "# two\r\n    expected: 5\r\n"));
    let again = desk.kata("fill biggest --pack pack --format json").exits(0).json();
    assert_eq!(again["filled"], 0);
}

#[test]
fn stress_saves_a_case_that_check_can_run() {
    let (desk, wrong) = (with_problem(), "pack/solutions/biggest/wrong/first.rs --pack pack");
    desk.kata(&format!("stress {wrong} --seed 7 --budget 600 --save c.yaml"))
        .exits(1)
        .says(&["of seed 7"]);
    desk.kata(&format!("check {wrong} --cases c.yaml")).exits(1);
    let page = || desk.kata(&format!("stress {wrong} --seed 7")).stdout;
    assert_eq!(page(), page());
}

#[test]
fn shards_share_the_problems_out() {
    let desk = with_problem();
    desk.kata("new another --pack pack").exits(0);
    let verified = desk.kata("verify pack --lang rust --shard 2/2 --format json").exits(0).json();
    assert_eq!(each(&verified["problems"], "id"), ["biggest"]);
    desk.kata("verify pack --shard 3/3").exits(2).says(&["no problem in this shard"]);
}

#[test]
fn a_fault_in_a_pack_exits_with_1() {
    let desk = Desk::new();
    desk.problem("unread", "signature: 3", &[]).kata("verify pack --lang rust").exits(1);
}
