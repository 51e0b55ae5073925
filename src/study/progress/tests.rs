use super::*;

const MONDAY: i64 = 1_800_000_000;

impl Progress {
    /// Under a clock that has always been right.
    pub(in crate::study) fn sit(&mut self, at: i64, accepted: bool, complete: bool) {
        self.attempt(at, accepted, complete, &Timeline::until(at));
    }
}

fn after(hints: usize, verdicts: &[bool]) -> Progress {
    let mut progress = Progress { hints, ..Progress::default() };
    verdicts.iter().for_each(|&accepted| progress.sit(MONDAY, accepted, true));
    progress
}

#[test]
fn failed_and_hinted_problems_return_sooner() {
    let sittings =
        [after(0, &[false]), after(2, &[true]), after(0, &[false, true]), after(0, &[true])];
    assert!(sittings.map(|progress| progress.due).is_sorted_by(|a, b| a < b));
}

#[test]
fn reading_the_solutions_is_help_unless_it_comes_afterwards() {
    let rating_after_reading_at = |read: i64, mut progress: Progress| {
        progress.read_solutions(read);
        progress.sit(MONDAY + 20 * DAY, true, true);
        progress.rating()
    };
    let just_before = MONDAY + 20 * DAY - 60;
    assert_eq!(rating_after_reading_at(just_before, Progress::default()), Some(Rating::Again));
    assert_eq!(rating_after_reading_at(just_before, after(0, &[true])), Some(Rating::Again));
    assert_eq!(rating_after_reading_at(MONDAY, Progress::default()), Some(Rating::Hard));
    assert_eq!(rating_after_reading_at(MONDAY + 60, after(0, &[true])), Some(Rating::Easy));
}

#[test]
fn an_overruled_rating_is_as_if_it_had_been_earned() {
    let mut progress = after(0, &[true]);
    let timeline = Timeline::until(MONDAY);
    assert!(progress.overrule(Rating::Hard, &timeline));
    assert!(!Progress::default().overrule(Rating::Hard, &timeline));
    progress.sit(MONDAY + 60, true, true);
    assert_eq!(progress.due, after(1, &[true]).due);
}

#[test]
fn a_sitting_under_a_wrong_clock_is_as_one_under_a_right_clock() {
    let real = [MONDAY, MONDAY, MONDAY + 9 * DAY];
    for error in [400 * DAY, 20 * DAY, -20 * DAY, -MONDAY] {
        for ends_well in [true, false] {
            let stamps = [real[0], real[1] + error, real[2]];
            let mut progress = Progress::default();
            for (at, accepted) in [(1, true), (2, ends_well)] {
                let timeline = Timeline::new(&stamps[..at], None, stamps[at]);
                progress.attempt(stamps[at], accepted, true, &timeline);
            }
            // One from the future may have been as late as the next.
            let mut right = Progress::default();
            right.sit(if error > 0 { real[2] - SITTING } else { real[1] }, true, true);
            right.sit(real[2], ends_well, true);
            assert_eq!((progress.due, progress.rating()), (right.due, right.rating()), "{error}");
        }
    }
}

#[test]
fn an_evening_is_one_review() {
    let due = after(0, &[false, true]).due;
    assert_eq!(after(0, &[false, false, false, false, true, false, true]).due, due);
}

#[test]
fn each_clean_review_comes_later_than_the_last() {
    let mut progress = after(0, &[true]);
    let (first, at) = (progress.due - MONDAY, progress.due);
    assert_eq!((progress.stage(at - 1), progress.stage(at)), (Stage::Solved, Stage::Due));
    progress.sit(at, true, true);
    assert!(progress.due - at > first);
}

#[test]
fn passing_some_of_the_cases_is_not_solving() {
    let mut progress = Progress::default();
    progress.sit(MONDAY, true, false);
    assert_eq!(progress.stage(MONDAY), Stage::Tried);
}
