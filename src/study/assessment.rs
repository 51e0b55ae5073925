//! What a mock interview comes to, and what to practise after it.

use super::Mark;
use crate::measure::{ClaimVerdict, Fit};
use crate::model::text::count;
use crate::model::{PaceVerdict, Verdict};

#[derive(Clone)]
pub struct Performance {
    pub verdict: Verdict,
    /// `None` for a problem that has no pace.
    pub bound: Option<Bound>,
    pub hints: usize,
    pub ran_out_of_time: bool,
    /// Of time and of space.
    pub claims: [Claimed; 2],
    pub follow_ups: Vec<Reply>,
}

/// The time that an interviewer expects, and all that tells whether it was met.
#[derive(Clone)]
pub struct Bound {
    pub expected: String,
    /// `None` if it was not measured.
    pub pace: Option<PaceVerdict>,
    /// That of the time claim.
    pub fit: Option<Fit>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claimed {
    Skipped,
    /// It names a variable that the problem lacks.
    Unread,
    Tested(ClaimVerdict),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Skipped,
    Unmarked,
    Marked(Mark),
}

#[derive(Debug, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Assessment {
    pub overall: &'static str,
    pub reasons: Vec<String>,
    pub practice: Vec<String>,
}

/// What has been found so far.
#[derive(Default)]
struct Notes {
    faults: usize,
    /// The assessment is no better than this many faults would make it.
    ceiling: usize,
    reasons: Vec<String>,
    practice: Vec<String>,
}

impl Performance {
    pub fn assess(&self, id: &str, topic: Option<&str>) -> Assessment {
        let mut notes = Notes::default();
        self.weigh_answer(id, &mut notes);
        if let Some(bound) = self.bound.as_ref().filter(|_| self.verdict.is_accepted()) {
            bound.weigh(self.claims[0], id, &mut notes);
        }
        self.weigh_help(topic, &mut notes);
        self.weigh_claims(&mut notes);
        self.weigh_follow_ups(&mut notes);
        let Notes { faults, ceiling, reasons, mut practice } = notes;
        if practice.is_empty() {
            practice.push("a new problem against the clock, with `kata mock`".into());
        }
        let overall = match faults.max(ceiling) {
            _ if self.verdict.is_failure() => "not yet",
            _ if !self.verdict.is_accepted() => "not rated",
            0 => "strong",
            1 => "good",
            _ => "borderline",
        };
        Assessment { overall, reasons, practice }
    }

    fn weigh_answer(&self, id: &str, Notes { reasons, practice, .. }: &mut Notes) {
        match self.verdict {
            Verdict::Accepted => reasons.push("the solution was accepted".into()),
            Verdict::NotJudged | Verdict::Skipped => {
                reasons.push("kata cannot tell whether the solution is right".into());
            }
            Verdict::TimeLimit | Verdict::MemoryLimit => {
                reasons.push("the solution needs too much time or memory".into());
                practice.push(better_approach(id));
            }
            _ => {
                reasons.push(format!("the solution was not accepted ({})", self.verdict.words()));
                practice
                    .push(format!("testing before you submit, with `kata show {id} --edge-cases`"));
            }
        }
    }

    fn weigh_help(&self, topic: Option<&str>, notes: &mut Notes) {
        let faults = self.hints + usize::from(self.ran_out_of_time);
        notes.faults += faults;
        let hints = (self.hints > 0).then(|| format!("it took {}", count(self.hints, "hint")));
        notes.reasons.extend(hints);
        notes.reasons.extend(self.ran_out_of_time.then(|| "time ran out".into()));
        if let Some(topic) = topic.filter(|_| faults > 0) {
            notes.practice.push(format!("the topic's ideas, with `kata show --topic {topic}`"));
        }
    }

    fn weigh_claims(&self, notes: &mut Notes) {
        let slip = |about: &str, claim| match claim {
            Claimed::Skipped => Some(format!("you gave no {about} complexity")),
            Claimed::Unread => Some(format!("your {about} complexity has an unknown variable")),
            Claimed::Tested(ClaimVerdict::Refuted) => {
                Some(format!("your {about} complexity was wrong"))
            }
            Claimed::Tested(_) => None,
        };
        let loose = self.bound.as_ref().filter(|bound| bound.is_undersold());
        let loose = loose.map(|_| "your solution is faster than you claimed".into());
        let slips = [slip("time", self.claims[0]).or(loose), slip("space", self.claims[1])];
        let slips = Vec::from_iter(slips.into_iter().flatten());
        if !slips.is_empty() {
            let advice = "complexity analysis, with `kata compare FILE --time-claim BOUND`";
            notes.practice.push(advice.into());
        }
        notes.faults += slips.len();
        notes.reasons.extend(slips);
    }

    /// Together they are one fault, if any earns nothing or more are partly right than right.
    fn weigh_follow_ups(&self, notes: &mut Notes) {
        let total = |reply| self.follow_ups.iter().filter(|it| **it == reply).count();
        let [had, partly] = [Mark::HadIt, Mark::Partly].map(|mark| total(Reply::Marked(mark)));
        if had + partly == self.follow_ups.len() && partly <= had {
            return;
        }
        notes.faults += 1;
        for (reply, verb) in [
            (Reply::Marked(Mark::Partly), "had only part of"),
            (Reply::Marked(Mark::Missed), "missed"),
            (Reply::Skipped, "skipped"),
            (Reply::Unmarked, "did not mark"),
        ] {
            if total(reply) > 0 {
                notes.reasons.push(format!("you {verb} {}", count(total(reply), "follow-up")));
            }
        }
        notes.practice.push("the follow-ups above, aloud".into());
    }
}

