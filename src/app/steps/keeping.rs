//! What `stress` finds stays with the problem.

use anyhow::Result;

use super::chosen::Chosen;
use super::examples::has_reference;
use crate::author::Stress;
use crate::inputs::OwnPrograms;
use crate::model::Home;
use crate::pasted::{Kept, KeptCase};
use crate::problem::Case;
use crate::runner::{Helpers, TooSlow};

/// Of the cases that must come before a failing one. More would slow every later run.
const MAX_KEPT_TOGETHER: usize = 100;

/// Those within the present limits. The slow solution may have been corrected since they were found.
pub fn answered_again(search: &Stress, found: &[Case]) -> Result<Vec<Case>> {
    let (mut helpers, mut cases) = (search.runner.helpers(search.suite), Vec::new());
    for Case { name, input, .. } in found {
        match helpers.breach(input) {
            Ok(None) => cases.push(Case { name: name.clone(), ..helpers.case(input.clone())? }),
            Err(error) if !error.is::<TooSlow>() => return Err(error),
            _ => {}
        }
    }
    Ok(cases)
}

/// Tells whether `found` is now kept. An input beyond the problem's own limits is not.
pub fn keep(
    home: &Home,
    search: &Stress,
    chosen: &Chosen,
    earlier: &[Case],
    found: &[Case],
) -> Result<bool> {
    let Chosen { pack, problem, .. } = chosen;
    let mut runner = search.runner.clone();
    runner.stand_in = None;
    let mut helpers = Helpers::new(&runner, pack, problem, search.suite.limits);
    let mut is_kept = (1..=MAX_KEPT_TOGETHER).contains(&found.len());
    for case in found {
        is_kept = is_kept && helpers.breach(&case.input)?.is_none();
    }
    if !is_kept && earlier.is_empty() {
        return Ok(false);
    }
    // A reference knows better than the slow solution, and one answer of several proves nothing.
    let needs_answer = !has_reference(pack, problem)? && !problem.several_answers;
    let as_kept = |case: &Case| {
        let expected = case.expected.clone().filter(|_| needs_answer);
        KeptCase { expected, ..KeptCase::of(case) }
    };
    let _lock = Kept::lock(home);
    let mut kept = Kept::of(home, pack, &problem.id)?;
    for old in &mut kept.found {
        let again = earlier.iter().map(as_kept).find(|it| it.has_input_of(old));
        *old = again.unwrap_or_else(|| old.clone());
    }
    if is_kept {
        kept.add_found(found.iter().map(as_kept).collect());
    }
    kept.write(home, pack, &problem.id).map(|()| is_kept)
}
