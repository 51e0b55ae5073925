//! A frame's board and the panel beside it, in characters that read without colour.

use colored::{ColoredString, Colorize};

use crate::coach::queens::Square;
use crate::coach::queens::walk::{Frame, Kind, Labels};
use crate::model::text::grouped;
use crate::report::page::pad;

const CELL: usize = 4;
pub const LEGEND: &str =
    "(Q) placed   (x) refused   [Q] attacker   ( ) taken back   * read or attacked";

fn cell(frame: &Frame, square: Square) -> ColoredString {
    let lit = frame.lit.contains(&square);
    if let Some(labels) = frame.labels {
        let (r, c) = (square.0 as i64, square.1 as i64);
        let number = if labels == Labels::Sum { r + c } else { r - c };
        return if lit {
            format!("[{number}]").yellow().bold()
        } else {
            format!("{number} ").dimmed()
        };
    }
    match frame.kind {
        Kind::Place if frame.square == Some(square) => "(Q)".green().bold(),
        Kind::Reject if frame.square == Some(square) => "(x)".red().bold(),
        Kind::Undo if frame.square == Some(square) => "( )".yellow().bold(),
        _ if frame.square == Some(square) => "(?)".bold(),
        _ if frame.attacker == Some(square) => "[Q]".red().bold(),
        Kind::Solved if frame.queens.contains(&square) => "Q ".green().bold(),
        _ if frame.queens.contains(&square) => "Q ".bold(),
        _ if lit => "* ".yellow(),
        _ => "· ".dimmed(),
    }
}

/// The board, with `panel` to its right.
pub fn with_panel(frame: &Frame, panel: &[String]) -> Vec<String> {
    let header: String = (0..frame.size).map(|column| format!("{column:>3} ")).collect();
    let row = |r: usize| {
        let cells: String =
            (0..frame.size).map(|c| format!("{:>CELL$}", cell(frame, (r, c)))).collect();
        format!(" {}{cells}", r.to_string().dimmed())
    };
    let board: Vec<_> =
        [format!("  {}", header.dimmed())].into_iter().chain((0..frame.size).map(row)).collect();
    let at = |lines: &[String], at: usize| lines.get(at).cloned().unwrap_or_default();
    let width = 2 + CELL * frame.size.max(6) + 3;
    (0..board.len().max(panel.len()))
        .map(|line| pad(&at(&board, line), width) + &at(panel, line))
        .collect()
}

/// What a frame holds besides its board, within 39 columns. `found` are the boards so far.
pub fn panel(frame: &Frame, found: &[Vec<usize>]) -> Vec<String> {
    let labelled = |label: &str, text: String| format!("{:<10}{text}", label.dimmed());
    let mut lines = Vec::new();
    if let Some(counters) = frame.counters {
        lines.push(labelled(
            "tried",
            format!(
                "{:<8}{} {}",
                grouped(counters.tried),
                "placed".dimmed(),
                grouped(counters.placed)
            ),
        ));
        let digits = |board: &Vec<usize>| board.iter().map(ToString::to_string).collect::<String>();
        let latest = &found[found.len().saturating_sub(22 / (frame.size + 1))..];
        let earlier = if latest.len() < found.len() { "… " } else { "" };
        let list = latest.iter().map(digits).collect::<Vec<_>>().join(" ");
        lines.push(labelled(
            "boards",
            format!("{:<5}{earlier}{}", counters.solutions, list.green()),
        ));
    }
    if !frame.stack.is_empty() {
        let rows: Vec<_> = frame.stack.iter().map(ToString::to_string).collect();
        lines.push(labelled("stack", format!("row {}", rows.join("›"))));
    }
    lines.push(String::new());
    for flags in &frame.flags {
        let bit = |(at, bit): (usize, char)| match (flags.focus == Some(at), bit) {
            (true, _) => format!("[{bit}]").bold().to_string(),
            (false, '1') => "1".yellow().to_string(),
            (false, _) => "0".dimmed().to_string(),
        };
        lines.push(labelled(flags.name, flags.bits.chars().enumerate().map(bit).collect()));
    }
    if frame.counters.is_none() {
        lines.extend(frame.answer.iter().map(|row| format!("\"{row}\"").green().to_string()));
    }
    if !frame.work.is_empty() {
        lines.push(
            format!("{:<14}{:>7}{:>8}{:>9}", "", "tried", "placed", "reads").dimmed().to_string(),
        );
        for work in &frame.work {
            lines.push(format!(
                "{:<14}{:>7}{:>8}{:>9}",
                work.approach.id(),
                grouped(work.tried),
                grouped(work.placed),
                grouped(work.reads)
            ));
        }
    }
    lines
}
