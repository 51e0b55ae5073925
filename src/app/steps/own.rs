use crate::problem::Case;

/// What does not come from the problem's pack.
#[derive(Clone, Default, PartialEq)]
pub struct Own {
    /// The file's.
    pub examples: Vec<Case>,
    /// Examples that other files had, or this one earlier.
    pub kept: Vec<Case>,
    /// The inputs on which `stress` found a failure, and those that the learner chose to keep.
    pub found: Vec<Case>,
    /// For every result.
    pub notes: Vec<String>,
    /// About an example that the problem contradicts.
    pub dispute: Option<String>,
}

impl Own {
    /// These cases, and then those of `listed` that have other inputs.
    pub fn before(&self, listed: Vec<Case>) -> Vec<Case> {
        let mut cases = self.examples.clone();
        let is_new = |case: &Case, cases: &[Case]| cases.iter().all(|it| it.input != case.input);
        for more in [self.kept.clone(), self.found.clone()] {
            let more = Vec::from_iter(more.into_iter().filter(|case| is_new(case, &cases)));
            cases.extend(more);
        }
        let rest = listed.into_iter().filter(|case| case.to_make.is_some() || is_new(case, &cases));
        let rest = Vec::from_iter(rest);
        cases.extend(rest);
        cases
    }
}
