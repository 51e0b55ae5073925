//! Many edited copies go through the compiler as one file, and come out as a script each. The driver
//! then reads and runs only the copy that is tried, as it does in JavaScript.

use crate::syntax::javascript::as_script;
use crate::syntax::variants::Bundle;
use crate::syntax::{Edit, Source, apply};

/// With its number, it starts the function that holds a copy. The compiler indents all within that.
const OPENING: &str = "\nfunction kataCopy";

/// Types are checked only in a copy that passes, when it is judged in full.
pub fn joined(source: &Source, copies: &[(usize, Vec<Edit>)]) -> Bundle {
    let (mut text, mut lines, mut line) = (String::from("// @ts-nocheck"), Vec::new(), 2);
    for (number, edits) in copies {
        let copy = Source::parse(source.language, apply(&source.text, edits.clone()));
        let part = format!("{OPENING}{number}() {{\n{}\n}}", as_script(&copy));
        let end = line + part.matches('\n').count();
        lines.push((*number, line..end));
        (text, line) = (text + &part, end);
    }
    // The last holds nothing. It keeps what the compiler appends out of the one before.
    Bundle { text: format!("{text}{OPENING}0() {{}}\n"), lines }
}

/// What stands before the first copy is the compiler's helpers, which each may need.
pub fn script_of(compiled: &str, number: usize) -> Option<String> {
    let helpers = compiled.split(OPENING).next()?;
    let (_, rest) = compiled.split_once(&format!("{OPENING}{number}() {{"))?;
    let (body, _) = rest.split_once(OPENING)?.0.rsplit_once('}')?;
    Some(format!("{helpers}\n{body}"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::Language;

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn each_copy_comes_back_whole_and_owns_its_lines(
            codes in prop::collection::vec("(f\\(\\);|\\{\\}|\n|// \\}\n|function g\\(\\) \\{\\}){0,6}", 1..13),
        ) {
            let source = Source::parse(Language::TypeScript, String::new());
            let copy = |(at, code): (usize, &String)| (at + 1, vec![Edit::new(0..0, code)]);
            let Bundle { text, lines } = joined(&source, &Vec::from_iter(codes.iter().enumerate().map(copy)));
            for (code, (number, own)) in codes.iter().zip(lines) {
                let script = script_of(&text, number);
                prop_assert_eq!(script, Some(format!("// @ts-nocheck\n\n{code}\n")));
                let own = Vec::from_iter(text.lines().skip(own.start - 1).take(own.len()));
                prop_assert_eq!(own.join("\n"), format!("function kataCopy{number}() {{\n{code}\n}}"));
            }
            prop_assert_eq!(script_of(&text, codes.len() + 1), None);
        }
    }
}
