//! A list's text as rows of cells, without what is only layout.

use anyhow::Result;

use crate::model::Place;
use crate::model::text::letters_of;

const DELIMITERS: [u8; 4] = *b"\t|;,";
/// A table's header is looked for among this many rows.
const ABOVE_A_HEADER: usize = 50;
/// In characters. What follows is a remark.
const MAX_CELL: usize = 400;

const NAME_COLUMNS: &str = "problem problems title name question questions slug titleslug url link \
    address task exercise";
const NUMBER_COLUMNS: &str = "id number leetcode lc frontendid";
/// These may only count the rows. The empty word is `#`.
const PLACE_COLUMNS: [&str; 6] = ["", "no", "nr", "num", "sno", "index"];
const REMARK_COLUMNS: &str = "difficulty level topic topics category pattern tag tags status done \
    solved note notes comment comments date attempts tries minutes time company companies week day priority";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Line,
    /// Under a header, which has told the cells that matter.
    Table,
    Heading,
    Comment,
}

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    pub form: Form,
    /// Its indentation and its bullet.
    pub lead: String,
    /// There is at least one, and none is empty.
    pub cells: Vec<String>,
}

/// In the order in which a row's cells are read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Column {
    Place,
    Number,
    Name,
    Unknown,
    Remark,
}

pub fn rows(file: &str, text: &str) -> Result<Vec<Row>> {
    let has_header = |delimiter: &u8| {
        let mut first = records(text, *delimiter).take(ABOVE_A_HEADER);
        first.any(|(_, cells)| cells.len() > 1 && header(&cells).is_some())
    };
    let Some(delimiter) = DELIMITERS.into_iter().find(has_header) else {
        return Ok(text.lines().zip(1..).filter_map(|(text, line)| line_row(line, text)).collect());
    };
    let (mut rows, mut columns) = (Vec::new(), None);
    let is_a_quote_open = text.matches('"').count() % 2 == 1;
    for (line, cells) in records(text, delimiter) {
        if is_a_quote_open && cells.iter().any(|cell| cell.contains('\n')) {
            let fault = "a quote opens here that may never close; close it, or take it away";
            return Err(Place::new(file, line).fault(fault));
        }
        match (header(&cells), &columns) {
            (Some(header), _) => columns = Some(header),
            (None, Some(columns)) if cells.len() > 1 => {
                rows.extend(table_row(line, &cells, columns))
            }
            (None, Some(_)) => rows.extend(line_row(line, &cells.concat())),
            (None, None) => {
                let title = line_row(line, &cells.join("\t"));
                rows.extend(title.map(|row| Row { form: Form::Heading, ..row }));
            }
        }
    }
    Ok(rows)
}

/// Each with its line.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).quoting(delimiter != b'|');
    builder.from_reader(text.as_bytes()).into_records().flatten().map(|record| {
        // The reader's place is before the empty lines that it skipped.
        let (line, byte) = record.position().map_or((1, 0), |it| (it.line(), it.byte()));
        let empty = text.bytes().skip(byte as usize).take_while(|byte| *byte == b'\n').count();
        (line as usize + empty, record.iter().map(|cell| cell.trim().to_owned()).collect())
    })
}

fn column(heading: &str) -> Column {
    let letters = letters_of(heading);
    let is_numbered = letters
        .strip_suffix(|c: char| c.is_ascii_digit())
        .is_some_and(|it| ["problem", "question"].contains(&it));
    let is_among = |words: &str, word: &str| words.split(' ').any(|it| it == word);
    let shorter = ["leetcode", "lc", "problem", "question"].map(|it| letters.strip_prefix(it));
    let is_called =
        |words| shorter.iter().flatten().chain([&&*letters]).any(|it| is_among(words, it));
    if is_among(REMARK_COLUMNS, &letters) || heading.is_empty() {
        Column::Remark
    } else if is_called(NAME_COLUMNS) || is_numbered {
        Column::Name
    } else if is_called(NUMBER_COLUMNS) || shorter.contains(&Some("no")) {
        Column::Number
    } else if PLACE_COLUMNS.contains(&&*letters)
        && (!letters.is_empty() || heading.contains(['#', '№']))
    {
        Column::Place
    } else {
        Column::Unknown
    }
}

