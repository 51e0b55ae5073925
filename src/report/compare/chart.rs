//! The page's charts, as inline SVG. They are drawn for a phone, and grow from there.

use super::{Field, decade_label};
use crate::measure::Timing;
use crate::model::units;
use crate::report::escape::html;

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

pub fn time(field: &Field, meaning: &str) -> String {
    let (low, high) = field.decades();
    let ticks: Vec<_> = (low..=high).map(|power| (f64::from(power), decade_label(power))).collect();
    let value =
        |timing: &Timing| ((timing.median_ns as f64).log10(), units::time(timing.median_ns as f64));
    plot(field, "Time (log scale)", meaning, &ticks, &value)
}

pub fn memory(field: &Field, meaning: &str) -> String {
    let value = |timing: &Timing| {
        let bytes = timing.peak_memory_bytes;
        ((bytes.max(1 << 20) as f64).log2(), units::memory(bytes))
    };
    let logs = || field.standings.iter().flat_map(|it| &it.sizes).map(|it| value(it).0 as u32);
    let powers = logs().min().unwrap_or(20)..=logs().max().unwrap_or(20) + 1;
    let ticks: Vec<_> =
        powers.map(|power| (f64::from(power), format!("{} MiB", 1_u64 << (power - 20)))).collect();
    plot(field, "Peak memory, runtime and answer included", meaning, &ticks, &value)
}

/// A solution's name and language, in bold if it is the learner's.
pub fn name(field: &Field, at: usize) -> String {
    let result = &field.standings[at].result;
    let (tag, owner) = if result.approach.is_none() { ("b", "yours, ") } else { ("span", "") };
    format!(
        "<{tag}>{}</{tag}> <small>{owner}{}</small>",
        html(&field.labels[at]),
        result.language.title()
    )
}

pub fn legend(field: &Field) -> String {
    let entry = |at: usize| {
        let sample = line(field, at, "2,7 42,7", &marker(at, 22.0, 7.0, ""));
        format!(
            r#"<li><svg viewBox="0 0 44 14" aria-hidden="true">{sample}</svg>{}</li>"#,
            name(field, at)
        )
    };
    format!(r#"<ul class="legend">{}</ul>"#, (0..field.labels.len()).map(entry).collect::<String>())
}

fn marker(at: usize, x: f64, y: f64, title: &str) -> String {
    format!(
        r#"<path d="M{x:.1} {y:.1}{}"><title>{title}</title></path>"#,
        MARKERS[at % MARKERS.len()]
    )
}

fn line(field: &Field, at: usize, points: &str, markers: &str) -> String {
    let own = if field.standings[at].result.approach.is_none() { " own" } else { "" };
    format!(
        r#"<g class="line c{}{own}"><polyline stroke-dasharray="{}" points="{points}"/>{markers}</g>"#,
        at % COLOURS,
        DASHES[at % DASHES.len()]
    )
}

/// Where a size lies across the chart: by its value, or by its logarithm where sizes double.
fn across(field: &Field, size: u64) -> f64 {
    let scaled = |size: u64| if field.is_doubling() { (size as f64).ln() } else { size as f64 };
    let (first, last) = (scaled(field.sizes[0]), scaled(field.sizes[field.sizes.len() - 1]));
    let share = if last > first { (scaled(size) - first) / (last - first) } else { 0.5 };
    LEFT + EDGE / 2.0 + share * (WIDTH - LEFT - 2.5 * EDGE)
}

/// From the largest down, without those that would run into a neighbour.
fn size_labels(field: &Field) -> String {
    let (mut labels, mut free_until) = (String::new(), WIDTH + EDGE);
    for &size in field.sizes.iter().rev() {
        let (x, half) = (across(field, size), size.to_string().len() as f64 * DIGIT_WIDTH / 2.0);
        if x + half < free_until {
            let y = HEIGHT - 8.0;
            labels += &format!(
                r#"<text class="size" x="{x:.1}" y="{y}" text-anchor="middle">{size}</text>"#
            );
            free_until = x - half - DIGIT_WIDTH / 2.0;
        }
    }
    labels
}

fn plot(
    field: &Field,
    title: &str,
    meaning: &str,
    ticks: &[(f64, String)],
    value: &dyn Fn(&Timing) -> (f64, String),
) -> String {
    let (low, high, n) = (ticks[0].0, ticks[ticks.len() - 1].0, html(&field.variable));
    let y = |value: f64| HEIGHT - BOTTOM - (value - low) / (high - low) * (HEIGHT - BOTTOM - EDGE);
    let mut svg = size_labels(field);
    for (tick, label) in ticks {
        let (y, text_x) = (y(*tick), LEFT - 4.0);
        svg += &format!(r#"<path class="grid" d="M{LEFT} {y:.1}H{}"/>"#, WIDTH - EDGE);
        svg += &format!(r#"<text x="{text_x}" y="{y:.1}" dy="4" text-anchor="end">{label}</text>"#);
    }
    // The learner's files come first, and are drawn last so that they lie on top.
    for (at, standing) in field.standings.iter().enumerate().rev() {
        let (mut points, mut markers) = (String::new(), String::new());
        for timing in &standing.sizes {
            let (level, words) = value(timing);
            let (x, y, label) = (across(field, timing.size), y(level), html(&field.labels[at]));
            points += &format!("{x:.1},{y:.1} ");
            markers += &marker(at, x, y, &format!("{label}, {n}={}: {words}", timing.size));
        }
        svg += &line(field, at, &points, &markers);
    }
    let scale = if field.is_doubling() { " (log scale)" } else { "" };
    format!(
        r#"<figure><figcaption>{title}</figcaption><svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{title}">{svg}</svg><p class="axis">{n}: {}{scale}</p></figure>"#,
        html(meaning)
    )
}
