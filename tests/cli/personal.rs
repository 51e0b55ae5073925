//! The personal pack, and personal templates.

use crate::in_every_language;
use crate::support::*;

const FOLDER: &str = ".home/pack/problems/sum-of-a-list";
const FILE: &str = "// 9001. Sum of a List\n// Easy\n// Input: nums = [1,2]\n// Output: 3\n\
    // Constraints:\n// 1 <= nums.length <= 105\n\
    impl Solution { pub fn sum_all(nums: Vec<i32>) -> i32 { nums.iter().sum() } }";

fn with_added() -> Desk {
    let desk = Desk::new();
    let added = desk.write("a.rs", FILE).kata("add a.rs --format json");
    assert_eq!(added.exits(0).json()["problem"], "sum-of-a-list");
    desk
}

#[test]
fn an_added_problem_lies_over_the_built_in_ones() {
    let desk = with_added();
    assert!(desk.read(&format!("{FOLDER}/problem.yaml")).contains("length: [1, 100000]"));
    desk.kata("list").says(&["9001 easy sum-of-a-list", "n-queens", "0 of 156"]);
    desk.kata("start 9001 --lang java").exits(0);
    assert!(desk.read("sum_of_a_list.java").contains("public int sumAll(int[] nums)"));
    desk.kata("check a.rs").exits(0).says(&["passes the example"]);
    desk.kata("rate sum-of-a-list again").exits(0);
    desk.kata("history").says(&["coming week", "sum-of-a-list solved"]);
    desk.write("q.rs", reference("bitmask.rs")).kata("check q.rs").exits(0);

    desk.kata("grade a.rs --problem sum-of-a-list").exits(2).says(&["no problem"]);
    desk.kata("grade a.rs --pack .home/pack").exits(0);
}

#[test]
fn an_edit_is_used_and_never_lost() {
    let (desk, cases) = (with_added(), format!("{FOLDER}/cases.yaml"));
    let edited = desk.read(&cases) + "  - {input: {nums: [5]}, expected: 6}\n";
    desk.write(&cases, &edited).kata("add a.rs").exits(2).says(&["left as it is"]);
    assert_eq!(desk.read(&cases), edited);
    desk.kata("check a.rs").exits(1).says(&["expected 6, got 5"]);
    for id in ["two-sum", "51", "../out", ""] {
        desk.kata(&format!("add a.rs --id={id}")).exits(2);
    }
    desk.kata("add a.rs --id second").exits(0);

    desk.write(&format!("{FOLDER}/problem.yaml"), "title: [");
    desk.kata("list").exits(2).says(&["problem.yaml:2"]);
    desk.write("q.rs", reference("bitmask.rs")).kata("check q.rs").exits(0);
}

in_every_language!(a_template_stands_around_the_starter_which_is_no_attempt);

fn a_template_stands_around_the_starter_which_is_no_attempt(ending: &str) {
    let template = match ending {
        "py" => "import math\n\n{{code}}\n# mine",
        "go" => "import \"fmt\"\n\nvar mine = fmt.Sprint(1)",
        _ => "// mine",
    };
    let (desk, file) = (Desk::new(), format!("reverse_linked_list.{ending}"));
    desk.write(&format!(".home/templates/template.{ending}"), template);
    desk.kata(&format!("start reverse-linked-list --lang {ending}")).exits(0);
    assert!(desk.read(&file).contains("mine") && !desk.read(&file).contains("{{code}}"));
    desk.kata(&format!("check {file}")).exits(1).says(&["your solution goes here"]);
    desk.write(&file, any_reference("reverse-linked-list", ending).unwrap());
    desk.kata(&format!("check {file}")).exits(0);
    desk.kata("history").says(&["easy in 15 days"]);
}
