//! Draws how an answer differs from the expected one. It reads without colour.

use colored::{Color, Colorize};
use similar::ChangeTag;

use super::page::{Page, pad, side_by_side, width_of};
use crate::judge::{Cell, Picture};
use crate::model::text::{grouped, one_line, shorten};
use crate::runner::Group;

const GUTTER: usize = 2;
const LINES_PER_GROUP: usize = 4;
/// Each takes a sentence under the drawing, so few are drawn.
const MAX_CAPTIONED: usize = 3;

fn sign_and_colour(group: &Group) -> (char, Color) {
    match group.label {
        "missing" => ('-', Color::Red),
        "unexpected" => ('+', Color::Yellow),
        _ => ('=', Color::Magenta),
    }
}

fn title(group: &Group) -> String {
    let (sign, colour) = sign_and_colour(group);
    format!("{sign} {} {}", grouped(group.count), group.label).color(colour).to_string()
}

/// Missing, unexpected and duplicated items: as pictures side by side, or else as lines.
pub fn items(page: &mut Page, noun: &str, groups: &[Group]) {
    let pictures: Vec<Vec<&Picture>> = groups
        .iter()
        .map(|group| group.samples.iter().map_while(|sample| sample.picture.as_ref()).collect())
        .collect();
    let shown = match pictures.iter().all(|pictures| !pictures.is_empty()) {
        true => gallery(page, groups, &pictures),
        false => listing(page, groups),
    };
    let hidden = groups.iter().zip(shown).filter(|(group, shown)| group.count > *shown);
    let hidden: Vec<_> = hidden
        .map(|(group, shown)| format!("{} {}", grouped(group.count - shown), group.label))
        .collect();
    if !hidden.is_empty() {
        page.aside("  ", &format!("{}s not shown: {}", one_line(noun), hidden.join(", ")));
    }
}

/// Draws the groups in one band, as many pictures of each as fit. Tells how many that was.
fn gallery(page: &mut Page, groups: &[Group], pictures: &[Vec<&Picture>]) -> Vec<usize> {
    let drawn: Vec<Vec<Vec<String>>> =
        pictures.iter().map(|group| group.iter().map(|picture| draw(picture)).collect()).collect();
    let column = |at: usize, count: usize| {
        let mut lines = vec![format!(" {}", title(&groups[at]))];
        lines.extend(side_by_side(&drawn[at][..count], GUTTER));
        lines
    };
    let band = |counts: &[usize]| {
        let columns: Vec<_> =
            counts.iter().enumerate().map(|(at, &count)| column(at, count)).collect();
        side_by_side(&columns, 2 * GUTTER)
    };
    let fits = |counts: &[usize], width| band(counts).iter().all(|line| width_of(line) < width);

    let mut counts = vec![1; groups.len()];
    for at in (0..groups.len()).rev().cycle().take(8 * groups.len()) {
        let most = if pictures[at][0].caption.is_some() { MAX_CAPTIONED } else { usize::MAX };
        counts[at] += 1;
        if counts[at] > drawn[at].len().min(most) || !fits(&counts, page.width) {
            counts[at] -= 1;
        }
    }
    let lines = match fits(&counts, page.width) {
        true => band(&counts),
        false => (0..groups.len()).flat_map(|at| column(at, 1)).collect(),
    };
    lines.iter().for_each(|line| page.line(format!(" {line}")));
    for (group, &count) in pictures.iter().zip(&counts) {
        for (at, caption) in
            group[..count].iter().enumerate().filter_map(|(at, p)| Some((at, p.caption.as_ref()?)))
        {
            page.wrapped(&if count > 1 { format!("  {}. ", at + 1) } else { "  ".into() }, caption);
        }
    }
    counts
}

/// One square every two columns; a culprit's brackets take the spaces around it.
fn draw(picture: &Picture) -> Vec<String> {
    let draw_row = |row: &Vec<Cell>| {
        let (mut line, mut after_culprit) = (String::new(), false);
        for cell in row {
            let is_culprit = matches!(cell, Cell::Culprit(_));
            line += if after_culprit || is_culprit { "" } else { " " };
            line += &match *cell {
                Cell::Plain('.') => ".".dimmed(),
                Cell::Plain(piece) => piece.to_string().bold(),
                Cell::Line(stroke) => stroke.to_string().red().bold(),
                Cell::Culprit(piece) => {
                    format!("{}{piece}]", if after_culprit { "" } else { "[" }).red().bold()
                }
            }
            .to_string();
            after_culprit = is_culprit;
        }
        pad(&line, 2 * row.len() + 1)
    };
    picture.rows.iter().map(draw_row).collect()
}

fn listing(page: &mut Page, groups: &[Group]) -> Vec<usize> {
    let list = |group: &Group| {
        page.line(format!("  {}", title(group)));
        let samples = &group.samples[..group.samples.len().min(LINES_PER_GROUP)];
        for sample in samples {
            page.line(format!("    {}", shorten(&one_line(&sample.text), page.width - 4)));
        }
        samples.len()
    };
    groups.iter().map(list).collect()
}

/// A line diff, with the changed parts of each line picked out.
pub fn lines(page: &mut Page, expected: &[String], actual: &[String], cut: bool) {
    let text = |lines: &[String]| -> Vec<String> {
        // Spaces let the word-level diff tell one element from the next.
        let spaced = |line: &String| {
            let is_short_and_unquoted = line.len() < page.width / 2 && !line.contains('"');
            if is_short_and_unquoted { line.replace(',', ", ") } else { line.clone() }
        };
        lines.iter().map(|line| shorten(&one_line(&spaced(line)), page.width - 4)).collect()
    };
    let sides = [expected, actual].map(text);
    let [expected, actual] =
        sides.each_ref().map(|it| Vec::from_iter(it.iter().map(String::as_str)));
    page.line(format!("  {}  {}", "- expected".red(), "+ yours".yellow()));
    for (tag, parts) in super::changes::by_words(&expected, &actual) {
        let (sign, colour) = match tag {
            ChangeTag::Equal => (" ", None),
            ChangeTag::Delete => ("-", Some(Color::Red)),
            ChangeTag::Insert => ("+", Some(Color::Yellow)),
        };
        let paint = |text: &str, changed: bool| match colour {
            None => text.dimmed(),
            Some(colour) if changed => text.color(colour).bold().underline(),
            Some(colour) => text.color(colour),
        };
        let parts = parts.into_iter().map(|(changed, part)| paint(part, changed).to_string());
        page.line(format!("  {} {}", paint(sign, false), parts.collect::<String>()));
    }
    if cut {
        page.aside("  ", "only the items around the first difference are shown");
    }
}
