//! The page's charts, as inline SVG. They are drawn for a phone, and grow from there.

use maud::{Markup, html};

use super::field::{Field, Heat, decade_label, level};
use crate::measure::Timing;
use crate::model::text::{capitalised, printable};
use crate::model::units;

const WIDTH: f64 = 360.0;
const HEIGHT: f64 = 260.0;
const LEFT: f64 = 54.0;
const EDGE: f64 = 14.0;
const BOTTOM: f64 = 26.0;
const DIGIT_WIDTH: f64 = 7.0;
/// The number of `.c0`, `.c1`, ... colours in the style sheet.
const COLOURS: usize = 7;
/// No count of these has a factor in common with another, so a style comes again only after 140.
const DASHES: [&str; 4] = ["none", "7 4", "2 3", "9 3 2 3"];
const MARKERS: [&str; 5] = [
    "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "m-3-3h6v6h-6z",
    "m0-4.5l4 7h-8z",
    "m0-4.5l4.5 4.5l-4.5 4.5l-4.5-4.5z",
    "m0 4.5l4-7h-8z",
];

pub fn time(field: &Field, heat: &Heat, meaning: &str) -> Markup {
    let (low, high) = heat.decades();
    let ticks: Vec<_> = (low..=high).map(|power| (f64::from(power), decade_label(power))).collect();
    let value = |timing: &Timing| Some((level(timing), units::time(timing.shown_ns())));
    let title = format!("{} (log scale)", capitalised(field.quantity()));
    plot(field, heat, &title, meaning, &ticks, &value)
}

pub fn memory(field: &Field, heat: &Heat, meaning: &str) -> Markup {
    let value = |timing: &Timing| {
        let bytes = timing.memory()?;
        Some(((bytes.max(1 << 20) as f64).log2(), units::memory(bytes)))
    };
    let logs = || heat.timings().filter_map(value).map(|(level, _)| level as u32);
    let powers = logs().min().unwrap_or(20)..=logs().max().unwrap_or(20) + 1;
    let ticks: Vec<_> =
        powers.map(|power| (f64::from(power), format!("{} MiB", 1_u64 << (power - 20)))).collect();
    plot(field, heat, "Peak memory, runtime and answer included", meaning, &ticks, &value)
}

/// A solution's name and language, in bold if it is the learner's.
pub fn name(field: &Field, at: usize) -> Markup {
    let (label, language) = (printable(&field.labels[at]), field.standings[at].result.language);
    html! {
        @if is_own(field, at) {
            b { (label) } " " small { "yours, " (language.title()) }
        } @else {
            span { (label) } " " small { (language.title()) }
        }
    }
}

fn is_own(field: &Field, at: usize) -> bool {
    field.standings[at].result.approach.is_none()
}

pub fn legend(field: &Field) -> Markup {
    html! {
        ul.legend {
            @for at in 0..field.labels.len() {
                li {
                    svg viewBox="0 0 44 14" aria-hidden="true" {
                        (line(field, at, "2,7 42,7", &[marker(at, 22.0, 7.0, "")]))
                    }
                    (name(field, at))
                }
            }
        }
    }
}

fn marker(at: usize, x: f64, y: f64, title: &str) -> Markup {
    let shape = format!("M{x:.1} {y:.1}{}", MARKERS[at % MARKERS.len()]);
    html! { path d=(shape) { title { (printable(title)) } } }
}

fn line(field: &Field, at: usize, points: &str, markers: &[Markup]) -> Markup {
    let colour = format!("c{}", at % COLOURS);
    html! {
        g.line.(colour).own[is_own(field, at)] {
            polyline stroke-dasharray=(DASHES[at % DASHES.len()]) points=(points) {}
            @for marker in markers { (marker) }
        }
    }
}

/// Where a size lies across the chart: by its value, or by its logarithm where sizes double.
fn across(heat: &Heat, size: u64) -> f64 {
    let scaled = |size: u64| if heat.is_doubling() { (size as f64).ln() } else { size as f64 };
    let (first, last) = (scaled(heat.sizes[0]), scaled(heat.sizes[heat.sizes.len() - 1]));
    let share = if last > first { (scaled(size) - first) / (last - first) } else { 0.5 };
    LEFT + EDGE / 2.0 + share * (WIDTH - LEFT - 2.5 * EDGE)
}

/// From the largest down, without those that would run into a neighbour.
fn labelled_sizes(heat: &Heat) -> Vec<u64> {
    let (mut sizes, mut free_until) = (Vec::new(), WIDTH + EDGE);
    for &size in heat.sizes.iter().rev() {
        let (x, half) = (across(heat, size), size.to_string().len() as f64 * DIGIT_WIDTH / 2.0);
        if x + half < free_until {
            sizes.push(size);
            free_until = x - half - DIGIT_WIDTH / 2.0;
        }
    }
    sizes
}

fn plot(
    field: &Field,
    heat: &Heat,
    title: &str,
    meaning: &str,
    ticks: &[(f64, String)],
    value: &dyn Fn(&Timing) -> Option<(f64, String)>,
) -> Markup {
    let (low, high, n) = (ticks[0].0, ticks[ticks.len() - 1].0, heat.variable);
    let y = |value: f64| HEIGHT - BOTTOM - (value - low) / (high - low) * (HEIGHT - BOTTOM - EDGE);
    let curve = |at: usize| {
        let (mut points, mut markers) = (String::new(), Vec::new());
        for timing in &heat.climbs[at].sizes {
            let Some((level, words)) = value(timing) else { continue };
            let (x, y, label) = (across(heat, timing.size), y(level), &field.labels[at]);
            points += &format!("{x:.1},{y:.1} ");
            markers.push(marker(at, x, y, &format!("{label}, {n}={}: {words}", timing.size)));
        }
        line(field, at, &points, &markers)
    };
    html! {
        figure {
            figcaption { (title) }
            svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(title) {
                @for size in labelled_sizes(heat) {
                    @let x = format!("{:.1}", across(heat, size));
                    text.size x=(x) y=(HEIGHT - 8.0) text-anchor="middle" { (size) }
                }
                @for (tick, label) in ticks {
                    @let y = format!("{:.1}", y(*tick));
                    path.grid d={ "M" (LEFT) " " (y) "H" (WIDTH - EDGE) } {}
                    text x=(LEFT - 4.0) y=(y) dy="4" text-anchor="end" { (label) }
                }
                // The learner's files come first, and are drawn last so that they lie on top.
                @for at in (0..field.standings.len()).rev() { (curve(at)) }
            }
            p.axis {
                (printable(n)) ": " (printable(meaning))
                @if heat.is_doubling() { " (log scale)" }
            }
        }
    }
}
