//! A statement's examples, as cases of a problem that kata already has.

use anyhow::Error;

use super::examples::{Example, Found, Output, Unread};
use super::flat_calls::unflattened;
use super::{Statement, pattern};
use crate::model::Signature;
use crate::problem::{Case, typed_case};

pub struct KnownExample {
    pub line: usize,
    pub case: Case,
    /// The problem's own statement has it, as it has those of a starter.
    pub is_quoted: bool,
}

#[derive(Default)]
pub struct KnownExamples {
    pub read: Vec<KnownExample>,
    /// How many were read as values, and are not of the problem's types.
    pub misfits: usize,
    /// Each has its line.
    pub notes: Vec<String>,
    /// The first that is written as the website writes one, and cannot be read.
    pub fault: Option<Error>,
}

impl Statement {
    /// `own` is the text of the problem's statement.
    pub fn examples_of(&self, signature: &Signature, own: &str) -> KnownExamples {
        // A starter spells `\u` in a way that Java can bear.
        let own = Statement::read("", &format!("{own}\n\n{}", own.replace("\\u", "\\ u")));
        let (Found { examples, broken, passed_over }, mut known) =
            (&self.found, KnownExamples::default());
        let names = Vec::from_iter(signature.fields.iter().map(|field| &*field.name));
        let mut unread = broken.clone();
        for example in examples {
            let is_quoted = own.found.examples.iter().any(|it| is_same(it, example));
            let values = example.values(&names);
            let values = unflattened(signature, &values).unwrap_or(values);
            match typed_case(signature, &values, example.answer()) {
                Ok(case) => known.read.push(KnownExample { line: example.line, case, is_quoted }),
                Err(_) if is_quoted => {}
                Err(reason) => {
                    known.misfits += 1;
                    unread.push(Unread { line: example.line, reason });
                }
            }
        }
        let own_unread = own.found.broken.iter().chain(&own.found.passed_over);
        let quoted = Vec::from_iter(own_unread.map(|it| own.text_of(it.line)));
        unread.extend_from_slice(passed_over);
        unread.retain(|it| !quoted.contains(&self.text_of(it.line)));
        unread.sort_by_key(|it| it.line);
        for Unread { line, reason } in unread {
            if passed_over.iter().all(|it| it.line != line) && self.is_meant_as_values(line) {
                known.fault.get_or_insert_with(|| self.fault(line, &reason));
            } else {
                known.notes.push(format!("{}:{line}: left out, as {reason}.", self.name));
            }
        }
        known
    }

    /// Without its spaces.
    fn text_of(&self, line: usize) -> String {
        let parts = self.plain.lines().filter(|(number, _)| *number == line);
        parts.flat_map(|(_, text)| text.split_whitespace()).collect()
    }

    /// Whether the example around `line` has named values or a list of calls, and is not a loose
    /// note such as `Input: 1->2->3`.
    fn is_meant_as_values(&self, line: usize) -> bool {
        let lines = self.plain.lines().take_while(|(number, _)| *number <= line);
        let label = pattern("(?i)input|输入");
        let start = lines.filter(|(_, text)| label.is_match(text)).last().map_or(line, |it| it.0);
        let text = String::from_iter((start..=line.max(start + 1)).map(|it| self.text_of(it)));
        pattern(r#"(?i:input|输入)[^\w\[]*(\w+=[\["'\d-]|\["[A-Z]\w*",)"#).is_match(&text)
            && !pattern(r"->|\.\.\.|…|=[01]{20}").is_match(&text)
    }
}

fn is_same(one: &Example, other: &Example) -> bool {
    let are_prose = matches!((&one.output, &other.output), (Output::Prose(_), Output::Prose(_)));
    one.arguments == other.arguments && (one.output == other.output || are_prose)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Type;

    /// How many are read and how many noted, or else the fault.
    fn outcome(text: &str, own: &str) -> Result<[usize; 2], String> {
        let signature = Signature::new("f", [("a", Type::array_of(Type::Int))], Type::Int);
        let known = Statement::read("a.py", text).examples_of(&signature, own);
        known.fault.map_or(Ok([known.read.len(), known.notes.len()]), |it| Err(it.to_string()))
    }

    #[test]
    fn a_slip_stops_and_a_loose_note_is_named() {
        assert_eq!(outcome("Input: a = [1]\nOutput: 1", ""), Ok([1, 0]));
        let slips =
            ["a = [1,2\nOutput: 1", "a = ['x']\nOutput: 1", "a = [1]\nOutput: [1", "\na =\n[1 2]"];
        for slip in slips.map(|it| format!("Input: {it}")) {
            assert!(outcome(&slip, "").is_err_and(|it| it.starts_with("a.py:")), "{slip}");
            assert_eq!(outcome(&slip, &slip), Ok([0, 0]), "{slip}");
        }
        for note in ["1->2", "a = 1->2", "a = [1,...,9]", "a = the marks", "4", "a list"] {
            assert_eq!(outcome(&format!("Input: {note}\nOutput: 1"), ""), Ok([0, 1]), "{note}");
        }
    }
}
