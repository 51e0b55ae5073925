//! How a pack's narration becomes frames, and what `fill` and `verify` make of it.

use kata::app::{self, Fill, Part, SolutionsRequest, Verify, WalkRequest, Walked};
use kata::report;
use serde_json::json;

use crate::support::*;

const FOLDER: &str = "pack/problems/total";
const TOTAL: &str = "\
from collections import defaultdict


class Solution:
    def total(self, nums):
        counts = defaultdict(int)
        so_far = 0
        for number in nums:
            if number > 0:
                so_far += number
        return so_far
";
const HEIGHT: &str = "\
class Solution:
    def total(self, root):
        if root is None:
            return 0
        left = self.total(root.left)
        right = self.total(root.right)
        return 1 + max(left, right)
";

/// `steps` and `show` are the insides of YAML lists.
fn desk_with(source: &str, input: &str, show: &str, steps: &str) -> Desk {
    let (desk, (name, _)) = (Desk::new(), input.split_once(" = ").unwrap());
    let kind = if name == "root" { "TreeNode" } else { "int[]" };
    let manifest = format!(
        "signature: {{name: total, params: [{{name: {name}, type: '{kind}'}}], returns: int}}
constraints: {{{name}: {{max: 99}}}}"
    );
    desk.problem("total", &manifest, &[json!({"input": input})]);
    desk.write("pack/solutions/total/scan.py", source);
    let script = format!(
        "input: {input}
approaches:
  - id: scan
    show: [{show}]
    opening: [We begin.]
    chapters:
      - title: The work
        steps: [{steps}]
    closing: ['It is {{returned}}.']
"
    );
    desk.write(&format!("{FOLDER}/walk.yaml"), script);
    desk
}

fn totalling(steps: &str) -> Desk {
    desk_with(TOTAL, "nums = [3,-1,4]", "{name: so_far}", steps)
}

fn walk(desk: &Desk, input: Option<&str>) -> Told {
    let (pack, input) = (desk.judging().pack, input.map(str::to_owned));
    let request = WalkRequest { pack, input, ..WalkRequest::default() };
    Told::new(app::walk(&request, &desk.context), |page, walked| {
        let Walked::Narrated(walk) = walked else { panic!("it is not N-Queens") };
        report::walk::narrated::text::draw(page, walk);
    })
}

/// Between the opening and the closing.
#[track_caller]
fn said(desk: &Desk, input: Option<&str>) -> Vec<String> {
    let told = walk(desk, input);
    assert!(told.error.is_none(), "{}", told.text);
    let all = each(&told.json["frames"], "narration");
    all[1..all.len() - 1].iter().map(|it| text(it).to_owned()).collect()
}

fn fill(desk: &Desk) {
    app::fill(&Fill { pack: desk.judging().pack, ..Fill::default() }, &desk.context).unwrap();
}

fn faults(desk: &Desk) -> String {
    let request =
        Verify { pack: desk.judging().pack, only: Some(Part::Lessons), ..Verify::default() };
    app::verify(&request, &desk.context).unwrap().problems[0].faults.join("\n")
}

fn lesson(desk: &Desk, only_the_idea: bool) -> Told {
    let (pack, even_if_untried) = (desk.judging().pack, true);
    let request = SolutionsRequest { pack, only_the_idea, even_if_untried, ..Default::default() };
    Told::data(app::solutions(&request, &desk.context))
}

