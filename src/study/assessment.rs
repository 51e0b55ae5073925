//! What a mock interview comes to, and what to practise after it.

use crate::measure::ClaimVerdict;
use crate::model::Verdict;
use crate::model::text::count;

pub struct Performance {
    pub verdict: Verdict,
    pub hints: usize,
    pub ran_out_of_time: bool,
    /// Of time and of space. `None` where the question was skipped.
    pub claims: [Option<ClaimVerdict>; 2],
    pub skipped_follow_ups: usize,
}

#[derive(Debug, PartialEq, serde::Serialize)]
pub struct Assessment {
    pub overall: &'static str,
    pub reasons: Vec<String>,
    pub practice: Vec<String>,
}

impl Performance {
    pub fn assess(&self, id: &str, topic: Option<&str>) -> Assessment {
        let (mut reasons, mut practice) = (Vec::new(), Vec::new());
        let is_accepted = self.verdict.is_accepted();
        let topic =
            topic.map(|topic| format!("the topic's ideas, with `kata show --topic {topic}`"));
        match self.verdict {
            Verdict::Accepted => reasons.push("the solution was accepted".into()),
            Verdict::NotJudged | Verdict::Skipped => {
                reasons.push("kata cannot tell whether the solution is right".into());
            }
            Verdict::TimeLimit | Verdict::MemoryLimit => {
                reasons.push("the solution needs too much time or memory".into());
                practice.push(format!("the better approach, with `kata solutions {id}`"));
            }
            _ => {
                reasons.push(format!("the solution was not accepted ({})", self.verdict.words()));
                practice
                    .push(format!("testing before you submit, with `kata show {id} --edge-cases`"));
            }
        }
        reasons.extend((self.hints > 0).then(|| format!("it took {}", count(self.hints, "hint"))));
        reasons.extend(self.ran_out_of_time.then(|| "time ran out".into()));
        practice.extend(topic.filter(|_| self.hints > 0 || self.ran_out_of_time));
        let slips =
            ["time", "space"].into_iter().zip(self.claims).filter_map(
                |(about, claim)| match claim {
                    None => Some(format!("you gave no {about} complexity")),
                    Some(ClaimVerdict::Refuted) => {
                        Some(format!("your {about} complexity was wrong"))
                    }
                    Some(_) => None,
                },
            );
        let slips = Vec::from_iter(slips);
        let faults = slips.len()
            + self.hints
            + usize::from(self.ran_out_of_time)
            + usize::from(self.skipped_follow_ups > 0);
        practice
            .extend((!slips.is_empty()).then(|| {
                "complexity analysis, with `kata compare FILE --time-claim BOUND`".into()
            }));
        reasons.extend(slips);
        if self.skipped_follow_ups > 0 {
            reasons.push(format!("you skipped {}", count(self.skipped_follow_ups, "follow-up")));
            practice.push("the follow-ups above, aloud".into());
        }
        if practice.is_empty() {
            practice.push("a new problem against the clock, with `kata mock`".into());
        }
        let overall = match (is_accepted, faults) {
            (false, _) if !self.verdict.is_failure() => "not rated",
            (false, _) => "not yet",
            (true, 0) => "strong",
            (true, 1) => "good",
            (true, _) => "borderline",
        };
        Assessment { overall, reasons, practice }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_lowers_the_assessment_and_names_its_practice() {
        let [right, wrong] = [ClaimVerdict::Consistent, ClaimVerdict::Refuted].map(Some);
        let table = [
            (Verdict::Accepted, 0, [right, right], "strong", "kata mock"),
            (Verdict::Accepted, 0, [wrong, right], "good", "kata compare"),
            (Verdict::Accepted, 1, [right, None], "borderline", "--topic"),
            (Verdict::TimeLimit, 0, [right, right], "not yet", "kata solutions two-sum"),
            (Verdict::NotJudged, 0, [right, right], "not rated", "kata mock"),
            (Verdict::WrongAnswer, 0, [right, right], "not yet", "--edge-cases"),
        ];
        for (verdict, hints, claims, overall, practice) in table {
            let performance = Performance {
                verdict,
                hints,
                ran_out_of_time: false,
                claims,
                skipped_follow_ups: 0,
            };
            let assessment = performance.assess("two-sum", Some("arrays"));
            assert!(
                assessment.overall == overall && assessment.practice[0].contains(practice),
                "{assessment:?}"
            );
        }
    }
}
