//! Keeps other people's text from being read as markup.

use crate::model::text::{one_line, printable};

/// For a cell of a Markdown table.
pub fn markdown(text: &str) -> String {
    let escape = |c: char| match c {
        // Some parsers split a row before they read backslashes.
        '|' | '<' | '>' | '&' | '\\' | '@' => format!("&#{};", c as u32),
        '`' | '*' | '_' | '[' | ']' | '~' | '$' | ':' | '#' => format!("\\{c}"),
        _ => c.into(),
    };
    one_line(text).chars().map(escape).collect()
}

/// A CSV cell that no spreadsheet takes for a formula.
pub fn cell(text: &str) -> String {
    let starts_formula = |part: &str| {
        part.trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    // Where the comma is the decimal mark, spreadsheets start a new cell at a semicolon.
    let parts: Vec<_> = one_line(text)
        .split(';')
        .map(|part| format!("{}{part}", if starts_formula(part) { "'" } else { "" }))
        .collect();
    parts.join(";")
}

/// For the message of a workflow command, or one of its properties.
pub fn workflow(text: &str, is_property: bool) -> String {
    let escape = |c: char| match c {
        '%' | '\n' => format!("%{:02X}", c as u32),
        ':' | ',' if is_property => format!("%{:02X}", c as u32),
        _ => c.into(),
    };
    printable(text).replace("##[", "## [").chars().map(escape).collect()
}

/// For a CI log, which obeys `::` at the start of a line and `##[` anywhere.
pub fn log(text: &str) -> String {
    let defuse = |line: &str| {
        if line.trim_start().starts_with("::") {
            line.replacen("::", ": :", 1)
        } else {
            line.to_owned()
        }
    };
    text.split_inclusive('\n').map(defuse).collect::<String>().replace("##[", "## [")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use pulldown_cmark::{Event, Options, Parser, Tag};

    use super::*;

    const NASTY: &str = "([ -~\n\r\t\\x00\\x1b\u{ffff}]|::|##\\[|\\\\\\||<b>|&amp;){0,20}";

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn a_markdown_cell_reads_back_as_its_text(text in NASTY) {
            let table = format!("|a|b|\n|-|-|\n|x{}x|end|\n", markdown(&text));
            let mut cells = Vec::<String>::new();
            for event in Parser::new_ext(&table, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH) {
                match event {
                    Event::Start(Tag::TableCell) => cells.push(String::new()),
                    Event::Text(piece) => cells.last_mut().unwrap().push_str(&piece),
                    _ => {}
                }
            }
            prop_assert_eq!(&cells[2..], [format!("x{}x", one_line(&text)), "end".into()]);
        }

        #[test]
        fn nothing_becomes_a_formula_or_a_command(text in NASTY) {
            prop_assert!(!cell(&text).trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']));
            prop_assert!(!workflow(&text, true).contains(['\n', '\r', ':', ',']));
            let logged = log(&printable(&text));
            prop_assert!(!logged.contains("##[") && logged.lines().all(|line| !line.trim_start().starts_with("::")));
        }
    }
}
