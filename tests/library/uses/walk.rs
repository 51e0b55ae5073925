//! The frames of the walkthrough.

use kata::app::{self, Method, QueensWalk, WalkRequest, Walked};
use serde_json::{Value, json};

use crate::support::*;

const APPROACHES: [(&str, Method); 3] = [
    ("board_scan", Method::BoardScan),
    ("conflict_sets", Method::ConflictSets),
    ("bitmask", Method::Bitmask),
];

fn walk(n: usize, approach: Option<Method>, ending: &str) -> QueensWalk {
    let language = Some(language(ending));
    let approach = approach.map(|it| it.id().to_owned());
    let request = WalkRequest { n: Some(n), approach, language, ..WalkRequest::default() };
    match app::walk(&request, &Desk::new().context).unwrap().value {
        Walked::Queens(walk) => walk,
        Walked::Narrated(_) => panic!("N-Queens has a walkthrough of its own"),
    }
}

fn frames(n: usize, approach: Option<Method>, ending: &str) -> Value {
    json!(walk(n, approach, ending))["frames"].take()
}

#[test]
fn the_totals_are_those_of_the_real_search() {
    for (n, tried, placed, solutions) in
        [(4, 60, 16, 2), (8, 15_720, 2_056, 92), (9, 72_378, 8_393, 352)]
    {
        for (name, method) in APPROACHES {
            let walked = walk(n, Some(method), "rs");
            let tried = if name == "bitmask" { placed } else { tried };
            let known = json!({"tried": tried, "placed": placed, "solutions": solutions});
            assert_eq!(json!(walked.walk.search(method).1.totals), known);
            // The document of a larger board has very many frames.
            if n == 4 {
                assert_eq!(json!(walked)["totals"], known);
            }
        }
    }
}

#[test]
fn the_trace_finds_the_references_boards_in_their_order() {
    let desk = Desk::new();
    let manifest = "signature: {name: solveNQueens, params: [{name: n, type: int}], returns: list<list<string>>}";
    for (approach, method) in APPROACHES {
        let case = |n| {
            let frames = frames(n, Some(method), "rs");
            let solved =
                frames.as_array().unwrap().iter().filter(|frame| frame["kind"] == "solved");
            json!({"input": {"n": n}, "expected": solved.map(|frame| &frame["answer"]).collect::<Vec<_>>()})
        };
        // This problem frees no order.
        desk.problem("ordered", manifest, &(1..=7).map(case).collect::<Vec<_>>());
        desk.check("a.rs", &reference(&format!("{approach}.rs"))).passes();
    }
}

#[test]
fn every_highlighted_line_is_the_right_one_in_its_file() {
    for ending in ["rs", "py", "java", "cpp", "js", "ts", "go"] {
        let frames = frames(4, None, ending);
        for frame in frames
            .as_array()
            .unwrap()
            .iter()
            .filter(|frame| frame["kind"] != "idea" && frame["chapter"].as_u64() > Some(3))
        {
            assert_eq!(frame["file"], format!("{}.{ending}", text(&frame["approach"])));
            let source = reference(text(&frame["file"]));
            let line = source.lines().nth(frame["line"].as_u64().unwrap() as usize - 1).unwrap();
            let signs: &[&str] = match text(&frame["kind"]) {
                "reject" => &["if "],
                "look" => &["free"],
                "place" if frame["approach"] == "conflict_sets" => &["true", "True"],
                "place" => &["Q", "place("],
                "solved" => &["boards.", "append(boards"],
                _ => &["'.'", "\".\"", "pop", "while", "queens[:"],
            };
            assert!(signs.iter().any(|sign| line.contains(sign)), "{line} for {frame}");
        }
    }
}

#[test]
fn free_is_what_the_references_loop_has_left() {
    /// `free` at each step of the bitmask reference, for n=6.
    fn place([columns, diags, antis]: [u32; 3], seen: &mut Vec<u32>) {
        let mut free = 0b11_1111 & !(columns | diags | antis);
        seen.push(free);
        while free != 0 {
            let bit = free & free.wrapping_neg();
            free ^= bit;
            seen.push(free);
            place([columns | bit, (diags | bit) << 1, (antis | bit) >> 1], seen);
            seen.push(free);
        }
    }
    let mut expected = Vec::new();
    place([0; 3], &mut expected);
    let frames = frames(6, Some(Method::Bitmask), "rs");
    let steps = frames.as_array().unwrap().iter().filter(|frame| frame["kind"] != "idea");
    let shown = steps.map(|frame| {
        let bits: String = text(&frame["flags"][3]["bits"]).chars().rev().collect();
        u32::from_str_radix(&bits, 2).unwrap()
    });
    assert_eq!(shown.collect::<Vec<_>>(), expected);
}

#[test]
fn narration_fits_the_three_lines_that_the_terminal_has() {
    for walked in [walk(9, Some(Method::Bitmask), "rs"), walk(5, None, "rs")] {
        for position in walked.span() {
            let narration = walked.walk.frame(position).narration;
            assert!(textwrap::wrap(&narration, 78).len() <= 3, "{narration}");
        }
    }
}
