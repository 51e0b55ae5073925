//! The page's charts, as inline SVG.

use super::{Field, decade_label};
use crate::measure::Timing;
use crate::report::escape::html;
use crate::report::units;

const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 320.0;
const LEFT: f64 = 64.0;
const EDGE: f64 = 16.0;
const BOTTOM: f64 = 32.0;
/// The number of `.s0`, `.s1`, ... styles in the style sheet.
const STYLES: usize = 6;

pub fn time(field: &Field) -> String {
    let (low, high) = field.decades();
    let ticks: Vec<_> = (low..=high).map(|power| (f64::from(power), decade_label(power))).collect();
    let value =
        |timing: &Timing| ((timing.median_ns as f64).log10(), units::time(timing.median_ns as f64));
    plot(field, "Time (log scale)", &ticks, &value)
}

pub fn memory(field: &Field) -> String {
    let value = |timing: &Timing| {
        (
            (timing.peak_memory_bytes.max(1 << 20) as f64).log2(),
            units::memory(timing.peak_memory_bytes),
        )
    };
    let logs = || {
        field
            .standings
            .iter()
            .flat_map(|standing| &standing.sizes)
            .map(|timing| value(timing).0 as u32)
    };
    let powers = logs().min().unwrap_or(20)..=logs().max().unwrap_or(20) + 1;
    let ticks: Vec<_> =
        powers.map(|power| (f64::from(power), format!("{} MiB", 1_u64 << (power - 20)))).collect();
    plot(field, "Peak memory, runtime and answer included", &ticks, &value)
}

pub fn legend(field: &Field) -> String {
    let entry = |(at, label): (usize, &String)| {
        format!(r#"<li class="s{}"><span>{}</span></li>"#, at % STYLES, html(label))
    };
    format!(
        r#"<ul class="legend">{}</ul>"#,
        field.labels.iter().enumerate().map(entry).collect::<String>()
    )
}

fn plot(
    field: &Field,
    title: &str,
    ticks: &[(f64, String)],
    value: &dyn Fn(&Timing) -> (f64, String),
) -> String {
    let (low, high) = (ticks[0].0, ticks[ticks.len() - 1].0);
    let y = |value: f64| HEIGHT - BOTTOM - (value - low) / (high - low) * (HEIGHT - BOTTOM - EDGE);
    let step = (WIDTH - LEFT - 2.0 * EDGE) / (field.sizes.len().max(2) - 1) as f64;
    let x = |size: u64| {
        LEFT + EDGE / 2.0 + step * field.sizes.partition_point(|&other| other < size) as f64
    };

    let mut svg = String::new();
    for (tick, label) in ticks {
        let (y, text_x) = (y(*tick), LEFT - 8.0);
        svg += &format!(r#"<path class="grid" d="M{LEFT} {y:.1}H{}"/>"#, WIDTH - EDGE);
        svg += &format!(r#"<text x="{text_x}" y="{y:.1}" dy="4" text-anchor="end">{label}</text>"#);
    }
    for &size in &field.sizes {
        svg += &format!(
            r#"<text x="{:.1}" y="{}" text-anchor="middle">{size}</text>"#,
            x(size),
            HEIGHT - 10.0
        );
    }
    svg +=
        &format!(r#"<text x="{}" y="{}" text-anchor="end">n</text>"#, LEFT - 16.0, HEIGHT - 10.0);
    for (at, (standing, label)) in field.standings.iter().zip(&field.labels).enumerate() {
        let (mut line, mut dots) = (String::new(), String::new());
        for timing in &standing.sizes {
            let (level, words) = value(timing);
            let (x, y, label, size) = (x(timing.size), y(level), html(label), timing.size);
            line += &format!("{x:.1},{y:.1} ");
            dots += &format!(
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5"><title>{label}, n={size}: {words}</title></circle>"#
            );
        }
        svg += &format!(r#"<g class="s{}"><polyline points="{line}"/>{dots}</g>"#, at % STYLES);
    }
    format!(
        r#"<figure><figcaption>{title}</figcaption><svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{title}">{svg}</svg></figure>"#
    )
}
