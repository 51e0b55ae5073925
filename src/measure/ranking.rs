//! Ranks, and which reference a file runs most like. Every ladder counts.

use super::gap::{decisive, gaps, widest_clear};
use super::standing::{Climb, Likeness, Standing, Timing};
use crate::model::Language;

/// A file runs like a reference only if both were timed on this many sizes.
const MIN_SHARED_SIZES: usize = 3;
/// Growth is compared over this many of the largest shared sizes.
const WINDOW: usize = 4;
/// Like growths are within this factor, or this share of their logarithm.
const LIKE_GROWTH: (f64, f64) = (2.0, 0.15);
/// Further apart than this, two solutions are not alike however they grow.
const LIKE_TIME: f64 = 20.0;
/// In nanoseconds. A shorter time is mostly that of cold caches, and its growth is no one's.
const FLOOR: u64 = 5000;

pub fn rank(standings: &mut [Standing]) {
    for language in Language::ALL {
        let mut field: Vec<_> = (standings.iter_mut())
            .filter(|it| it.result.language == language && !it.sizes.is_empty())
            .collect();
        let ranks = ranks(&Vec::from_iter(field.iter().map(|it| &it.ladders[..])));
        let references: Vec<_> = field
            .iter()
            .filter_map(|it| Some((it.result.approach.clone()?, it.ladders.clone())))
            .collect();
        for (standing, rank) in field.iter_mut().zip(ranks) {
            standing.rank = Some(rank);
            if standing.result.approach.is_none() {
                standing.most_like = nearest(&standing.ladders, &references, are_alike);
                standing.nearest = nearest(&standing.ladders, &references, |_, _| true);
            }
        }
    }
}

fn is_always_faster(one: &[Climb], other: &[Climb]) -> bool {
    let mut pairs =
        one.iter().zip(other).flat_map(|(one, other)| one.sizes.iter().zip(&other.sizes));
    pairs.all(|(own, theirs)| own.median_ns < theirs.median_ns)
}

fn is_faster(one: &[Climb], other: &[Climb]) -> bool {
    decisive(one, other).is_some_and(|gap| gap.ratio < 1.0)
}

fn is_clearly_faster(one: &[Climb], other: &[Climb]) -> bool {
    decisive(one, other).is_some_and(|gap| gap.clear && gap.ratio < 1.0)
}

/// The fastest first. Pairs meet at different sizes and can beat each other in a ring, so the
/// surer signs go before the others. The first sign has no ring: all meet at the first size.
fn order(field: &[&[Climb]]) -> Vec<usize> {
    let (mut order, mut left) = (Vec::new(), Vec::from_iter(0..field.len()));
    let behind = |at: usize, left: &[usize]| {
        [is_always_faster, is_clearly_faster, is_faster]
            .map(|is_ahead| left.iter().filter(|&&other| is_ahead(field[other], field[at])).count())
    };
    while let Some(next) = (0..left.len()).min_by_key(|&at| behind(left[at], &left)) {
        order.push(left.remove(next));
    }
    order
}

/// Each shares the rank of those just before it, unless one of them is clearly faster.
fn ranks(field: &[&[Climb]]) -> Vec<usize> {
    let (order, mut ranks, mut start) = (order(field), vec![0; field.len()], 0);
    for (place, &at) in order.iter().enumerate() {
        if order[start..place].iter().any(|&other| is_clearly_faster(field[other], field[at])) {
            start = place;
        }
        ranks[at] = start + 1;
    }
    ranks
}

fn grow_alike(one: &[Timing], other: &[Timing]) -> bool {
    let shared = one.len().min(other.len());
    let grew = |sizes: &[Timing]| {
        let [from, to] = [shared.saturating_sub(WINDOW), shared - 1];
        (sizes[to].median_ns.max(FLOOR) as f64 / sizes[from].median_ns.max(FLOOR) as f64).ln()
    };
    shared < MIN_SHARED_SIZES
        || (grew(one) - grew(other)).abs() <= LIKE_GROWTH.0.ln().max(LIKE_GROWTH.1 * grew(other))
}

fn are_alike(one: &[Climb], other: &[Climb]) -> bool {
    one[0].sizes.len().min(other[0].sizes.len()) >= MIN_SHARED_SIZES
        && one.iter().zip(other).all(|(one, other)| grow_alike(&one.sizes, &other.sizes))
        && gaps(one, other).iter().all(|gap| gap.ratio.ln().abs() <= LIKE_TIME.ln())
}

