//! Figures to three significant digits.

fn figure(value: f64) -> String {
    let decimals = match value {
        ..9.995 => 2,
        ..99.95 => 1,
        _ => 0,
    };
    format!("{value:.decimals$}")
}

pub fn time(nanoseconds: f64) -> String {
    match nanoseconds {
        ..999.5 => format!("{nanoseconds:.0} ns"),
        ..999.5e3 => format!("{} µs", figure(nanoseconds / 1e3)),
        ..999.5e6 => format!("{} ms", figure(nanoseconds / 1e6)),
        _ => format!("{} s", figure(nanoseconds / 1e9)),
    }
}

pub fn factor(ratio: f64) -> String {
    match ratio {
        ..9.95 => format!("{ratio:.1}×"),
        _ => format!("{}×", super::text::grouped(ratio.round())),
    }
}

pub fn memory(bytes: u64) -> String {
    format!("{} MiB", figure(bytes as f64 / super::files::MIB as f64))
}

pub fn bytes(bytes: f64) -> String {
    match bytes {
        ..999.5 => format!("{bytes:.0} B"),
        ..1e6 => format!("{} KiB", figure(bytes / 1024.0)),
        _ => memory(bytes as u64),
    }
}

pub fn clock(seconds: f64) -> String {
    format!("{}:{:02}", seconds as u64 / 60, seconds as u64 % 60)
}
