//! Files that take neetcode.io's `Interval` where LeetCode has a pair.

use kata::app::OneCase;
use serde_json::json;

use super::{alone, check_on, compare, is_graded, solves, trace, why};
use crate::in_every_language;
use crate::support::*;

in_every_language!(meetings_may_be_intervals, a_file_may_have_its_own_interval);

const MEETINGS: &str = "[[5,9],[0,5],[8,12]]";

/// Meeting Rooms, with `CLASH` for the comparison of two times.
pub fn meetings(ending: &str) -> &'static str {
    match ending {
        "py" => {
            "class Solution:
    def canAttendMeetings(self, all: List[Interval]) -> bool:
        all.sort(key=lambda it: it.start)
        return not any(b.start CLASH a.end for a, b in zip(all, all[1:]))\n"
        }
        "js" => {
            "class Solution { canAttendMeetings(all) {
    all.sort((a, b) => a.start - b.start);
    return !all.some(({ start }, i) => i > 0 && start CLASH all[i - 1].end); } }\n"
        }
        "ts" => {
            "class Solution { canAttendMeetings(all: Interval[]): boolean {
    all.sort((a, b) => a.start - b.start);
    return !all.some((it, i) => i > 0 && it.start CLASH all[i - 1].end); } }\n"
        }
        "java" => {
            "public class Solution { public boolean canAttendMeetings(List<Interval> all) {
    all.sort(Comparator.comparingInt(it -> it.start));
    for (int i = 1; i < all.size(); i++) if (all.get(i).start CLASH all.get(i - 1).end) return false;
    return true; } }\n"
        }
        "cpp" => {
            "class Solution { public: bool canAttendMeetings(vector<Interval>& all) {
    sort(all.begin(), all.end(), [](auto& a, auto& b) { return a.start < b.start; });
    for (int i = 1; i < all.size(); i++) if (all[i].start CLASH all[i - 1].end) return false;
    return true; } };\n"
        }
        "go" => {
            "func canAttendMeetings(all []Interval) bool {
    slices.SortFunc(all, func(a, b Interval) int { return a.start - b.start })
    for i := 1; i < len(all); i++ { if all[i].start CLASH all[i-1].end { return false } }
    return true }\n"
        }
        _ => {
            "impl Solution { pub fn can_attend_meetings(mut all: Vec<Interval>) -> bool {
    all.sort_by_key(|it| it.start);
    !all.windows(2).any(|two| two[1].start CLASH two[0].end) } }\n"
        }
    }
}

fn meetings_may_be_intervals(ending: &str) {
    let (desk, file) = (Desk::new(), format!("mine.{ending}"));
    let source = meetings(ending).replace("CLASH", "<");
    solves(&desk.check(&file, &source), "meeting-rooms");
    let (subject, case) = (desk.subject(&file, &source), OneCase::Input(MEETINGS.into()));
    assert_eq!(alone(&desk, &subject, &case).to_lowercase(), "false\n");
    let traced = trace(&desk, &subject, &case).passes().json.to_string();
    assert!(traced.to_lowercase().replace('_', "").contains("\"canattendmeetings\""));
}

fn a_file_may_have_its_own_interval(ending: &str) {
    let own = match ending {
        "py" => "@__import__('dataclasses').dataclass\nclass Interval:\n  start: int\n  end: int",
        "js" => "function Interval(start, end) { Object.assign(this, { start, end }); }",
        "ts" => "interface Interval { start: number; end: number }",
        "java" => {
            "class Interval { int start, end; Interval(int a, int b) { start = a; end = b; } }"
        }
        "cpp" => "struct Interval { int start, end; };",
        "go" => "type Interval struct{ start, end int }",
        _ => "pub struct Interval { start: i32, end: i32 }",
    };
    let source = format!("{own}\n{}", meetings(ending).replace("CLASH", "<"));
    let cases = [json!({ "input": MEETINGS }), json!({"input": "[[5,9],[0,5]]"})];
    solves(&check_on(&Desk::new(), &format!("mine.{ending}"), &source, &cases), "meeting-rooms");
}

#[test]
#[ignore = "full run"]
fn a_file_with_intervals_is_graded_compared_and_mended() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let wrong = meetings("py").replace("CLASH", "<=");
    desk.write("class/ann/a.py", meetings("py").replace("CLASH", "<"))
        .write("class/bob/b.py", &wrong);
    is_graded(&desk, &["accepted", "wrong-answer"]);
    compare(&desk, "class/ann/a.py", 2.0).passes();
    why(&desk, &desk.subject("b.py", &wrong)).says(&["b.start < a.end"]);
}

#[test]
fn a_helper_with_a_start_leaves_the_pairs_as_they_are() {
    let source = "class Interval:
    def __init__(self, pair): self.start, self.end = pair
def canAttendMeetings(pairs):
    all = [Interval(pair) for pair in sorted(pairs)]
    return not any(b.start < a.end for a, b in zip(all, all[1:]))";
    if speaks("py") {
        solves(&Desk::new().check("mine.py", source), "meeting-rooms");
    }
}
