//! Counts the space that a solution uses as a ladder is climbed.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::curve::{Curve, Point, Quantity, is_doubling};
use crate::language::Program;
use crate::problem::{Case, Ladder};
use crate::process::Cancel;
use crate::runner::{Limits, Session};

/// Without the input and the answer.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Footprint {
    pub size: u64,
    /// The most that was live at once.
    pub heap_bytes: u64,
    /// Always null. The JSON promises the field, for a runtime that cannot count what is live.
    allocated_bytes: (),
    pub stack_bytes: u64,
}

/// Goes as far as `allowed` time takes it, by every second size if that is short.
/// `program` must be a counting build.
pub fn climb(
    program: &Program,
    ladder: &Ladder,
    limits: Limits,
    allowed: Duration,
    cancel: &Cancel,
) -> Result<Vec<Footprint>> {
    let deadline = Instant::now() + allowed;
    let can_skip = is_doubling(ladder.cases.iter().map(Case::size));
    let (mut footprints, mut last) = (Vec::new(), None::<Duration>);
    for (step, case) in ladder.cases.iter().enumerate() {
        let began = Instant::now();
        let left = deadline.saturating_duration_since(began);
        let needed = |sizes: usize| last.unwrap_or_default() * sizes as u32;
        // A larger size takes at least as long again.
        if left <= needed(2) {
            break;
        }
        // Sizes that lie far apart tell more than as many that lie close.
        let sizes_left = ladder.cases.len() - step;
        if can_skip && step % 2 == 1 && sizes_left > 1 && left < needed(2 * sizes_left) {
            continue;
        }
        let limits = Limits { time: left, patient: false, ..limits.generous() };
        let Some(space) = Session::start(program, limits, cancel)?.space(&case.input)? else {
            break;
        };
        last = Some(began.elapsed());
        footprints.push(Footprint {
            size: case.size(),
            heap_bytes: space.heap,
            allocated_bytes: (),
            stack_bytes: space.stack,
        });
    }
    Ok(footprints)
}

pub fn curve(footprints: &[Footprint], ladder: &Ladder, resolution: u64) -> Curve {
    let point = |it: &Footprint| {
        let step = ladder.cases.iter().position(|case| case.size() == it.size)?;
        let value = (it.heap_bytes + it.stack_bytes).max(resolution) as f64;
        Some(Point {
            rung: ladder.rung(step),
            value,
            least: value,
            heap: it.heap_bytes as f64,
            floor: 0.0,
            stack: it.stack_bytes as f64,
        })
    };
    Curve::on(ladder, Quantity::Space { resolution }, footprints.iter().filter_map(point).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Rung;

    fn seen(sizes: &[u64], resolution: u64, bytes: impl Fn(f64) -> f64) -> String {
        let point = |&size: &u64| {
            let heap = bytes(size as f64);
            let value = heap.max(resolution as f64);
            let rung = Rung { size, ..Rung::default() };
            Point { rung, value, least: value, heap, ..Point::default() }
        };
        let ladder = Ladder { climbs: "n".into(), about: None, cases: Vec::new() };
        let points = sizes.iter().map(point).collect();
        Curve::on(&ladder, Quantity::Space { resolution }, points).seen().unwrap()
    }

    #[test]
    fn no_constant_and_no_resolution_makes_a_board_look_linear() {
        let ladders = [Vec::from_iter(4..14), Vec::from_iter((2..9).map(|power| 1 << power))];
        for sizes in &ladders {
            for resolution in [1 << 10, 4 << 10, 32 << 10] {
                for constant in (0..60).map(|step| 1.2_f64.powi(step)) {
                    for cell in [1.0, 4.0, 8.0] {
                        let said = seen(sizes, resolution, |n| constant + cell * n * n);
                        assert_ne!(said, "grows like n", "{resolution} {constant} {cell}");
                    }
                }
            }
        }
        assert_eq!(seen(&ladders[1], 1024, |n| n * n), "grows like n²");
    }

    #[test]
    fn a_table_that_leaps_grows_like_n_wherever_the_ladder_ends() {
        for leap in [2.0_f64, 4.0] {
            for last in 14..18 {
                let sizes = Vec::from_iter((8..=last).map(|power| 1 << power));
                let table = |n: f64| 16.0 * leap.powf((1.7 * n).log(leap).ceil());
                assert_eq!(seen(&sizes, 1024, table), "grows like n", "{leap} {last}");
            }
        }
    }
}
