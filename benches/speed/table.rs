//! The table of results, printed a row at a time within 80 columns.

pub fn header() {
    row("", ["kata", "against", "ratio", "target"], "");
}

pub fn heading(text: &str) {
    println!("\n{text}");
}

/// Two times in seconds, whose ratio should be at most `target`.
pub fn ratio(label: &str, (ours, base): (f64, f64), target: f64) {
    let ratio = ours / base;
    let cells = [&*time(ours), &time(base), &format!("{ratio:.3}×"), &format!("{target:.2}×")];
    row(label, cells, outcome(ratio <= target));
}

pub fn amount(label: &str, size: f64, target: f64, unit: &str) {
    let decimals = if size < 1.0 { 2 } else { 0 };
    row(
        label,
        [&format!("{size:.decimals$} {unit}"), "", "", &format!("{target} {unit}")],
        outcome(size <= target),
    );
}

/// Something that should hold in at least `target` of `runs` runs.
pub fn tally(label: &str, held: usize, runs: usize, target: usize) {
    row(
        label,
        [&format!("{held}/{runs}"), "", "", &format!("{target}/{runs}")],
        outcome(held >= target),
    );
}

/// Something that should happen in at most `target` of `runs` runs.
pub fn at_most(label: &str, seen: usize, runs: usize, target: usize) {
    let cells = [&*format!("{seen}/{runs}"), "", "", &format!("{target}/{runs}")];
    row(label, cells, outcome(seen <= target));
}

/// A row with no target.
pub fn note(label: &str, text: &str) {
    println!("  {label:<30}{text}");
}

pub fn skipped(label: &str, reason: &str) {
    note(label, &format!("skipped: {reason}"));
}

fn row(label: &str, [ours, base, ratio, target]: [&str; 4], outcome: &str) {
    let line = format!("  {label:<30}{ours:>10}{base:>10}{ratio:>9}{target:>9}  {outcome}");
    println!("{}", line.trim_end());
}

fn outcome(met: bool) -> &'static str {
    if met { "met" } else { "missed" }
}

fn time(seconds: f64) -> String {
    match seconds {
        1.0.. => format!("{seconds:.2} s"),
        0.001.. => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{:.1} µs", seconds * 1e6),
    }
}