#[test]
fn a_sentence_has_the_values_of_its_own_moment() {
    if !speaks("py") {
        return;
    }
    for (steps, expected) in [
        ("{after: so_far +=, say: '{old(so_far)} to {so_far}'}", &["0 to 3", "3 to 7"][..]),
        ("{before: so_far +=, say: '{so_far}'}", &["0", "3"]),
        ("{after: for, say: '{turn(number)}: {number}'}", &["0: 3", "1: -1", "2: 4"]),
        (
            "{after: if, when: not entered, say: skip}, {after: if, say: '{nums[:1]}'}",
            &["[3]", "skip", "[3]"],
        ),
        (
            r#"{after: return, say: '{many(1, "a")}, {many(0, "a")}, {listed(nums)}, `{""}` {{}}'}"#,
            &[r#"1 a, 0 as, 3, -1 and 4, `""` {}"#],
        ),
    ] {
        assert_eq!(said(&totalling(steps), None), expected, "{steps}");
    }
}

#[test]
fn a_call_never_sees_its_callers_value_of_its_own_variable() {
    if !speaks("py") {
        return;
    }
    let tree = |steps| desk_with(HEIGHT, "root = [1,2,3]", "{name: root}", steps);
    let steps = "{after: def, when: root, say: '{calls(root.val)} of {given.root.val}, {depth}'}";
    assert_eq!(said(&tree(steps), None), ["[1] of 1, 1", "[1,2] of 1, 2", "[1,3] of 1, 2"]);
    let steps = "{after: def, when: root and root.val == 3, say: '{left}'}";
    walk(&tree(steps), None).is_refused().says(&["walk.yaml:8", "`left` cannot be worked out"]);
}

#[test]
fn a_pointer_is_at_the_very_node_though_others_have_its_value() {
    if !speaks("py") {
        return;
    }
    let show = "{name: tree, value: given.root, point: {here: root}}";
    let steps = "{after: def, when: root and root is given.root.right, say: Here.}";
    walk(&desk_with(HEIGHT, "root = [5,5,5]", show, steps), None).says(&["5 5 ↑here"]);
}

#[test]
fn a_picture_has_its_labels_and_is_drawn_only_when_it_is_wanted() {
    if !speaks("py") {
        return;
    }
    let show = "{name: nums, columns: '[\"first\", \"b\"]', when: has(number)},
      {name: grid, value: '[nums, nums]', rows: '\"xy\"', columns: '\"pq\"'}";
    let told = walk(&desk_with(TOTAL, "nums = [3,4]", show, ""), None);
    let drawn = |at: usize| {
        Vec::from_iter(told.json["frames"][at]["variables"].as_object().unwrap().keys())
    };
    assert_eq!(drawn(0), ["grid"]);
    assert_eq!(drawn(1), ["nums", "grid"]);
    assert!(told.page.contains("nums  first  b\n              3    4\n"), "{}", told.page);
    told.says(&["p q x 3 4 y 3 4"]);
}

#[test]
fn pictures_of_one_name_take_turns_and_a_queue_marks_only_what_joins_it() {
    if !speaks("py") {
        return;
    }
    let show = "{name: it, value: '1', when: not has(number)}, {name: queue, as: queue,
      value: 'nums[turn(number):][:2]'}, {name: it, value: '2', when: has(number)}";
    let told = walk(&desk_with(TOTAL, "nums = [3,4,5]", show, "{after: for, say: Next.}"), None);
    assert_eq!(each(&json!(each(&told.json["frames"], "variables")), "it"), [1, 2, 2, 2, 2]);
    told.says(&["front → 4 [5]"]);
}

#[test]
fn neither_a_definition_nor_a_ready_name_is_taken_for_the_real_thing() {
    if !speaks("py") {
        return;
    }
    let source = "class Solution:
    def total(self, nums):
        def add(at):
            return nums[at]
        count = add(0)
        return count
";
    let desk = desk_with(source, "nums = [3]", "{name: count}", "{after: def add, say: '{at}'}");
    assert_eq!(said(&desk, None), ["0"]);
    assert_eq!(
        each(&walk(&desk, None).json["frames"], "variables"),
        [&json!({}), &json!({}), &json!({"count": 3})]
    );
}

#[test]
fn a_class_opens_once_it_is_made_but_before_any_step() {
    if !speaks("py") {
        return;
    }
    for constructor in ["pass", "self.add(1)"] {
        let desk = Desk::new();
        let manifest = read("problems/min-stack/problem.yaml");
        let signature = manifest.split("\n\n").find(|it| it.starts_with("signature")).unwrap();
        let signature = signature.split("\nrandom").next().unwrap();
        let input = r#"["MinStack","push"] [[],[2]]"#;
        desk.problem("total", signature, &[json!({"input": input})]);
        let source = format!(
            "class MinStack:
    def __init__(self):
        self.sum = 5
        {constructor}
    def add(self, val):
        self.sum += val
    def push(self, val):
        self.add(val)
    pop = top = getMin = push
"
        );
        let script = format!(
            "input: '{input}'
approaches:
  - {{id: scan, show: [{{name: self.sum}}], opening: [A.], closing: [C.],
     chapters: [{{title: B, steps: [{{before: self.sum +=, say: B.}}]}}]}}"
        );
        desk.write("pack/solutions/total/scan.py", source)
            .write(&format!("{FOLDER}/walk.yaml"), script);
        let told = walk(&desk, None);
        assert_eq!(told.json["frames"][0]["variables"]["self.sum"], 5, "{}", told.text);
    }
}

