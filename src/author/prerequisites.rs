//! What `verify` demands of a problem's prerequisites.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use crate::catalogue::Pack;
use crate::model::text::one_line;
use crate::problem::Problem;

/// Each is in the pack, and none leads back to the problem.
pub fn check_prerequisites(pack: &Pack, problem: &Problem) -> Result<()> {
    let ids = pack.ids();
    for id in &problem.prerequisites {
        ensure!(ids.contains(id), "the prerequisite `{}` is no id of this pack", one_line(id));
    }
    let (mut waiting, mut seen) = (problem.prerequisites.clone(), BTreeSet::new());
    while let Some(id) = waiting.pop() {
        ensure!(id != problem.id, "its prerequisites lead back to it; take one away");
        // Another problem's faults are reported with that one.
        if seen.insert(id.clone()) {
            waiting.extend(pack.problem(&id).into_iter().flat_map(|it| it.prerequisites));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_prerequisite_and_a_circle_are_faults() {
        let fault = |prerequisite: &str| {
            let mut problem = Pack::BuiltIn.problem("climbing-stairs").unwrap();
            problem.prerequisites = vec![prerequisite.into()];
            check_prerequisites(&Pack::BuiltIn, &problem).err().map(|error| error.to_string())
        };
        assert_eq!(fault("3sum"), None);
        assert!(fault("3-sum").unwrap().contains("no id of this pack"));
        assert!(fault("word-break").unwrap().contains("lead back"));
    }
}
