//! Counts the space that a solution uses as a ladder is climbed.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::Serialize;

use super::curve::{Curve, Point, Quantity};
use crate::language::{Gauge, Program, backend};
use crate::problem::Ladder;
use crate::process::Cancel;
use crate::runner::{Limits, Session};

/// Without the input and the answer.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Footprint {
    pub size: u64,
    /// The most that was live at once. `None` where the runtime cannot count that.
    pub heap_bytes: Option<u64>,
    /// In its place: all that was allocated, with the garbage and the answer.
    pub allocated_bytes: Option<u64>,
    pub stack_bytes: u64,
}

/// Goes as far as `allowed` time takes it. `program` must be a counting build.
pub fn climb(
    program: &Program,
    ladder: &Ladder,
    limits: Limits,
    allowed: Duration,
    cancel: &Cancel,
) -> Result<Vec<Footprint>> {
    let (deadline, is_total) =
        (Instant::now() + allowed, backend(program.language).gauge().is_total);
    let (mut footprints, mut last) = (Vec::new(), None::<Duration>);
    for case in &ladder.cases {
        let began = Instant::now();
        let left = deadline.saturating_duration_since(began);
        // A larger size takes at least as long again.
        if left <= last.unwrap_or_default() * 2 {
            break;
        }
        let limits = Limits { time: left, patient: false, ..limits.generous() };
        let Some(space) = Session::start(program, limits, cancel)?.space(&case.input)? else {
            break;
        };
        last = Some(began.elapsed());
        footprints.push(Footprint {
            size: case.size(),
            heap_bytes: (!is_total).then_some(space.heap),
            allocated_bytes: is_total.then_some(space.heap),
            stack_bytes: space.stack,
        });
    }
    Ok(footprints)
}

pub fn curve(footprints: &[Footprint], ladder: &Ladder, Gauge { resolution, .. }: Gauge) -> Curve {
    let point = |(step, it): (usize, &Footprint)| {
        let value = (it.heap_bytes.unwrap_or(0) + it.stack_bytes).max(resolution) as f64;
        let ceiling = value.max((it.allocated_bytes.unwrap_or(0) + it.stack_bytes) as f64);
        Point {
            rung: ladder.rung(step),
            value,
            least: value,
            heap: it.heap_bytes.unwrap_or(0) as f64,
            ceiling,
            floor: 0.0,
            stack: it.stack_bytes as f64,
        }
    };
    Curve::on(
        ladder,
        Quantity::Space { resolution },
        footprints.iter().enumerate().map(point).collect(),
    )
}
