//! Finding one's way among the built-in problems: `list`, topics and `next`.

use serde_json::{Value, json};

use crate::support::*;

fn listed(desk: &Desk, options: &str) -> Vec<Value> {
    let listed = desk.kata(&format!("list {options} --format json")).json();
    listed["problems"].as_array().unwrap().clone()
}

fn next(desk: &Desk) -> Value {
    desk.kata("next --format json").json()["next"]["problem"].take()
}

#[test]
fn each_filter_keeps_its_problems_and_they_combine() {
    let desk = Desk::new();
    let table = [
        ("", 155),
        ("--list neetcode150", 150),
        ("--list Blind-75", 75),
        ("--list backtracking", 15),
        ("--topic trees", 15),
        ("--topic Arrays&Hashing", 9),
        ("--topic graphs", 13),
        ("--topic 2-d", 11),
        ("--topic window --level HARD", 2),
        ("--topic tries --level easy,medium", 2),
        ("--list blind75 --topic heap", 1),
        ("--status solved", 0),
    ];
    for (options, count) in table {
        assert_eq!(listed(&desk, options).len(), count, "{options}");
    }
    desk.kata("list --status due").exits(0).says(&["No problem matches"]);
    desk.kata("list --list blind").exits(2).says(&["no list `blind`", "blind75, neetcode150"]);
    desk.kata("list --level simple").exits(2).says(&["easy, hard, medium"]);
    desk.kata("list --topic dp").exits(2).says(&["several topics", "1d-dp, 2d-dp"]);
    desk.kata("show --topic sorting").exits(2).says(&["no topic `sorting`", "two-pointers"]);
}

#[test]
fn topics_come_in_learning_order_and_each_is_explained() {
    let desk = Desk::new();
    let mut topics =
        Vec::from_iter(listed(&desk, "").iter().map(|it| text(&it["topic"]).to_owned()));
    topics.dedup();
    assert_eq!(
        (topics.len(), &*topics[0], &*topics[17]),
        (18, "arrays-and-hashing", "bit-manipulation")
    );
    for topic in topics {
        desk.kata(&format!("show --topic {topic}")).exits(0).says(&["The idea", "traps"]);
    }
    let page = desk.kata("list").stdout;
    assert!(page.lines().all(|line| line.chars().count() <= 80), "{page}");
    assert_eq!(page.lines().filter(|line| line.starts_with(' ')).count(), 155, "{page}");
}

#[test]
fn progress_shows_by_topic_and_next_goes_on_from_the_last_one() {
    let desk = Desk::new();
    assert_eq!(next(&desk), "contains-duplicate");
    desk.write("a.rs", reference("bitmask.rs")).kata("check a.rs").exits(0);
    assert_eq!(next(&desk), "subsets");

    let [solved] = &listed(&desk, "--status solved")[..] else { panic!("one is solved") };
    assert_eq!(
        (&solved["id"], &solved["lists"]),
        (&json!("n-queens"), &json!(["neetcode150", "backtracking"]))
    );
    assert!(text(&solved["due"]) > &*chrono::Local::now().date_naive().to_string());
    assert!(listed(&desk, "--status new").iter().all(|it| it["due"].is_null()));
    let new = desk.kata("list --topic backtracking --status new");
    new.says(&["Backtracking · 1 of 14 solved", "n-queens-ii"]).never_says("n-queens\n");
}

#[test]
fn a_pack_needs_no_topics_and_may_bring_its_own() {
    let desk = Desk::new();
    let signature = "signature: {name: f, params: [], returns: int}";
    let cases = [json!({"input": {}, "expected": 1})];
    for (id, topic) in [("a", "late"), ("b", "early")] {
        desk.problem(id, &format!("{signature}\ntopic: {topic}"), &cases);
    }
    desk.kata("list --pack pack").exits(0).says(&["late · 0 of 1 solved"]);
    desk.kata("show --topic late --pack pack").exits(2).says(&["problems/topics.yaml"]);

    let topics = "topics: [{id: late, title: \"Week\\e[2J 1\"}, {id: early, title: Week 2}]";
    desk.write("pack/problems/topics.yaml", topics);
    assert_eq!(each(&listed(&desk, "--pack pack").into(), "id"), ["a", "b"]);
    desk.kata("list --pack pack").exits(0).never_says("\x1b");
    desk.write("pack/problems/topics.yaml", "topics:\n  - id: late\n    titel: Week 1");
    desk.kata("list --pack pack").exits(2).says(&["topics.yaml:3", "titel"]);
}

#[test]
fn the_older_unsigned_forms_are_judged_too() {
    let table = [
        ("rs", "impl Solution { pub fn hammingWeight(n: u32) -> i32 { n.count_ones() as i32 } }"),
        ("rs", "impl Solution { pub fn reverse_bits(x: u32) -> u32 { x.reverse_bits() } }"),
        ("go", "func hammingWeight(num uint32) int { return bits.OnesCount32(num) }"),
        ("go", "func reverseBits(num uint32) uint32 { return bits.Reverse32(num) }"),
        (
            "cpp",
            "struct Solution { int hammingWeight(uint32_t n) { return __builtin_popcount(n); } };",
        ),
    ];
    let desk = Desk::new();
    for (ending, source) in table.into_iter().filter(|(ending, _)| speaks(ending)) {
        desk.write(&format!("a.{ending}"), source).kata(&format!("check a.{ending}")).exits(0);
        desk.kata(&format!("debug a.{ending} --input 6 --keep kept")).exits(0);
        std::fs::remove_dir_all(desk.path("kept")).unwrap();
    }
    let signed_only = "impl Solution { pub fn climb_stairs(n: u32) -> u32 { n } }";
    assert_eq!(desk.write("b.rs", signed_only).result("check b.rs")["verdict"], "compile-error");
}