#[test]
fn a_long_run_is_summed_up_and_an_endless_or_invalid_one_is_refused() {
    if !speaks("py") {
        return;
    }
    let desk = totalling("{after: so_far +=, say: 'Now {so_far}.'}");
    let ones = |length| format!("nums = {:?}", vec![1; length]);
    let said = said(&desk, Some(&ones(100)));
    assert_eq!(said.len(), 24);
    assert_eq!(said[22..], ["Now 23.", "76 more steps go the same way. Now 100."]);
    walk(&desk, Some("nums = [100]")).is_refused().says(&["does not allow this input"]);
    walk(&desk, Some(&ones(9000))).is_refused().says(&["try a smaller one"]);
}

#[test]
fn each_fault_of_a_narration_is_named_with_its_line() {
    if !speaks("py") {
        return;
    }
    for (steps, fault) in [
        ("{after: while, say: Round.}", "no line of"),
        ("{after: so_far, say: Round.}", "starts line 7, 10"),
        ("{say: Round.}", "one of `after` and `before`"),
        ("{after: for, say: 'Round {'}", "a brace has no partner"),
        ("{after: counts, say: 'Round {number}'}", "`number` cannot be worked out at line 6"),
        ("{after: for, say: 'Round {1 +}'}", "`1 +` cannot be worked out"),
        ("{after: for, say: 'Round {counts[number]}'}", "changes a variable"),
        ("{after: for, when: number > 50, say: Round.}", "never said"),
    ] {
        assert_says(&faults(&totalling(steps)), &["walk.yaml:8", fault]);
    }
    for (show, fault) in [
        ("{name: absent}", "never has a value"),
        ("{name: nums, point: {i: at}}", "never points"),
        ("{name: nums, mark: at}", "never points"),
        ("{name: nums, columns: at}", "never has a value"),
    ] {
        let desk = desk_with(TOTAL, "nums = [3]", show, "");
        assert_says(&faults(&desk), &["walk.yaml:", fault]);
    }
}

#[test]
fn stored_frames_are_played_only_while_they_are_of_this_very_run() {
    if !speaks("py") {
        return;
    }
    let desk = totalling("{after: so_far +=, say: 'Now {so_far}.'}");
    assert_says(&faults(&desk), &["kata fill total"]);
    fill(&desk);
    assert_eq!(faults(&desk), "");

    let file = format!("{FOLDER}/frames.jsonl");
    let stored = desk.read(&file);
    desk.write(&file, stored.replace(r#""values":[3]"#, r#""values":[8]"#));
    assert_eq!(said(&desk, None), ["Now 8.", "Now 7."]);
    assert_says(&faults(&desk), &["not what a fresh run gives"]);
    for damaged in [stored[..stored.len() / 2].to_owned(), stored.replace("\"cue\":1", "\"cue\":9")]
    {
        assert_eq!(said(desk.write(&file, damaged), None), ["Now 3.", "Now 7."]);
    }
    desk.write(&file, stored);
    desk.write("pack/solutions/total/scan.py", TOTAL.replace("+= number", "+= 2 * number"));
    assert_eq!(said(&desk, None), ["Now 6.", "Now 14."]);
}

#[test]
fn a_lesson_draws_the_frame_that_it_quotes_and_can_stop_at_its_observation() {
    if !speaks("py") {
        return;
    }
    let desk = totalling("{after: so_far +=, say: 'Now {so_far}.'}");
    let file = format!("{FOLDER}/lesson.md");
    desk.write(&file, "Add them.\n\n---\n\n```walk\nNow 7\n```\n\nDone.\n");
    let (whole, idea) = (lesson(&desk, false).json, lesson(&desk, true).json);
    assert_eq!(whole["lesson"], "Add them.\n\n---\n\n```text\nso_far  7\n```\n\nDone.\n");
    assert_eq!((&idea["lesson"], &idea["solutions"]), (&json!("Add them.\n\n"), &json!([])));

    fill(&desk);
    desk.write(&format!("{FOLDER}/statement.md"), "Input: nums = [1,2]\nOutput: 4\n");
    assert_says(&faults(&desk), &["an example in problems/total/statement.md is wrong"]);
    desk.write(&file, "Add them.\n\n```walk\nNow 8\n```\n");
    lesson(&desk, false).is_refused().says(&["lesson.md:3", "never says"]);
}
