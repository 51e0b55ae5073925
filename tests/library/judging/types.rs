//! Values of every type go through an identity solution and come back unchanged.

use kata::app::{self, LineUp};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use serde_json::{Value, json};

use crate::in_every_language;
use crate::support::*;

in_every_language!(
    values_come_back_unchanged,
    doubles_keep_every_bit,
    an_answer_may_be_left_in_an_argument
);

const TYPES: [&str; 12] = [
    "int",
    "long",
    "double",
    "bool",
    "char",
    "string",
    "long[]",
    "list<double>",
    "list<bool>",
    "char[][]",
    "list<list<string>>",
    "list<int[]>",
];

fn values(ty: &str, ending: &str) -> BoxedStrategy<Value> {
    if let Some(element) =
        ty.strip_suffix("[]").or(ty.strip_prefix("list<").and_then(|t| t.strip_suffix('>')))
    {
        return prop::collection::vec(values(element, ending), 0..5).prop_map_into().boxed();
    }
    let edge = if matches!(ending, "js" | "ts") { 1 << 53 } else { i64::MAX };
    match ty {
        "int" => prop_oneof![any::<i32>(), Just(i32::MIN), Just(0)].prop_map_into().boxed(),
        "long" => prop_oneof![-edge..=edge, Just(edge), Just(-edge)].prop_map_into().boxed(),
        "double" => {
            prop_oneof![prop::num::f64::NORMAL, -9.0..9.0, Just(2.0)].prop_map_into().boxed()
        }
        "bool" => any::<bool>().prop_map_into().boxed(),
        "char" if matches!(ending, "cpp" | "go") => "[\\x00-\\x7f]".prop_map_into().boxed(),
        "char" if ending == "java" => "[\\x00-\\x7f]|[é皇\"\\\\]".prop_map_into().boxed(),
        "char" => "[\\x00-\\x7f]|[é皇👑]".prop_map_into().boxed(),
        _ => "([\"\\\\,\\[\\] \n\r\t\\x00👑\u{2028}]|.){0,12}".prop_map_into().boxed(),
    }
}

fn identity(desk: &Desk, ending: &str, ty: &str, cases: &[Value]) -> Told {
    desk.problem(
        "echo",
        &format!("signature: {{name: echo, params: [{{name: x, type: '{ty}'}}], returns: '{ty}'}}"),
        cases,
    );
    desk.check(&format!("echo.{ending}"), &desk.declared("echo", ending, "return x;"))
}

fn values_come_back_unchanged(ending: &str) {
    let mut random = seeded(1);
    for ty in TYPES {
        let mut draw = || values(ty, ending).new_tree(&mut random).unwrap().current();
        let mut drawn: Vec<Value> = (0..60).map(|_| draw()).collect();
        if ty == "string" {
            // Longer than a pipe holds.
            drawn.push("\"👑\\".repeat(30_000).into());
        }
        let cases: Vec<_> =
            drawn.iter().map(|x| json!({"input": {"x": x}, "expected": x})).collect();
        identity(&Desk::new(), ending, ty, &cases).passes();
    }
}

fn doubles_keep_every_bit(ending: &str) {
    // A wrong answer is shown exactly, so tolerance hides nothing here.
    for x in [0.1 + 0.2, 1.7976931348623157e308, -5e-324] {
        let cases = [json!({"input": {"x": x}, "expected": 7})];
        identity(&Desk::new(), ending, "double", &cases).fails().says(&[&format!("got {x:?}")]);
    }
}

fn an_answer_may_be_left_in_an_argument(ending: &str) {
    let desk = Desk::new();
    let signature = "signature:\n  name: stampGrid\n  params: [{name: at, type: int}, {name: grid, type: 'char[][]'}, {name: marks, type: 'char[]'}]\n  returns: void\n  answer: grid";
    desk.problem("stamp", signature, &[json!({"input": {"marks": ["x"], "at": 1, "grid": [["a"], ["b"]]}, "expected": [["a"], ["x"]]})]);
    let at = if ending == "rs" { "at as usize" } else { "at" };
    let source = desk.declared("stamp", ending, &format!("grid[{at}][0] = marks[0];"));
    let spelling = match ending {
        "rs" => "grid: &mut Vec<Vec<char>>",
        "java" => "char[][] grid",
        "cpp" => "vector<vector<char>>& grid",
        "py" => "grid: List[List[str]]",
        "go" => "grid [][]byte",
        "ts" => "grid: string[][]",
        _ => "{character[][]} grid",
    };
    assert!(source.contains(spelling), "{source}");
    let file = format!("stamp.{ending}");
    let words = vec![desk.write(&file, source).path(&file)];
    let line_up = LineUp { words, language: None, judging: desk.judging() };
    Told::data(app::run(&line_up, false, &desk.context)).passes();
}

#[test]
fn a_value_that_a_language_cannot_hold_is_refused_with_the_reason() {
    let table = [
        ("js", "long", json!((1_i64 << 53) + 1), "2^53"),
        ("ts", "long", json!((1_i64 << 53) + 1), "2^53"),
        ("go", "char", json!("é"), "one byte"),
        ("cpp", "char", json!("é"), "one byte"),
        ("java", "char", json!("👑"), "16 bits"),
    ];
    for (ending, ty, x, reason) in table.into_iter().filter(|row| speaks(row.0)) {
        identity(&Desk::new(), ending, ty, &[json!({"input": {"x": x}, "expected": x})])
            .is_refused()
            .says(&[reason]);
    }
}
