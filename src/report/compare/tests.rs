//! Sentences, tables, charts and JSON agree, on fixed times.

use serde_json::{Value, json};

use super::{html, terminal};
use crate::app::{Compared, Theory};
use crate::measure::samples::{Cost, standings};
use crate::problem::Problem;
use crate::report::page::{Page, width_of};

const THEORY: &str = "
schema: 1
title: Pay
variables: {n: the coins, amount: the sum}
expected_time: O(n·amount)
approaches:
  - {id: search, idea: a, why: b, time: O(n·amount), space: O(1), too_slow: true}
  - {id: table, idea: a, why: b, time: O(n·amount), space: O(1)}";
const FUNCTION: &str = "signature: {name: pay, params: [{name: n, type: int}], returns: int}";
const LINEAR: Cost = |_, size| Some(1e3 * size);

struct Shown {
    /// The terminal's, with single spaces.
    text: String,
    lines: usize,
    page: String,
    results: Value,
}

impl Shown {
    fn of(problem: &Problem, sizes: &str, claims: &[&str], field: &[(&str, Cost)]) -> Self {
        let Problem { title, variables, approaches, .. } = problem.clone();
        let (theory, results) =
            (Theory { title, variables, approaches }, standings(problem, sizes, claims, field));
        let mut page = Page::with_width(80);
        terminal::draw(&mut page, &theory, &results);
        let text = page.uncoloured();
        assert!(text.lines().all(|line| width_of(line) <= 80), "{text}");
        Self {
            lines: text.lines().count(),
            text: Vec::from_iter(text.split_whitespace()).join(" "),
            results: json!(results),
            page: html::page(&Compared { theory, results, sources: Vec::new() }),
        }
    }

    #[track_caller]
    fn says(&self, parts: &[&str]) {
        parts.iter().for_each(|it| assert!(self.text.contains(it), "no `{it}` in {}", self.text));
    }
}

fn pay() -> Problem {
    Problem::parse("pay", "problem.yaml", &format!("{FUNCTION}{THEORY}")).unwrap()
}

fn rungs(sizes: impl Iterator<Item = u64>, other: &str) -> String {
    let rung = |size| format!("{{size: {size}, variables: {{{other}: 5}}, input: '{size}'}}");
    format!("cases: [{}]", Vec::from_iter(sizes.map(rung)).join(", "))
}

/// Four ladders of twelve sizes. The second climbs `amount`.
fn four_ladders() -> String {
    let [n, amount] = ["amount", "n"].map(|other| rungs((0..12).map(|step| 250 << step), other));
    format!(
        "{n}\nladders: [{{climbs: amount, {amount}}}, {{about: in order, {n}}}, {{about: all alike, {n}}}]"
    )
}

#[test]
fn every_ladder_is_drawn_and_counts() {
    let copies: Cost = |ladder, size| match ladder {
        1 => (size <= 16e3).then_some(size * size),
        _ => Some(500.0 * size),
    };
    let shown =
        Shown::of(&pay(), &four_ladders(), &["O(n*m)"], &[("a.py", copies), ("table", LINEAR)]);
    shown.says(&[
        "as amount grows",
        "amount=16000 256 ms ±5% 16.0 ms ±5%",
        "growth 4.00× a doubling 2.00× a doubling",
        "all alike",
        "rank 2 1",
        "time O(n*m): refuted kata reads m as amount.",
        "a.py is slower than an interviewer expects. `kata hint pay`",
        "Against table: 16× slower at amount=16000, though 2.0× faster at n=512000 all alike.",
    ]);
    assert!(shown.lines < 70, "{}", shown.lines);
    assert_eq!(shown.page.matches("Time (log scale)</figcaption>").count(), 4);
    assert_eq!(shown.page.matches("<th>amount=250</th>").count(), 2);
    assert_eq!(shown.results[0]["nearest"]["variable"], "amount");
}

#[test]
fn the_sentence_the_table_and_the_json_have_one_growth() {
    // No two windows of these sizes grow alike.
    let factorial: Cost = |_, size| Some((1..=size as u64).product::<u64>() as f64 * 10.0);
    let shown = Shown::of(&pay(), &rungs(4..12, "amount"), &[], &[("a.py", factorial)]);
    let (growth, rate) = (&shown.results[0]["growth"], &shown.results[0]["rate"]);
    assert_eq!(*rate, json!({"factor": growth, "per": "step", "of_one_call": false}));
    let figure = format!("{:.2}×", growth.as_f64().unwrap());
    shown.says(&[&format!("growth {figure} for n+1"), &format!("by {figure} for each step")]);
}

#[test]
fn a_class_is_shown_by_the_time_of_one_call() {
    let manifest =
        "schema: 1\ntitle: Box\nsignature: {class: Box, methods: [{name: shake, returns: int}]}";
    let problem = Problem::parse("box", "problem.yaml", manifest).unwrap();
    let rung = |n| format!("{{size: {n}, generate: {{calls: {{length: {n}, repeat: [shake]}}}}}}");
    let sizes = format!("cases: [{}]", [1000, 2000, 4000, 8000].map(rung).join(", "));
    let shown = Shown::of(&problem, &sizes, &[], &[("a.py", |_, size| Some(size * size))]);
    shown.says(&[
        "median time of one call",
        "n=8000 8.00 µs",
        "growth 2.00× for 2n",
        "grows like n.",
    ]);
    let result = &shown.results[0];
    assert_eq!(
        [&result["rate"]["of_one_call"], &result["sizes"][3]["median_ns"]],
        [&json!(true), &json!(64_000_000)]
    );
    assert!((result["growth"].as_f64().unwrap().powi(7000) - 64.0).abs() < 1e-6);
}

#[test]
fn a_climb_that_ends_too_soon_names_no_growth() {
    let cubic: Cost = |_, size| (size <= 128.0).then_some(3e4 + size.powi(3));
    let sizes = rungs((0..7).map(|step| 16 << step), "amount");
    let shown = Shown::of(&pay(), &sizes, &[], &[("a.js", cubic)]);
    shown.says(&["only up to n=128", "The budget ended too soon"]);
    assert!(!shown.text.contains("grows like"), "{}", shown.text);
}

#[test]
fn only_a_refuted_bound_of_a_reference_is_told() {
    let square: Cost = |_, size| (size <= 16e3).then_some(size * size);
    let shown = Shown::of(&pay(), &four_ladders(), &[], &[("search", square), ("table", LINEAR)]);
    let verdicts = [0, 1].map(|at| &shown.results[at]["stated"]["time"]["verdict"]);
    assert_eq!(verdicts, ["refuted", "consistent"]);
    shown.says(&[
        "search states O(n·amount) time, which these sizes refute",
        "table is the fastest: 16×",
    ]);
    assert_eq!(shown.text.matches("states").count(), 1);
    assert!(!shown.text.contains("kata hint"));
}
