//! The personal pack, and personal templates.

use kata::app::{self, Judging, Rating, Subject};

use super::calls::*;
use crate::in_every_language;
use crate::support::*;

const FOLDER: &str = ".home/pack/problems/sum-of-a-list";
const FILE: &str = "// 9001. Sum of a List\n// Easy\n// Input: nums = [1,2]\n// Output: 3\n\
    // Constraints:\n// 1 <= nums.length <= 105\n\
    impl Solution { pub fn sum_all(nums: Vec<i32>) -> i32 { nums.iter().sum() } }";

fn added(desk: &Desk) -> Subject {
    let subject = saved(desk, "a.rs", FILE);
    assert_eq!(add(desk, &subject, None).is_done().json["problem"], "sum-of-a-list");
    subject
}

#[test]
fn an_added_problem_lies_over_the_built_in_ones() {
    let desk = Desk::new();
    let subject = added(&desk);
    assert!(desk.read(&format!("{FOLDER}/problem.yaml")).contains("length: [1, 100000]"));
    list(&desk, &[]).says(&["9001 easy sum-of-a-list", "n-queens", "0 of 156"]);
    assert!(start(&desk, "9001", "a.java").contains("public int sumAll(int[] nums)"));
    check(&desk, &subject).passes().says(&["passes the example"]);
    let again = app::Rate { pack: None, problem: "sum-of-a-list".into(), rating: Rating::Again };
    app::rate(&again, &desk.context).unwrap();
    history(&desk).says(&["coming week", "sum-of-a-list solved"]);
    desk.check("q.rs", &reference("bitmask.rs")).passes();

    let named = Judging { problem: Some("sum-of-a-list".into()), ..Judging::default() };
    grade(&desk, "a.rs", named).is_refused().says(&["no problem"]);
    grade(&desk, "a.rs", with_personal_pack(&desk)).passes();
}

#[test]
fn an_edit_is_used_and_never_lost() {
    let (desk, cases) = (Desk::new(), format!("{FOLDER}/cases.yaml"));
    let subject = added(&desk);
    let edited = desk.read(&cases) + "  - {input: {nums: [5]}, expected: 6}\n";
    add(desk.write(&cases, &edited), &subject, None).is_refused().says(&["left as it is"]);
    assert_eq!(desk.read(&cases), edited);
    check(&desk, &subject).fails().says(&["expected 6, got 5"]);
    for id in ["two-sum", "51", "../out", ""] {
        add(&desk, &subject, Some(id)).is_refused();
    }
    add(&desk, &subject, Some("second")).is_done();

    desk.write(&format!("{FOLDER}/problem.yaml"), "title: [");
    list(&desk, &[]).is_refused().says(&["problem.yaml:2"]);
    desk.check("q.rs", &reference("bitmask.rs")).passes();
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
    let starter = start(&desk, "reverse-linked-list", &file);
    assert!(starter.contains("mine") && !starter.contains("{{code}}"));
    check_saved(&desk, &file, &starter).fails().says(&["your solution goes here"]);
    check_saved(&desk, &file, &any_reference("reverse-linked-list", ending).unwrap()).passes();
    history(&desk).says(&["easy in 15 days"]);
}
