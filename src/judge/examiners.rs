//! Gathers all that can be said of the wrong answer that is shown.

use super::duplicates::Duplicates;
use super::nothing::Nothing;
use super::off_by_one::OffByOne;
use super::order::wrong_order;
use super::overflow::overflow;
use super::shared_list::SharedList;
use super::unchanged::unchanged;
use super::{Diagnosis, Examiner, Observation, Specialist};

pub struct Examiners(Vec<Box<dyn Examiner>>);

impl Examiners {
    pub fn new(specialist: Option<&dyn Specialist>) -> Self {
        let general: [Box<dyn Examiner>; 4] = [
            Box::<Nothing>::default(),
            Box::<SharedList>::default(),
            Box::<OffByOne>::default(),
            Box::<Duplicates>::default(),
        ];
        Self(specialist.map(Specialist::examiner).into_iter().chain(general).collect())
    }

    pub fn observe(&mut self, observation: &Observation) {
        self.0.iter_mut().for_each(|examiner| examiner.observe(observation));
    }

    /// Causes come before facts, and one that another explains is left out.
    pub fn diagnose(&self, shown: &Observation, broken_rule: Option<Diagnosis>) -> Vec<Diagnosis> {
        let mut found = Vec::from_iter([unchanged(shown), overflow(shown)].into_iter().flatten());
        found.extend(wrong_order(shown).into_iter().chain(broken_rule));
        found.extend(self.0.iter().flat_map(|examiner| examiner.conclude(shown)));
        let explained: Vec<_> = found.iter().flat_map(|diagnosis| diagnosis.explains).collect();
        found.retain(|diagnosis| !explained.contains(&&diagnosis.kind));
        found.sort_by_key(|diagnosis| !diagnosis.likely);
        found
    }
}
