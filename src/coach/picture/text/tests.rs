//! A function and its recorded variables in, and the picture of one step out.

use proptest::prelude::*;
use serde_json::{Value as Json, json};

use super::{Room, pictures};
use crate::coach::picture::{Artist, Form, Picture, Scene};
use crate::coach::trace::notation::variable;
use crate::layout::page::{Page, width_of};
use crate::model::Language::{self, Java, Python};

/// The first line of `body` runs, and then its second. `changed` is what the first leaves different.
fn step(language: Language, body: &str, before: &Json, changed: &Json) -> Picture {
    let source = match language {
        Python => format!("def f():\n {}\n", body.replace('\n', "\n ")),
        _ => format!("class S {{ void f() {{\n{body}\n}} }}"),
    };
    let mut after = before.as_object().unwrap().clone();
    after.extend(changed.as_object().unwrap().clone());
    let [before, after] = [before.as_object().unwrap(), &after]
        .map(|all| Vec::from_iter(all.iter().map(|(name, json)| variable(name, Some(json)))));
    let (before, after) = (&Vec::from_iter(&before), &Vec::from_iter(&after));
    let scene =
        Scene { function_line: 1, line: 2, before, after, has_run: true, next_line: Some(3) };
    Artist::new(language, &source).pictures(&scene).remove(0)
}

