//! The suite of each problem that a class has solved.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, anyhow};

use super::Roster;
use crate::language::Lacking;
use crate::runner::Suite;

/// A problem without a suite has the reason in its place.
pub struct Suites(BTreeMap<String, Result<Suite, String>>);

impl Suites {
    /// A stray file may be for any problem, so one that is faulty stops only its own files. A fault
    /// in one that is `due` is the teacher's to mend, and stops the run.
    pub fn new(
        roster: &Roster,
        due: &[String],
        make: impl Fn(&str) -> Result<Suite>,
    ) -> Result<Self> {
        let mut suites = BTreeMap::new();
        for id in BTreeSet::from_iter(roster.entries.iter().map(|entry| &entry.problem)) {
            let suite = match make(id) {
                Err(error) if due.contains(id) && !error.is::<Lacking>() => return Err(error),
                suite => suite.map_err(|error| format!("{error:#}")),
            };
            suites.insert(id.clone(), suite);
        }
        Ok(Self(suites))
    }

    pub fn faults(&self) -> impl Iterator<Item = &String> {
        self.0.values().filter_map(|suite| suite.as_ref().err())
    }

    pub(super) fn of(&self, problem: &str) -> Result<&Suite> {
        self.0[problem].as_ref().map_err(|reason| anyhow!("{reason}"))
    }
}
