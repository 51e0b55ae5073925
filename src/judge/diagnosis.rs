//! Names the likely mistake, from the answers alone.

use serde::Serialize;

use super::Mismatch;
use crate::model::Value;

#[derive(Clone, Debug, Serialize)]
pub struct Diagnosis {
    pub kind: &'static str,
    pub message: String,
    /// Kinds that are only symptoms of this one.
    #[serde(skip)]
    pub explains: &'static [&'static str],
}

impl Diagnosis {
    pub fn new(kind: &'static str, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), explains: &[] }
    }
}

/// One answered case.
pub struct Observation<'a> {
    pub case: &'a str,
    pub input: &'a [Value],
    pub expected: &'a Value,
    /// `None` if the answer was right.
    pub mismatch: Option<&'a Mismatch<'a>>,
}

impl Observation<'_> {
    /// How many items were expected, and the items given.
    pub fn items(&self) -> (usize, &[Value]) {
        let given = self.mismatch.map_or(self.expected, |mismatch| mismatch.actual);
        (self.expected.as_list().map_or(0, <[_]>::len), given.items())
    }
}

/// Sees each answer once, since answers are too large to keep, and then gives its opinion.
pub trait Examiner {
    fn observe(&mut self, observation: &Observation);

    /// Most specific first.
    fn conclude(&self) -> Vec<Diagnosis>;
}

/// The examiners' opinions in order, without those that another explains.
pub fn diagnose(examiners: &[Box<dyn Examiner>]) -> Vec<Diagnosis> {
    let mut found: Vec<_> = examiners.iter().flat_map(|examiner| examiner.conclude()).collect();
    let explained: Vec<_> = found.iter().flat_map(|diagnosis| diagnosis.explains).collect();
    found.retain(|diagnosis| !explained.contains(&&diagnosis.kind));
    found
}

/// The mistakes that any problem with a collection for an answer invites.
#[derive(Default)]
pub struct Repeats {
    noun: String,
    duplicated_in: Option<String>,
    alike_in: Option<String>,
    ever_varied: bool,
}

impl Repeats {
    pub fn of(noun: &str) -> Self {
        Self { noun: noun.to_owned(), ..Self::default() }
    }
}

impl Examiner for Repeats {
    fn observe(&mut self, observation: &Observation) {
        let (expected, given) = observation.items();
        let wrong = observation.mismatch.is_some();
        if observation.mismatch.is_some_and(|mismatch| !mismatch.duplicated.is_empty()) {
            self.duplicated_in.get_or_insert_with(|| observation.case.to_owned());
        }
        if expected < 2 {
            return;
        }
        if wrong
            && given.len() == expected
            && given.iter().all(|item| item.as_list().is_some() && *item == given[0])
        {
            self.alike_in.get_or_insert_with(|| observation.case.to_owned());
        } else {
            self.ever_varied = true;
        }
    }

    fn conclude(&self) -> Vec<Diagnosis> {
        let noun = &self.noun;
        let shared = self.alike_in.as_ref().filter(|_| !self.ever_varied).map(|case| {
            let message = format!(
                "On {case} the number of {noun}s is right, but they are all alike. Look at what you \
                 add to the answer: is it a copy, or the list that the search goes on changing?"
            );
            Diagnosis { explains: &["duplicates"], ..Diagnosis::new("shared-list", message) }
        });
        let duplicates = self.duplicated_in.as_ref().map(|case| {
            let message = format!(
                "On {case} a valid {noun} appears more than once. Look for two paths through your \
                 search that end in the same {noun}, or for a {noun} that is recorded twice."
            );
            Diagnosis::new("duplicates", message)
        });
        shared.into_iter().chain(duplicates).collect()
    }
}