fn nearest(
    own: &[Climb],
    references: &[(String, Vec<Climb>)],
    counts: fn(&[Climb], &[Climb]) -> bool,
) -> Option<Likeness> {
    let distance = |other: &[Climb]| gaps(own, other).iter().map(|gap| gap.weight).sum::<f64>();
    let candidates = references.iter().filter(|(_, other)| counts(own, other));
    let (approach, other) = candidates.min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))?;
    let (gap, all) = (decisive(own, other)?, gaps(own, other));
    let contrary = widest_clear(all.iter().filter(|it| it.is_slower() != gap.is_slower())).cloned();
    Some(Likeness { approach: approach.clone(), gap, contrary })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// From 100 µs × `start`, growing by `growth` at each size.
    fn climb(start: f64, growth: f64, reached: u64, noise: f64) -> Climb {
        let at = |size: u64| {
            let time = 1e5 * start * growth.powi(size as i32);
            Timing::new(size, &[time * (1.0 - noise / 9.0), time, time * (1.0 + noise)])
        };
        Climb { sizes: (1..=reached).map(at).collect(), ..Climb::default() }
    }

    fn ranked(field: &[Vec<Climb>]) -> Vec<usize> {
        ranks(&Vec::from_iter(field.iter().map(Vec::as_slice)))
    }

    #[test]
    fn a_steeper_second_ladder_outweighs_a_lead_on_the_first() {
        let file = vec![climb(0.7, 2.0, 7, 0.0), climb(1.0, 4.0, 5, 0.0)];
        let reference = vec![climb(1.0, 2.0, 7, 0.0); 2];
        assert_eq!(ranked(&[file.clone(), reference.clone()]), [2, 1]);
        let references = [("table".to_owned(), reference)];
        assert!(nearest(&file, &references, are_alike).is_none());
        let Likeness { gap, contrary, .. } = nearest(&file, &references, |_, _| true).unwrap();
        assert_eq!((gap.ladder, gap.size, gap.ratio, gap.clear), (1, 5, 32.0, true));
        assert_eq!(contrary.map(|it| (it.ladder, it.is_slower())), Some((0, false)));
    }

    #[test]
    fn a_wide_spread_hides_no_steady_gap_and_earns_no_place() {
        let steady = |start| vec![climb(start, 2.0, 6, 0.0)];
        let wide = |start| vec![climb(start, 2.0, 6, 3.0)];
        assert_eq!(ranked(&[wide(4.0), steady(1.0), steady(2.0)]), [3, 1, 2]);
        assert_eq!(ranked(&[wide(1.24), steady(1.0), steady(1.2)]), [2, 1, 2]);
        assert_eq!(ranked(&[wide(1.1), steady(1.0)]), [1, 1]);
    }

    fn climbs(ladders: usize, reached: std::ops::Range<u64>) -> impl Strategy<Value = Vec<Climb>> {
        let one = (0.0..4.0_f64, 1.0..9.0, reached, 0.0..3.0)
            .prop_map(|(start, growth, reached, noise)| climb(start.exp(), growth, reached, noise));
        prop::collection::vec(one, ladders)
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn one_that_is_faster_at_every_shared_size_never_ranks_lower_nor_is_called_slower(
            field in (1..4_usize).prop_flat_map(|it| prop::collection::vec(climbs(it, 1..8), 1..7)),
        ) {
            let ranks = ranked(&field);
            prop_assert!(ranks.contains(&1) && ranks.iter().all(|&rank| rank <= field.len()));
            for (one, own) in field.iter().zip(&ranks) {
                for (other, theirs) in field.iter().zip(&ranks) {
                    if is_always_faster(one, other) {
                        prop_assert!(own <= theirs && !decisive(one, other).unwrap().is_slower());
                    }
                }
            }
        }

        #[test]
        fn where_all_meet_at_one_size_no_rank_goes_against_the_medians(
            field in prop::collection::vec(climbs(1, 5..6), 2..7),
        ) {
            let ranks = ranked(&field);
            for (one, own) in field.iter().zip(&ranks) {
                for (other, theirs) in field.iter().zip(&ranks) {
                    prop_assert!(!is_faster(one, other) || own <= theirs);
                    prop_assert!(!is_clearly_faster(one, other) || own < theirs);
                }
            }
        }

        #[test]
        fn a_likeness_needs_three_sizes_and_a_like_growth(file in climbs(1, 1..8), reference in climbs(1, 1..8)) {
            let references = [("it".to_owned(), reference.clone()), ("itself".to_owned(), file.clone())];
            prop_assert_eq!(nearest(&file, &references[1..], are_alike).is_some(), file[0].sizes.len() >= 3);
            if let Some(Likeness { gap, .. }) = nearest(&file, &references[..1], are_alike) {
                let step = |it: &Climb| (it.sizes[2].median_ns as f64 / it.sizes[1].median_ns as f64).ln();
                prop_assert!(gap.size >= 3 && (0.05..=20.0).contains(&gap.ratio));
                prop_assert!((step(&file[0]) - step(&reference[0])).abs() < 0.45);
            }
        }
    }
}
