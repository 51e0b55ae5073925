//! Sums up repeated steps, so that a walk takes a minute or two.

use std::collections::HashMap;

use super::shots::Shot;

const MAX_SHOTS: usize = 26;

/// Each cue keeps its first few shots, as many as fit. Of each stretch between those, the last stays.
pub fn summed_up(shots: &[Shot]) -> Vec<Shot> {
    let mut tries = (1..=MAX_SHOTS).rev().map(|most| with_at_most(shots, most));
    let kept = tries.find(|it| it.len() <= MAX_SHOTS).unwrap_or_else(|| with_at_most(shots, 1));
    kept.into_iter().map(|(at, skipped)| Shot { skipped, ..shots[at].clone() }).collect()
}

/// The place of each shot that is kept, and how many were left out before it.
fn with_at_most(shots: &[Shot], most: usize) -> Vec<(usize, usize)> {
    let (mut counts, mut kept, mut stretch) = (HashMap::new(), Vec::new(), 0);
    let is_repeat =
        |shot: &Shot| *counts.entry(shot.cue).and_modify(|it| *it += 1).or_insert(1) > most;
    let repeats = Vec::from_iter(shots.iter().map(is_repeat));
    for (at, &is_repeat) in repeats.iter().enumerate() {
        if is_repeat && repeats.get(at + 1) == Some(&true) {
            stretch += 1;
        } else {
            kept.push((at, std::mem::take(&mut stretch)));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn a_run_of_any_length_is_short_and_loses_no_kind_of_step(
            cues in prop::collection::vec(0usize..8, 1..300),
        ) {
            let shot = |(line, &cue): (usize, &usize)| Shot { cue, line, ..Shot::default() };
            let shots = Vec::from_iter(cues.iter().enumerate().map(shot));
            let kept = summed_up(&shots);
            prop_assert!(kept.len() <= MAX_SHOTS && (shots.len() > MAX_SHOTS || kept == shots));
            prop_assert!(cues.iter().all(|cue| kept.iter().any(|it| it.cue == *cue)));
            let mut counted = 0;
            for shot in kept {
                counted += shot.skipped + 1;
                prop_assert_eq!(shot.line + 1, counted);
            }
            prop_assert_eq!(counted, shots.len());
        }
    }
}