/// If `cells` are a header, the columns to read, each with its place.
fn header(cells: &[String]) -> Option<Vec<(Column, usize)>> {
    let mut columns = Vec::from_iter(cells.iter().map(|cell| column(cell)).zip(0..));
    columns.sort();
    let has = |wanted| columns.iter().any(|(column, _)| *column == wanted);
    // A row's own cell may say "No" or "Link", but a header is mostly headings.
    let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
    let unknown = Vec::from_iter(columns.iter().filter(|it| it.0 == Column::Unknown));
    let has_data = unknown.iter().any(|(_, at)| cells[*at].contains(|c: char| c.is_ascii_digit()));
    let is_header = has(Column::Name) && filled - unknown.len() > usize::from(has_data)
        || has(Column::Number) && !has_data
        || has(Column::Place) && !has_data && 2 * unknown.len() < filled;
    let last = if has(Column::Name) { Column::Name } else { Column::Unknown };
    let is_counted = has(Column::Number);
    columns.retain(|(column, _)| *column <= last && !(is_counted && *column == Column::Place));
    (is_header && !cells.iter().any(|cell| is_address(cell))).then_some(columns)
}

fn is_address(cell: &str) -> bool {
    cell.contains("/problems/")
}

fn table_row(line: usize, all: &[String], columns: &[(Column, usize)]) -> Option<Row> {
    // Under a heading that is not known, a title may be a problem's, but a number counts something.
    let is_read = |(column, cell): &(Column, &String)| {
        *column != Column::Unknown || cell.contains(char::is_alphabetic)
    };
    let read =
        columns.iter().filter_map(|(column, at)| Some((*column, all.get(*at)?))).filter(is_read);
    let (mut cells, is_named): (Vec<_>, Vec<_>) =
        read.map(|(column, cell)| (&**cell, column != Column::Place && !cell.is_empty())).unzip();
    if !cells.iter().any(|cell| is_address(cell)) {
        cells.extend(all.iter().find(|cell| is_address(cell)).map(String::as_str));
    }
    if cells.len() == is_named.len()
        && !is_named.contains(&true)
        && columns.iter().any(|it| it.0 != Column::Place)
    {
        return row(
            line,
            Form::Heading,
            all.iter().map(String::as_str).filter(|cell| cell.contains(char::is_alphabetic)),
        );
    }
    row(line, Form::Table, cells.into_iter())
}

fn line_row(line: usize, whole: &str) -> Option<Row> {
    let text = whole.trim();
    let form = if ["# ", "//", "<!--"].iter().any(|mark| text.starts_with(mark)) {
        Form::Comment
    } else if text.starts_with("##") || text.starts_with("```") || text.ends_with(':') {
        Form::Heading
    } else {
        Form::Line
    };
    if header(&[text.to_owned()]).is_some() && !text.contains(char::is_numeric) {
        return None;
    }
    let mut depth = 0_usize;
    let cells = text.trim_start_matches("##").split(|letter| {
        match letter {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && u8::try_from(letter).is_ok_and(|byte| DELIMITERS.contains(&byte))
    });
    let lead = whole.split(char::is_alphanumeric).next().unwrap_or_default().to_owned();
    row(line, form, cells).map(|row| Row { lead, ..row })
}

fn row<'a>(line: usize, form: Form, cells: impl Iterator<Item = &'a str>) -> Option<Row> {
    let cells =
        cells.map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || "\"*`".contains(c)));
    let cells = cells
        .map(|cell| cell.trim_start_matches("# ").trim_start_matches("- "))
        .filter(|cell| cell.contains(char::is_alphanumeric));
    let cells = Vec::from_iter(cells.map(|cell| cell.chars().take(MAX_CELL).collect()));
    (!cells.is_empty()).then_some(Row { line, form, lead: String::new(), cells })
}
