//! Finding one's way among the built-in problems: `list`, topics and `next`.

use kata::app::{self, OneCase, Selection, Stage};
use kata::report;
use serde_json::{Value, json};

use super::calls::*;
use crate::support::*;

/// An empty name asks for any.
fn selection(list: &str, topic: &str, levels: &[&str]) -> Selection {
    let given = |name: &str| (!name.is_empty()).then(|| name.to_owned());
    let levels = levels.iter().map(|level| level.to_string()).collect();
    Selection { list: given(list), topic: given(topic), levels }
}

#[track_caller]
fn problems(listing: Told) -> Vec<Value> {
    listing.is_done().json["problems"].as_array().unwrap().clone()
}

fn show_topic(desk: &Desk, name: &str) -> Told {
    let shown = app::show_topic(desk.judging().pack.as_deref(), name, &desk.context);
    Told::new(shown, report::catalogue::topic)
}

#[test]
fn each_filter_keeps_its_problems_and_they_combine() {
    let desk = Desk::new();
    let table: [(&str, &str, &[&str], usize); 11] = [
        ("", "", &[], 155),
        ("neetcode150", "", &[], 150),
        ("Blind-75", "", &[], 75),
        ("backtracking", "", &[], 15),
        ("", "trees", &[], 15),
        ("", "Arrays&Hashing", &[], 9),
        ("", "graphs", &[], 13),
        ("", "2-d", &[], 11),
        ("", "window", &["HARD"], 2),
        ("", "tries", &["easy", "medium"], 2),
        ("blind75", "heap", &[], 1),
    ];
    let selected = |list, topic, levels| list_of(&desk, selection(list, topic, levels), &[]);
    for (list, topic, levels, count) in table {
        assert_eq!(problems(selected(list, topic, levels)).len(), count, "{list} {topic}");
    }
    assert_eq!(problems(list(&desk, &[Stage::Solved])).len(), 0);
    list(&desk, &[Stage::Due]).is_done().says(&["No problem matches"]);
    selected("blind", "", &[]).is_refused().says(&["no list `blind`", "blind75, neetcode150"]);
    selected("", "", &["simple"]).is_refused().says(&["easy, hard, medium"]);
    selected("", "dp", &[]).is_refused().says(&["several topics", "1d-dp, 2d-dp"]);
    show_topic(&desk, "sorting").is_refused().says(&["no topic `sorting`", "two-pointers"]);
}

#[test]
fn topics_come_in_learning_order_and_each_is_explained() {
    let desk = Desk::new();
    let mut topics =
        Vec::from_iter(problems(list(&desk, &[])).iter().map(|it| text(&it["topic"]).to_owned()));
    topics.dedup();
    assert_eq!(
        (topics.len(), &*topics[0], &*topics[17]),
        (18, "arrays-and-hashing", "bit-manipulation")
    );
    for topic in topics {
        show_topic(&desk, &topic).is_done().says(&["The idea", "traps"]);
    }
}

#[test]
fn progress_shows_by_topic_and_next_goes_on_from_the_last_one() {
    let desk = Desk::new();
    assert_eq!(next(&desk).json["next"]["problem"], "contains-duplicate");
    desk.check("a.rs", &reference("bitmask.rs")).passes();
    assert_eq!(next(&desk).json["next"]["problem"], "subsets");

    let [solved] = &problems(list(&desk, &[Stage::Solved]))[..] else { panic!("one is solved") };
    assert_eq!(
        (&solved["id"], &solved["lists"]),
        (&json!("n-queens"), &json!(["neetcode150", "backtracking"]))
    );
    assert!(text(&solved["due"]) > &*chrono::Local::now().date_naive().to_string());
    assert!(problems(list(&desk, &[Stage::New])).iter().all(|it| it["due"].is_null()));
    let new = list_of(&desk, selection("", "backtracking", &[]), &[Stage::New]);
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
    list(&desk, &[]).is_done().says(&["late · 0 of 1 solved"]);
    show_topic(&desk, "late").is_refused().says(&["problems/topics.yaml"]);

    let topics = "topics: [{id: late, title: \"Week\\e[2J 1\"}, {id: early, title: Week 2}]";
    desk.write("pack/problems/topics.yaml", topics);
    assert_eq!(each(&list(&desk, &[]).json["problems"], "id"), ["a", "b"]);
    list(&desk, &[]).is_done().never_says("\x1b");
    desk.write("pack/problems/topics.yaml", "topics:\n  - id: late\n    titel: Week 1");
    list(&desk, &[]).is_refused().says(&["topics.yaml:3", "titel"]);
}

#[test]
#[ignore = "full run"]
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
        let subject = desk.subject(&format!("a.{ending}"), source);
        check(&desk, &subject).passes();
        let case = OneCase::Input("6".into());
        app::stand_alone(&subject, &case, &desk.path("kept"), &desk.context).unwrap();
        std::fs::remove_dir_all(desk.path("kept")).unwrap();
    }
}

#[test]
fn another_problem_has_no_unsigned_form() {
    let signed_only = "impl Solution { pub fn climb_stairs(n: u32) -> u32 { n } }";
    Desk::new().check("b.rs", signed_only).is("compile-error");
}