fn text(picture: Picture, width: usize) -> String {
    let mut page = Page::with_width(width);
    pictures(&[picture], Room { width, height: 48 }).iter().for_each(|line| page.line(line));
    page.uncoloured().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

/// Of the first variable. Reports every row that is wrong.
#[track_caller]
fn check(language: Language, rows: &[(&str, Json, Json, &str)]) {
    let mut faults = Vec::new();
    for (body, before, changed, expected) in rows {
        let drawn = text(step(language, body, before, changed), 78);
        if drawn != expected.trim_start_matches('\n') {
            faults.push(format!("{body}\n{drawn}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn indices_are_pointers_and_two_are_a_window() {
    let search = "x = a[mid]\nmid = (lo + hi) // 2";
    let rows = [
        (
            search,
            json!({"a": [1, 3, 5, 7, 9], "lo": 0, "mid": 2, "hi": 4}),
            json!({}),
            "
a  1  3 (5) 7  9
   └─────↑─────┘
   lo=0  mid=2 hi=4",
        ),
        // Bounds that have crossed hold nothing.
        (
            search,
            json!({"a": [1, 3, 5], "lo": 3, "hi": 0}),
            json!({}),
            "
a  1  3  5
   ↑        ↑
   hi=0     lo=3",
        ),
        (
            "l += 1\nx = s[l] + s[r]",
            json!({"s": "ab d", "l": 0, "r": 3}),
            json!({"l": 1}),
            "
s  a  b  ␣  d
      └─────┘
      l=1   r=3",
        ),
        ("x = s[l]", json!({"s": "aé", "l": 1}), json!({}), "s  \"aé\""),
        ("x = b[i]", json!({"a": [4, 5], "i": 1}), json!({}), "a  4  5"),
    ];
    check(Python, &rows);
}

#[test]
fn a_cell_is_read_only_on_evidence() {
    let a = json!({"a": [4, 5, 6], "n": 2, "c": "b", "s": [0, 1]});
    let rows = [
        ("x = a[-1] + a[n - 2]", a.clone(), json!({}), "a (4) 5 (6)"),
        ("x = a[ord(c) - ord('a')] + a[len(s) * 1]", a.clone(), json!({}), "a  4 (5)(6)"),
        ("x = a[g(n)] + a[n / 4]", a.clone(), json!({}), "a  4  5  6"),
        ("x = s.pop() + a[s[-1]]", a.clone(), json!({"s": [0]}), "a  4  5  6"),
        ("x = g() + a[n - 2]", a.clone(), json!({"n": 3}), "a  4  5  6"),
        ("n = a[n - 2]", a.clone(), json!({"n": 4}), "a (4) 5  6"),
        ("a[0] = 4", a.clone(), json!({}), "a [4] 5  6"),
        ("if n and a[0]:\n pass", a.clone(), json!({}), "a (4) 5  6"),
        ("if n and a[0]: pass\npass", a.clone(), json!({}), "a  4  5  6"),
        ("x = min(a[0],\n a[1])", a.clone(), json!({}), "a  4  5  6"),
    ];
    check(Python, &rows);
    let rows = [
        ("x = a[-1] + a[c - 'a'];", a.clone(), json!({}), "a  4 (5) 6"),
        ("if (n > 0) a[0] = a[1];", a.clone(), json!({}), "a  4  5  6"),
        ("if (n > 0) a[0] = a[1];", a, json!({"a": [5, 5, 6]}), "a [5](5) 6"),
    ];
    check(Java, &rows);
}

#[test]
fn a_table_has_the_cells_that_were_read_and_written() {
    let before = json!({"t": [[0, 1], [2, 0]], "i": 1, "j": 1});
    let rows = [
        (
            "t[i][j] = t[i - 1][j] + t[i][j - 1]",
            before.clone(),
            json!({"t": [[0, 1], [2, 3]]}),
            "
t     0  1
   0  0 (1)
   1 (2)[3] ← i
         ↑ j",
        ),
        (
            "t.append([2, 0])",
            before,
            json!({"t": [[0, 1], [2, 0], [2, 0]]}),
            "t  [0,1]  [2,0] «[2,0]»",
        ),
    ];
    check(Python, &rows);
    let board = json!({"t": vec![vec![77; 20]; 20]});
    let drawn = text(step(Python, "t[19][19] = t[19][18]", &board, &json!({})), 78);
    assert!(drawn.matches("77").count() == 400 && drawn.ends_with("77(77|77]"), "{drawn}");
}

#[test]
fn a_collection_is_drawn_as_what_it_is_used_for() {
    let (a, pushed) = (json!({"a": [3, 1]}), json!({"a": [3, 1, 2]}));
    let rows = [
        ("a.append(2)\na.pop()", a.clone(), pushed.clone(), "a  3  1 [2] ← top"),
        ("a.append(2)\na.pop(0)", a.clone(), pushed.clone(), "a  front → 3  1 [2]"),
        ("a.append(2)", a.clone(), pushed.clone(), "a  3  1 [2]"),
        (
            "a.append(2)\nheapify(a)",
            json!({"a": [3, 1, 4]}),
            json!({"a": [3, 1, 4, 2]}),
            "a  3  1  4 [2]",
        ),
        (
            "heappush(a, 2)",
            json!({"a": [1, 3]}),
            json!({"a": [1, 3, 2]}),
            "a (heap)  ┌ 1 ─┐\n          3   [2]",
        ),
        (
            "m[k] = m[1]",
            json!({"m": {"map": [1, 5]}, "k": 2}),
            json!({"m": {"map": [1, 5, 2, 5]}}),
            "m  {(1: 5)[2: 5]}",
        ),
        ("s.add(1)", json!({"s": {"set": [2]}}), json!({"s": {"set": [2, 1]}}), "s  {[1] 2 }"),
        (
            "pass",
            json!({"q": {"queue": [{"tree": [[7, -1, -1]]}]}}),
            json!({}),
            "q  front → node(7)",
        ),
        (
            "n = n.next",
            json!({"n": {"list": [[1, -1]]}}),
            json!({"n": {"list": [[2, 1], [3, 0]]}}),
            "n  2 → 3 → <back to index 0>",
        ),
    ];
    check(Python, &rows);
    let (deque, pushed) = (json!({"a": {"queue": [1]}}), json!({"a": {"queue": [2, 1]}}));
    check(Java, &[("a.push(2);", deque, pushed, "a  1 [2] ← top")]);
}

#[test]
fn graphs_and_tries_need_evidence() {
    let lists = json!({"g": [[1], [], [0, 1]], "u": 2});
    let weighted = json!({"g": {"map": ["a", [["b", 7]]]}});
    let nested =
        json!({"t": {"map": ["a", {"map": ["b", {"map": ["$", true]}, "c", {"map": []}]}]}});
    let rows = [
        (
            "g[1].append(2)\nfor v in g[u]: f(v)",
            lists.clone(),
            json!({"g": [[1], [2], [0, 1]]}),
            "
g   0 → 1
   (1)→ [2]
  u 2 → 0, 1",
        ),
        ("for v in g[0]: x += v", lists, json!({}), "g  [1]  []  [0,1]"),
        ("for v, w in g[u]: d[v] = w", weighted, json!({}), "g  a → b:7\n   b"),
        ("pass", json!({"n": {"graph": [[2, 1], [1, 0]]}}), json!({}), "n   1 → 2\n  n 2 → 1"),
        ("n = n[c]", nested.clone(), json!({}), "t  • ─ a ┬ b:$\n         └ c"),
        ("pass", nested, json!({}), "t  { \"a\": {\"b\": {\"$\": true}, \"c\"… }"),
    ];
    check(Python, &rows);

    let node = |child: Option<(usize, Json)>, end: bool| {
        let mut slots = vec![Json::Null; 26];
        child.into_iter().for_each(|(at, child)| slots[at] = child);
        json!({"object": ["Node", "next", slots, "end", end]})
    };
    let word = |end| json!({"t": node(Some((1, node(Some((4, node(None, end))), false))), false)});
    let points = json!({"p": {"object": ["Path", "stops", [{"object": ["Point", "x", 1]}, null]]}});
    let rows = [
        ("n.end = true;", word(false), word(true), "t  • ─ b ─ [e:end]"),
        ("n = 1;", points, json!({}), "p  Path{stops: [Point{x: 1},null]}"),
    ];
    check(Java, &rows);
}

fn any_value() -> impl Strategy<Value = Json> {
    let leaf = prop_oneof![
        (-1i64..4).prop_map(Json::from),
        "[a皇\x1b]{0,2}|x{40}".prop_map(Json::from),
        Just(Json::Null)
    ];
    leaf.prop_recursive(3, 80, 30, |inner| {
        let tag = "|||set|map|queue|stack|heap|object|list|tree|graph";
        (tag, prop::collection::vec(inner, 0..30), 0usize..30).prop_map(|(tag, items, rows)| {
            match &*tag {
                "" if rows % 2 == 0 => json!(vec![items; rows]),
                "" => json!(items),
                _ => json!({tag: items}),
            }
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..crate::model::seeded() })]

    #[test]
    fn any_picture_fits_and_holds_no_control_character(
        (old, new, i, j) in (any_value(), any_value(), -2i64..32, -2i64..32),
        body in "a\\[i\\]\\[j\\] = a\\[j\\]|x = a\\[i\\] \\+ a\\[j\\]|for j in a\\[i\\]: f\\(j\\)|n = n\\[c\\]",
        width in 20usize..80,
    ) {
        let picture = step(Python, &body, &json!({"a": old, "i": i, "j": j}), &json!({"a": new}));
        prop_assert!(picture.drawing.form != Form::Plain || picture.drawing.cells.len() == 1);
        prop_assert!(!picture.drawing.cells.concat().contains(char::is_control));
        let drawn = text(picture, width);
        prop_assert!(drawn.lines().all(|line| width_of(line) <= width), "{}", drawn);
    }
}
