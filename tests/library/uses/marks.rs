//! Marks, lists of one's own, and the blind draw.

use std::collections::BTreeSet;

use kata::app::{self, List, MarkRequest, NextRequest, ProblemMark, Selection, Stage};
use serde_json::json;

use super::{assert_fits_80_columns, history, mark, next, solve, strings, wait};
use crate::support::*;

fn tries() -> Selection {
    Selection { topic: Some("tries".into()), ..Selection::default() }
}

fn listed(desk: &Desk, request: List) -> Told {
    Told::new(app::list(&request, &desk.context), kata::report::list::draw)
}

fn drawn(desk: &Desk, selection: Selection) -> Told {
    Told::data(app::next(
        &NextRequest { selection, random: true, ..Default::default() },
        &desk.context,
    ))
}

#[test]
fn next_and_list_respect_marks() {
    let desk = Desk::new();
    solve(&desk, "two-sum");
    wait(&desk, 30);
    assert_eq!(next(&desk).problem, "two-sum");
    mark(&desk, &["1", "contains-duplicate"], Some(ProblemMark::Known));
    mark(&desk, &["valid-anagram"], Some(ProblemMark::Skipped));
    assert_eq!(next(&desk).problem, "group-anagrams");
    assert_eq!(history(&desk).json["reviews"], json!([]));
    mark(&desk, &["coin-change"], Some(ProblemMark::Starred));
    assert_eq!(next(&desk).problem, "coin-change");

    let all = listed(&desk, List::default());
    assert_fits_80_columns(all.says(&["1 of 9 solved, 1 known, 1 skipped", "coin-change starred"]));
    assert_eq!(
        json!(each(&all.json["problems"], "mark")[..4]),
        json!(["known", "skipped", "known", null])
    );
    let first = |request| listed(&desk, request).json["problems"][0]["id"].take();
    assert_eq!(first(List { stages: vec![Stage::New], ..List::default() }), "group-anagrams");
    assert_eq!(
        first(List { marks: vec![ProblemMark::Skipped], ..List::default() }),
        "valid-anagram"
    );
    mark(&desk, &["two-sum"], None);
    assert_eq!(next(&desk).problem, "two-sum");
}

#[test]
fn a_whole_list_is_marked_at_once_or_not_at_all() {
    let desk = Desk::new();
    desk.write("done.csv", "Solved so far,\r\n#,Title\r\n1,3Sum\r\n2,Path Sum\r\n3,Word Break\r\n");
    let selection =
        Selection { list: desk.path("done.csv").to_str().map(Into::into), ..Selection::default() };
    let marking = |problems: &[&str]| {
        let (problems, selection) = (strings(problems), selection.clone());
        let request =
            MarkRequest { pack: None, problems, selection, mark: Some(ProblemMark::Known) };
        Told::data(app::mark(&request, &desk.context))
    };
    marking(&["two-sum", "560"]).is_refused().says(&["no problem `560`", "paste"]);
    assert_eq!(listed(&desk, List::default()).json["tally"]["known"], 0);
    let marked = marking(&["two-sum"]);
    assert_eq!(
        marked.says(&["Path Sum (line 4"]).json["problems"],
        json!(["two-sum", "3sum", "word-break"])
    );
    assert_eq!(listed(&desk, List { selection, ..List::default() }).json["tally"]["known"], 2);
}

#[test]
fn a_mock_takes_a_starred_problem_first_a_known_one_last_and_no_skipped_one() {
    let desk = Desk::new();
    let mock = || {
        let (language, folder) = (Some(language("rs")), desk.path(""));
        let request = app::BeginMock {
            pack: None,
            problem: None,
            selection: tries(),
            language,
            minutes: 45.0,
            afresh: true,
            pace: false,
            folder,
            is_beside_statement: false,
        };
        app::begin_mock(&request, &desk.context).map(|mock| mock.value.state.problem)
    };
    let [trie, words, search] = ["208", "211", "212"];
    mark(&desk, &[search], Some(ProblemMark::Starred));
    assert_eq!(mock().unwrap(), "word-search-ii");
    mark(&desk, &[trie], Some(ProblemMark::Known));
    mark(&desk, &[search], Some(ProblemMark::Skipped));
    assert_eq!(mock().unwrap(), "design-add-and-search-words-data-structure");
    mark(&desk, &[trie, words], Some(ProblemMark::Skipped));
    assert_says(&mock().unwrap_err().message, &["--as new"]);
}

#[test]
fn a_blind_draw_varies_and_keeps_to_what_is_wanted() {
    let desk = Desk::new();
    mark(&desk, &["208"], Some(ProblemMark::Known));
    let ids = BTreeSet::from_iter(
        (0..4).map(|_| drawn(&desk, tries()).json["next"]["problem"].to_string()),
    );
    assert!(ids.len() == 2 && ids.iter().all(|id| !id.contains("prefix")), "{ids:?}");
    mark(&desk, &["211", "212"], Some(ProblemMark::Skipped));
    drawn(&desk, tries()).is_refused().says(&["known or skipped"]);
}

#[test]
fn a_blind_draw_hides_the_topic_and_the_level_until_it_is_solved() {
    let desk = Desk::new();
    desk.write("one.txt", "coin-change");
    let list = desk.path("one.txt").to_str().map(Into::into);
    let next = drawn(&desk, Selection { list, ..Selection::default() }).json.to_string();
    drawn(&desk, tries());
    let starter = super::start(&desk, "coin-change", "coin_change.rs");
    let said = || {
        let show = app::Show { problem: Some("322".into()), ..Default::default() };
        let saved =
            app::check_save(&desk.subject("coin_change.rs", &starter), &desk.context).unwrap();
        assert!(saved.unwritten);
        [json!(app::show(&show, &desk.context).unwrap()), json!(saved)].map(|it| it.to_string())
    };
    let telling = ["medium", "1d-dp", "dynamic programming", "knapsack", "climbing-stairs"];
    for text in said().iter().chain([&next, &starter]) {
        telling.iter().for_each(|word| assert!(!text.contains(word), "{word} in {text}"));
    }
    solve(&desk, "coin-change");
    said().iter().for_each(|text| assert_says(text, &telling));
}
