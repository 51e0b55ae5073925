//! Sorts the files into the distinct submissions to judge, and those that are invalid.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::Graded;
use super::find::Source;
use crate::catalogue::{Index, require_function};
use crate::model::Language;
use crate::problem::Problem;
use crate::runner::Solution;

/// Part `index` of `count`, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(index, count): (&str, &str)| {
            Some(Self { index: index.parse().ok()?, count: count.parse().ok()? })
        };
        let shard = text
            .split_once('/')
            .and_then(read)
            .filter(|shard| (1..=shard.count).contains(&shard.index));
        shard.ok_or("write I/N with I from 1 to N, such as 2/4")
    }
}

impl Shard {
    fn holds(self, position: usize) -> bool {
        position % self.count == self.index - 1
    }
}

/// How a file's problem is known.
pub enum Placing<'a> {
    Given(Box<Problem>),
    Detected(Index<'a>),
}

/// Files with the same contents, which are judged once.
pub struct Entry {
    pub problem: String,
    pub language: Language,
    pub paths: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Roster {
    pub entries: Vec<Entry>,
    pub invalid: Vec<Graded>,
}

impl Roster {
    /// With `one_problem`, as when the cases are given, files that solve another problem than
    /// most do are invalid.
    pub fn new(
        sources: &[Source],
        placing: &Placing,
        one_problem: bool,
        shard: Option<Shard>,
    ) -> Self {
        let identified: Vec<_> = sources.iter().map(|source| identify(source, placing)).collect();
        let mut votes = BTreeMap::<&str, usize>::new();
        for (id, _) in identified.iter().flatten() {
            *votes.entry(id).or_default() += 1;
        }
        let only = votes
            .into_iter()
            .max_by_key(|(_, votes)| *votes)
            .map(|(id, _)| id)
            .filter(|_| one_problem);

        let (mut roster, mut known) = (Self::default(), HashMap::new());
        for (position, (source, identity)) in sources.iter().zip(&identified).enumerate() {
            let invalid = |reason| Graded::invalid(&source.path, source.language, reason);
            match (identity, only) {
                _ if shard.is_some_and(|shard| !shard.holds(position)) => {}
                (Err(reason), _) => roster.invalid.push(invalid(reason.clone())),
                (Ok((id, _)), Some(only)) if *id != only => {
                    roster
                        .invalid
                        .push(invalid(format!("it solves {id}, and the cases are for {only}")));
                }
                (Ok((id, digest)), _) => {
                    let at =
                        *known.entry((id, source.language, digest)).or_insert(roster.entries.len());
                    if at == roster.entries.len() {
                        roster.entries.push(Entry {
                            problem: id.clone(),
                            language: source.language,
                            paths: Vec::new(),
                        });
                    }
                    roster.entries[at].paths.push(source.path.clone());
                }
            }
        }
        roster
    }
}

/// The file's problem, and a digest that stands in for its text so that a class fits in memory.
fn identify(source: &Source, placing: &Placing) -> Result<(String, Vec<u8>), String> {
    if source.is_link {
        return Err("it is a symbolic link; submit the file itself".into());
    }
    let solution = Solution::read(&source.path).map_err(|error| error.to_string())?;
    let id = match placing {
        Placing::Given(problem) => {
            require_function(solution.file(), problem).map(|()| problem.id.clone())
        }
        Placing::Detected(index) => index.detect(solution.file()),
    };
    Ok((id.map_err(|error| error.to_string())?, Sha256::digest(&solution.text).to_vec()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn every_position_is_in_exactly_one_shard(count in 1usize..30, position in 0usize..5000) {
            let shards = (0..=count + 1).filter_map(|index| format!("{index}/{count}").parse::<Shard>().ok());
            prop_assert_eq!(shards.filter(|shard| shard.holds(position)).count(), 1);
        }
    }
}
