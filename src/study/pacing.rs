//! What a measured pace does to a problem's progress.
//!
//! The attempt is stored first, so the pace rates its sitting again. It needs no clock of its own.

use anyhow::Result;
use rusqlite::OptionalExtension;

use super::mistakes::keep;
use super::record::{stored, update};
use super::timeline::Timeline;
use super::{History, Mistake, Progress};
use crate::model::PaceVerdict;

impl History {
    /// `source` is that of an accepted attempt.
    pub fn record_pace(&self, problem: &str, source: &str, verdict: PaceVerdict) -> Result<()> {
        let latest = "SELECT at FROM attempts WHERE problem = ? AND verdict = 'accepted'
            AND source = ? ORDER BY id DESC LIMIT 1";
        self.change(|db| {
            let made = db.query_row(latest, [problem, source], |row| row.get(0)).optional()?;
            let Some(at) = made else { return Ok(()) };
            let is_slower = update(db, problem, |progress, timeline| {
                progress.pace(at, verdict, timeline);
                progress.is_slower && verdict == PaceVerdict::Slower
            })?;
            if is_slower { keep(db, problem, &Mistake::slower(at)) } else { Ok(()) }
        })
    }

    pub fn is_marked_slower(&self, problem: &str) -> Result<bool> {
        Ok(self.query(|db| stored(db, problem))?.is_slower)
    }
}

impl Progress {
    /// `at` is the stamp of the attempt that was measured.
    pub(super) fn pace(&mut self, at: i64, verdict: PaceVerdict, timeline: &Timeline) {
        // A mock may be resumed in a later sitting. And an experiment takes back nothing that
        // this sitting has shown.
        if !self.sitting.solved || !self.sitting.holds(at) || self.sitting.at_pace {
            return;
        }
        match verdict {
            PaceVerdict::CannotTell => return,
            PaceVerdict::Slower => self.is_slower = true,
            PaceVerdict::Expected => {
                if std::mem::take(&mut self.is_slower) {
                    self.count_later_help(at);
                }
                self.sitting.at_pace = true;
            }
        }
        self.reschedule(timeline);
    }

    /// The help that led from the slower solution to this one.
    fn count_later_help(&mut self, at: i64) {
        self.sitting.hints += self.hints;
        self.sitting.copied |= self.has_just_read(at);
        self.sitting.was_shown_a_fault |= self.was_shown_a_fault;
        self.forget_help();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::Rating::{self, *};
    use crate::study::Stage;
    use crate::study::calendar::DAY;

    const MONDAY: i64 = 1_800_000_000;

    /// Plays `story`, a word for each thing that the learner does, a minute apart.
    fn after(story: &str) -> Progress {
        let (mut progress, mut at) = (Progress::default(), MONDAY);
        for word in story.split(' ') {
            at += 60;
            let timeline = &Timeline::until(at);
            let mut solve = |verdict| {
                progress.sit(at, true, true);
                progress.pace(at, verdict, timeline);
            };
            match word {
                "fast" => solve(PaceVerdict::Expected),
                "slow" => solve(PaceVerdict::Slower),
                "unclear" => solve(PaceVerdict::CannotTell),
                "unmeasured" => progress.sit(at, true, true),
                "wrong" => progress.sit(at, false, true),
                "hint" => progress.hints += 1,
                "why" => progress.show_fault(at),
                "read" => progress.read_solutions(at),
                "rate-easy" => assert!(progress.overrule(Easy, timeline)),
                "review" => at = progress.due.max(at + DAY),
                _ => panic!("{word}"),
            }
        }
        progress
    }

    #[test]
    fn only_the_expected_pace_lifts_a_slower_mark() {
        let table: [(&str, Rating, bool); 24] = [
            ("fast", Easy, false),
            ("unclear", Easy, false),
            ("slow", Hard, true),
            ("read slow", Again, true),
            ("unmeasured slow", Hard, true),
            ("slow unmeasured unclear wrong", Hard, true),
            ("slow fast", Easy, false),
            ("wrong slow fast", Good, false),
            ("slow wrong fast", Good, false),
            ("slow hint fast", Hard, false),
            ("slow why fast", Hard, false),
            ("slow read fast", Again, false),
            ("fast slow", Easy, false),
            ("slow fast hint slow fast", Easy, false),
            ("fast review slow", Hard, true),
            ("slow review unmeasured", Hard, true),
            ("slow review unclear", Hard, true),
            ("slow review wrong", Again, true),
            ("slow review fast", Easy, false),
            ("slow read review fast", Hard, false),
            ("slow hint fast review fast", Easy, false),
            ("slow rate-easy slow", Easy, true),
            ("unmeasured rate-easy slow", Easy, true),
            ("slow rate-easy review slow", Hard, true),
        ];
        for (story, rating, is_slower) in table {
            let progress = after(story);
            assert_eq!(
                (progress.rating(), progress.is_slower),
                (Some(rating), is_slower),
                "{story}"
            );
        }
    }

    #[test]
    fn a_slower_solution_is_solved_and_returns_within_a_week() {
        let wait = |story| {
            let progress = after(story);
            assert_eq!(progress.stage(progress.last_at), Stage::Solved);
            (progress.due - progress.sitting.began) / DAY
        };
        assert_eq!(wait("slow"), wait("hint fast"));
        assert_eq!(wait("slow fast"), wait("fast"));
        assert_eq!(wait("slow rate-easy"), wait("fast"));
        assert_eq!(wait("fast review fast review slow"), 7);
        assert_eq!(wait("fast review slow fast"), wait("fast review fast"));
    }

    #[test]
    fn a_pace_from_an_earlier_sitting_changes_nothing() {
        let mut progress = after("unmeasured review slow");
        progress.pace(MONDAY, PaceVerdict::Expected, &Timeline::until(progress.last_at));
        assert!(progress.is_slower);
    }

    #[test]
    fn a_slower_solution_under_a_wrong_clock_returns_on_time() {
        let ahead = MONDAY + 400 * DAY;
        let mut progress = Progress::default();
        progress.sit(ahead, true, true);
        // The clock is put right between the attempt and its pace.
        let timeline = Timeline::new(&[ahead], None, MONDAY + 60);
        progress.pace(ahead, PaceVerdict::Slower, &timeline);
        assert_eq!((progress.due, progress.is_slower), (after("slow").due, true));
    }
}
