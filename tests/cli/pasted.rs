//! The options that go with a pasted statement.

use std::process::Stdio;

use crate::support::*;

const REVERSED: &str =
    "impl Solution { pub fn flip(mut a: Vec<i32>) -> Vec<i32> { a.reverse(); a } }";

#[test]
fn a_statement_can_come_on_standard_input_and_serves_debug() {
    let desk = Desk::new();
    desk.write("a.rs", REVERSED);
    desk.write(
        "s.html",
        "\u{feff}<pre>\r\n<b>Input:</b> a&nbsp;= [1,2]\r\n<b>Output:</b> [2,1]\r\n</pre>",
    );
    let statement = Stdio::from(std::fs::File::open(desk.path("s.html")).unwrap());
    Run::from(desk.command("check a.rs --examples -").stdin(statement).output().unwrap()).exits(0);
    desk.kata("debug a.rs --examples s.html --input a=[7,8,9]").exits(0).says(&["[9,8,7]"]);
}

#[test]
fn the_order_can_be_freed_and_fixed() {
    let desk = Desk::new();
    desk.write("a.rs", format!("// Input: a = [1,2]\n// Output: [1,2]\n{REVERSED}"));
    desk.kata("check --ignore-order a.rs").exits(0);
    desk.write("s.txt", "Return it in any order.\nInput: a = [1,2]\nOutput: [1,2]");
    desk.kata("check a.rs --examples s.txt").exits(0);
    desk.kata("check a.rs --examples s.txt --ignore-order=none").exits(1);
}

#[test]
fn an_answer_that_cannot_be_judged_exits_with_2() {
    let desk = Desk::new();
    let comment = "// If several exist, return any of them.\n// Input: a = [1,2]\n// Output: [1]";
    desk.write("a.rs", format!("{comment}\n{REVERSED}"));
    for command in ["check", "debug"] {
        let told = desk.kata(&format!("{command} a.rs --format json")).exits(2).json();
        assert_eq!(told["results"][0]["verdict"], "not-judged");
    }
    desk.write("b.rs", format!("// Input: a = [3]\n// Output: itself\n{REVERSED}"));
    desk.kata("check b.rs").exits(2).says(&["not judged"]);
}
