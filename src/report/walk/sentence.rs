//! A sentence whose code is between backticks.

use colored::Colorize;
use colored::control::SHOULD_COLORIZE;

use crate::report::page::wrapping;

const MAX_WIDTH: usize = 100;

/// Words and code in turn. A backtick that has no partner is only text.
pub fn pieces(sentence: &str) -> Vec<&str> {
    let pairs = sentence.matches('`').count() / 2;
    sentence.splitn(2 * pairs + 1, '`').collect()
}

/// For a terminal. Without colour, the backticks stay.
pub fn lines(sentence: &str, width: usize) -> Vec<String> {
    // Word by word, since a colour ends with its line.
    let paint = |(at, piece): (usize, &str)| {
        let words = piece.split(' ').map(|word| word.cyan().bold().to_string());
        if at % 2 == 0 { piece.to_owned() } else { Vec::from_iter(words).join(" ") }
    };
    let text = if SHOULD_COLORIZE.should_colorize() {
        pieces(sentence).into_iter().enumerate().map(paint).collect()
    } else {
        sentence.to_owned()
    };
    let options = wrapping(width.min(MAX_WIDTH) - 1).initial_indent(" ").subsequent_indent(" ");
    textwrap::wrap(&text, options).iter().map(ToString::to_string).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn pieces_lose_nothing_and_leave_no_code_open(sentence in "[a` é]{0,12}") {
            let pieces = pieces(&sentence);
            prop_assert!(pieces.len() % 2 == 1 && pieces.concat().matches('`').count() < 2);
            prop_assert_eq!(pieces.join("`"), sentence.as_str());
        }
    }
}
