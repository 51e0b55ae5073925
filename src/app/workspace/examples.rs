//! A problem's examples, to be drawn and run.

use anyhow::Result;
use serde::Serialize;

use crate::app::About;
use crate::catalogue::Pack;
use crate::judge::figure::{self, Figure};
use crate::model::Signature;
use crate::pasted::Statement;
use crate::problem::{Case, Problem, write_input};

const MAX_EXAMPLES: usize = 5;
/// In values and characters. A longer example would be no use in a box.
const MAX_EXAMPLE_BULK: usize = 2000;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawnExample {
    pub input: String,
    pub figures: Vec<(String, Figure)>,
    pub answer: Option<Figure>,
}

/// Those that the statement gives as an input and an output.
pub fn stated_examples(About { summary, statement, .. }: &About) -> Vec<DrawnExample> {
    let stated = Statement::read("", statement).examples_of(&summary.signature, statement).read;
    drawn(&summary.signature, stated.iter().map(|example| &example.case))
}

/// Those of the statement, or else the first practice cases.
pub fn examples(pack: &Pack, problem: &Problem, about: &About) -> Result<Vec<DrawnExample>> {
    let stated = stated_examples(about);
    if !stated.is_empty() {
        return Ok(stated);
    }
    let is_written = |case: &&Case| !case.graded && !case.is_generated && case.to_make.is_none();
    Ok(drawn(&problem.signature, pack.cases(problem)?.iter().filter(is_written).take(3)))
}

fn drawn<'a>(signature: &Signature, cases: impl Iterator<Item = &'a Case>) -> Vec<DrawnExample> {
    let cases = cases.filter(|case| case.bulk() <= MAX_EXAMPLE_BULK).take(MAX_EXAMPLES);
    Vec::from_iter(cases.map(|case| DrawnExample {
        input: write_input(signature, &case.input),
        figures: figure::of_input(signature, &case.input),
        answer: case.expected.as_ref().map(|it| figure::of_answer(signature, &case.input, it)),
    }))
}