impl Bound {
    /// The pace decides. Where it does not, the time claim may.
    fn weigh(&self, claim: Claimed, id: &str, notes: &mut Notes) {
        use ClaimVerdict::{Consistent, Refuted};
        let expected = format!("the expected {}", self.expected);
        let (ceiling, reason) = match (self.pace, self.fit, claim) {
            (Some(PaceVerdict::Expected), ..) => (0, format!("it has {expected}")),
            (Some(PaceVerdict::Slower), ..) | (_, Some(Fit::Same), Claimed::Tested(Refuted)) => {
                (2, format!("it is slower than {expected}"))
            }
            (_, Some(Fit::PowerWorse), _) => {
                (2, format!("by your own analysis it is slower than {expected}"))
            }
            (_, Some(_), Claimed::Tested(Consistent)) => {
                (0, format!("your time complexity held, and will do for {expected}"))
            }
            _ => (1, format!("nothing shows that it has {expected}")),
        };
        notes.ceiling = ceiling;
        notes.reasons.push(reason);
        notes.practice.extend((ceiling > 1).then(|| better_approach(id)));
    }

    fn is_undersold(&self) -> bool {
        self.pace == Some(PaceVerdict::Expected) && self.fit == Some(Fit::PowerWorse)
    }
}

fn better_approach(id: &str) -> String {
    format!("the better approach, with `kata solutions {id}`")
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIGHT: Claimed = Claimed::Tested(ClaimVerdict::Consistent);
    const WRONG: Claimed = Claimed::Tested(ClaimVerdict::Refuted);
    const UNCLEAR: Claimed = Claimed::Tested(ClaimVerdict::CannotTell);

    fn flawless() -> Performance {
        Performance {
            verdict: Verdict::Accepted,
            bound: None,
            hints: 0,
            ran_out_of_time: false,
            claims: [RIGHT; 2],
            follow_ups: Vec::new(),
        }
    }

    #[track_caller]
    fn assert_comes_to(performance: Performance, overall: &str, words: &str) {
        let it = performance.assess("two-sum", Some("arrays"));
        let says = it.reasons.iter().chain(&it.practice[..1]).any(|text| text.contains(words));
        assert!(it.overall == overall && says, "{overall}, {words}: {it:?}");
    }

    #[test]
    fn each_fault_lowers_the_assessment_and_names_its_practice() {
        let table = [
            (Verdict::Accepted, 0, [RIGHT, UNCLEAR], "strong", "kata mock"),
            (Verdict::Accepted, 0, [WRONG, RIGHT], "good", "kata compare"),
            (Verdict::Accepted, 0, [RIGHT, Claimed::Unread], "good", "unknown variable"),
            (Verdict::Accepted, 1, [RIGHT, Claimed::Skipped], "borderline", "--topic"),
            (Verdict::TimeLimit, 0, [RIGHT; 2], "not yet", "kata solutions two-sum"),
            (Verdict::NotJudged, 0, [RIGHT; 2], "not rated", "kata mock"),
            (Verdict::WrongAnswer, 0, [RIGHT; 2], "not yet", "--edge-cases"),
        ];
        for (verdict, hints, claims, overall, words) in table {
            assert_comes_to(Performance { verdict, hints, claims, ..flawless() }, overall, words);
        }
        assert_comes_to(Performance { ran_out_of_time: true, ..flawless() }, "good", "ran out");
    }

    #[test]
    fn strong_needs_evidence_of_the_bound_and_missing_it_is_borderline() {
        use Fit::*;
        let [expected, slower, untold] =
            [PaceVerdict::Expected, PaceVerdict::Slower, PaceVerdict::CannotTell].map(Some);
        let table = [
            (expected, Some(Same), UNCLEAR, "strong", "it has the expected O(n)"),
            (expected, Some(PowerWorse), RIGHT, "good", "faster than you claimed"),
            (slower, Some(PowerWorse), RIGHT, "borderline", "kata solutions"),
            (slower, Some(Same), UNCLEAR, "borderline", "slower than the expected"),
            (untold, Some(PowerWorse), RIGHT, "borderline", "your own analysis"),
            (None, Some(PowerWorse), UNCLEAR, "borderline", "your own analysis"),
            (None, Some(Same), WRONG, "borderline", "slower than the expected"),
            (None, Some(Tighter), WRONG, "good", "nothing shows"),
            (None, Some(Same), RIGHT, "strong", "held"),
            (untold, Some(Looser), RIGHT, "strong", "held"),
            (untold, Some(Same), UNCLEAR, "good", "nothing shows"),
            (untold, None, RIGHT, "good", "nothing shows"),
        ];
        for (pace, fit, time, overall, words) in table {
            let bound = Some(Bound { expected: "O(n)".into(), pace, fit });
            let performance = Performance { bound, claims: [time, RIGHT], ..flawless() };
            assert_comes_to(performance, overall, words);
        }
    }

    #[test]
    fn only_marked_follow_ups_earn_credit() {
        let [had, partly, missed] = [Mark::HadIt, Mark::Partly, Mark::Missed].map(Reply::Marked);
        let table = [
            ([had, had, partly], "strong", "accepted"),
            ([had, partly, partly], "good", "only part of 2 follow-ups"),
            ([had, had, missed], "good", "missed 1 follow-up"),
            ([had, had, Reply::Skipped], "good", "skipped 1 follow-up"),
            ([Reply::Unmarked; 3], "good", "did not mark 3 follow-ups"),
        ];
        for (replies, overall, words) in table {
            let performance = Performance { follow_ups: replies.into(), ..flawless() };
            assert_comes_to(performance.clone(), overall, words);
            let lower = if overall == "strong" { "good" } else { "borderline" };
            assert_comes_to(Performance { hints: 1, ..performance }, lower, "1 hint");
        }
    }
}
