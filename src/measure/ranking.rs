//! Ranks, and which reference a file runs most like. Each list of timings starts at the same size.

use super::standing::{Likeness, Standing, Timing};

/// A file runs like a reference only if both were timed on this many sizes.
const MIN_SHARED_SIZES: usize = 3;
/// Growth is compared over this many of the largest shared sizes.
const WINDOW: usize = 4;
/// Like growths are within this factor, or this share of their logarithm.
const LIKE_GROWTH: (f64, f64) = (2.0, 0.15);
/// Further apart than this, two solutions are not alike however they grow.
const LIKE_TIME: f64 = 20.0;

pub fn rank(standings: &mut [Standing]) {
    for language in crate::model::Language::ALL {
        let mut field: Vec<_> = (standings.iter_mut())
            .filter(|it| it.result.language == language && !it.sizes.is_empty())
            .collect();
        let ranks = ranks(&Vec::from_iter(field.iter().map(|it| &it.sizes[..])));
        let references: Vec<_> = field
            .iter()
            .filter_map(|it| Some((it.result.approach.clone()?, it.sizes.clone())))
            .collect();
        for (standing, rank) in field.iter_mut().zip(ranks) {
            standing.rank = Some(rank);
            if standing.result.approach.is_none() {
                standing.most_like = nearest(&standing.sizes, &references, are_alike);
                standing.nearest = nearest(&standing.sizes, &references, |_, _| true);
            }
        }
    }
}

/// The timings of both at the largest size that they share.
fn last_shared<'a>(one: &'a [Timing], other: &'a [Timing]) -> (&'a Timing, &'a Timing) {
    let last = one.len().min(other.len()) - 1;
    (&one[last], &other[last])
}

fn is_clearly_faster(one: &[Timing], other: &[Timing]) -> bool {
    let (own, theirs) = last_shared(one, other);
    own.high() < theirs.low()
}

fn is_always_faster(one: &[Timing], other: &[Timing]) -> bool {
    one.iter().zip(other).all(|(own, theirs)| own.median_ns < theirs.median_ns)
}

/// Each starts behind the rivals that are clearly faster. Those meet it at different sizes, so it is
/// then also put behind every one that is faster at all the sizes that they share.
fn ranks(field: &[&[Timing]]) -> Vec<usize> {
    let mut behind: Vec<usize> = (field.iter())
        .map(|own| field.iter().filter(|other| is_clearly_faster(other, own)).count())
        .collect();
    let mut order = Vec::from_iter(0..field.len());
    // One that is always faster is so at the first size, and is settled by the time it is needed.
    order.sort_by_key(|&at| field[at][0].median_ns);
    for &at in &order {
        for &other in order.iter().filter(|&&other| is_always_faster(field[other], field[at])) {
            let gap = usize::from(is_clearly_faster(field[other], field[at]));
            behind[at] = behind[at].max(behind[other] + gap);
        }
    }
    behind.iter().map(|own| 1 + behind.iter().filter(|other| *other < own).count()).collect()
}

fn ln_ratio(slow: &Timing, fast: &Timing) -> f64 {
    (slow.median_ns as f64 / fast.median_ns as f64).ln()
}

fn are_alike(one: &[Timing], other: &[Timing]) -> bool {
    let shared = one.len().min(other.len());
    let grew =
        |sizes: &[Timing]| ln_ratio(&sizes[shared - 1], &sizes[shared.saturating_sub(WINDOW)]);
    let (own, theirs) = last_shared(one, other);
    shared >= MIN_SHARED_SIZES
        && (grew(one) - grew(other)).abs() <= LIKE_GROWTH.0.ln().max(LIKE_GROWTH.1 * grew(other))
        && ln_ratio(own, theirs).abs() <= LIKE_TIME.ln()
}

fn nearest(
    sizes: &[Timing],
    references: &[(String, Vec<Timing>)],
    counts: fn(&[Timing], &[Timing]) -> bool,
) -> Option<Likeness> {
    let likeness = |(approach, other): &(String, Vec<Timing>)| {
        let (own, theirs) = last_shared(sizes, other);
        let clear = is_clearly_faster(sizes, other) || is_clearly_faster(other, sizes);
        Likeness {
            approach: approach.clone(),
            size: own.size,
            ratio: ln_ratio(own, theirs).exp(),
            clear,
        }
    };
    let all = references.iter().filter(|(_, other)| counts(sizes, other)).map(likeness);
    all.min_by(|a, b| a.ratio.ln().abs().total_cmp(&b.ratio.ln().abs()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// A solution's start and growth, how many sizes it reached, and how much its samples vary.
    fn timings() -> impl Strategy<Value = Vec<Timing>> {
        (2.0..9.0_f64, 0.0..2.5_f64, 1..8_u64, 0.0..0.5_f64).prop_map(
            |(start, growth, reached, noise)| {
                let at = |size: u64| {
                    let time = (start + growth * size as f64).exp();
                    Timing::new(size, &[time * (1.0 - noise), time, time * (1.0 + noise)], 0)
                };
                (1..=reached).map(at).collect()
            },
        )
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn one_that_is_faster_at_every_shared_size_never_ranks_lower(field in prop::collection::vec(timings(), 1..7)) {
            let ranks = ranks(&Vec::from_iter(field.iter().map(Vec::as_slice)));
            prop_assert!(ranks.contains(&1) && ranks.iter().all(|&rank| rank <= field.len()));
            for (one, own) in field.iter().zip(&ranks) {
                for (other, theirs) in field.iter().zip(&ranks) {
                    if one.iter().zip(other).all(|(a, b)| a.median_ns < b.median_ns) {
                        prop_assert!(own <= theirs);
                    }
                }
            }
        }

        #[test]
        fn a_likeness_needs_three_sizes_and_a_like_growth(file in timings(), reference in timings()) {
            let references = [("it".to_owned(), reference.clone()), ("itself".to_owned(), file.clone())];
            prop_assert_eq!(nearest(&file, &references[1..], are_alike).is_some(), file.len() >= 3);
            if let Some(like) = nearest(&file, &references[..1], are_alike) {
                let step = |sizes: &[Timing]| ln_ratio(&sizes[2], &sizes[1]);
                prop_assert!(like.size >= 3 && (0.05..=20.0).contains(&like.ratio));
                prop_assert!((step(&file) - step(&reference)).abs() < 0.45);
            }
        }
    }
}
