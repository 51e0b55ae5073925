//! One problem's progress, from that on two machines.

use crate::study::Progress;
use crate::study::timeline::Timeline;

/// How the attempts of the two sides differ.
pub struct Difference {
    /// How many only the other side had.
    pub added: usize,
    /// This side has some that the other lacks.
    pub has_own: bool,
}

impl Progress {
    /// Where a mark, or the rating of one sitting, differs, this side's stays.
    pub(super) fn merged(
        &self,
        other: &Self,
        difference: &Difference,
        timeline: &Timeline,
    ) -> Self {
        let mut merged = match difference {
            Difference { added: 0, .. } => self.clone(),
            Difference { has_own: false, .. } => other.clone(),
            Difference { added, .. } => {
                let attempts = self.attempts + other.attempts.min(*added);
                Self { attempts, ..self.with_sittings_of(other, timeline) }
            }
        };
        // Hints and ratings leave no attempt behind.
        let last_at = merged.last_at;
        for side in [other, self]
            .into_iter()
            .filter(|it| it.last_at == last_at || !it.is_tried() && difference.added > 0)
        {
            merged.hints = merged.hints.max(side.hints);
            merged.read_at = merged.read_at.max(side.read_at);
            merged.was_shown_a_fault |= side.was_shown_a_fault;
            if let Some(rating) = side.sitting.overruled {
                merged.overrule(rating, timeline);
            }
        }
        Self { mark: self.mark.or(other.mark), ..merged }
    }

    /// The later sitting counts, as the next review after the other side's last.
    fn with_sittings_of(&self, other: &Self, timeline: &Timeline) -> Self {
        let is_one_sitting = self.sitting.holds(other.sitting.began);
        // Within one sitting, what follows a solution is only tinkering.
        let rank = |it: &Self| (is_one_sitting && it.sitting.solved, it.sitting.began);
        let (earlier, later) = if rank(other) > rank(self) { (self, other) } else { (other, self) };
        let mut merged = Self {
            ever_solved: self.ever_solved || other.ever_solved,
            last_at: self.last_at.max(other.last_at),
            first_minutes: earlier.first_minutes.or(later.first_minutes),
            mocked_at: self.mocked_at.max(other.mocked_at),
            ..later.clone()
        };
        let previous = if is_one_sitting { earlier.before } else { earlier.after };
        if previous.map(|it| it.reviewed) > later.before.map(|it| it.reviewed) {
            merged.before = previous;
            merged.reschedule(timeline);
        }
        merged
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::Rating;
    use crate::study::calendar::DAY;

    const MONDAY: i64 = 1_800_000_000;

    /// The day of each attempt, and whether it was accepted.
    fn after(attempts: &[(i64, bool)]) -> Progress {
        let mut progress = Progress::default();
        attempts
            .iter()
            .for_each(|&(day, accepted)| progress.sit(MONDAY + day * DAY, accepted, true));
        progress
    }

    #[test]
    fn sittings_on_two_machines_count_as_they_would_on_one() {
        let timeline = &Timeline::until(MONDAY + 99 * DAY);
        for ends_well in [true, false] {
            let (first, second) = ([(0, false), (0, true)], [(5, ends_well)]);
            let (one, other, whole) =
                (after(&first), after(&second), after(&[&first[..], &second].concat()));
            for (own, other) in [(&one, &other), (&other, &one)] {
                let merged = own.merged(
                    other,
                    &Difference { added: other.attempts, has_own: true },
                    timeline,
                );
                assert_eq!((merged.due, merged.attempts, merged.ever_solved), (whole.due, 3, true));
                assert_eq!(
                    merged.merged(other, &Difference { added: 0, has_own: true }, timeline),
                    merged
                );
            }
        }
    }

    #[test]
    fn a_rating_comes_across_unless_this_side_has_its_own() {
        let timeline = &Timeline::until(MONDAY);
        let rated = |rating| {
            let mut progress = after(&[(0, true)]);
            progress.overrule(rating, timeline);
            progress
        };
        let (same, hard, good) =
            (Difference { added: 0, has_own: false }, rated(Rating::Hard), rated(Rating::Good));
        assert_eq!(after(&[(0, true)]).merged(&hard, &same, timeline), hard);
        assert_eq!(good.merged(&hard, &same, timeline), good);
    }
}
