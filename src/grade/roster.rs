//! Sorts the files into the distinct submissions to judge, and those that are invalid.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::str::FromStr;
use std::thread;

use anyhow::{Result, bail};
use sha2::{Digest, Sha256};

use super::Graded;
use super::find::Source;
use super::names::Name;
use crate::catalogue::{Index, require_function};
use crate::model::text::one_line;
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
    pub fn holds(self, position: usize) -> bool {
        position % self.count == self.index - 1
    }
}

/// How a file's problem is known.
pub enum Placing<'a> {
    Given(Box<Problem>),
    Detected(Index<'a>),
}

/// A file's problem, and a digest that stands in for its text so that a class fits in memory.
type Identity = Result<(String, Vec<u8>), String>;

/// Whether the given cases can be read as those of a problem.
pub type Fits<'a> = &'a dyn Fn(&str) -> bool;

/// Files with the same contents, which are judged once.
pub struct Entry {
    pub problem: String,
    pub sources: Vec<Source>,
}

#[derive(Default)]
pub struct Roster {
    pub entries: Vec<Entry>,
    /// Those that there is no need, or no way, to run.
    pub settled: Vec<Graded>,
    /// The problem that the given cases were taken to be for.
    pub elected: Option<Election>,
}

pub struct Election {
    pub problem: String,
    pub votes: usize,
}

impl Roster {
    /// Where `cases` are given, files that solve another problem than the one that they are taken
    /// to be for are invalid. Only the files that `is_ours` picks are entered, but all vote.
    pub fn new(
        sources: &[Source],
        placing: &Placing,
        cases: Option<Fits>,
        is_ours: impl Fn(usize, &Source) -> bool,
    ) -> Result<Self> {
        let identified = identify_all(sources, placing);
        let elected = cases.map_or(Ok(None), |fits| elect(sources, &identified, fits))?;
        let (mut roster, mut known) = (Self::default(), HashMap::new());
        for (position, (source, identity)) in sources.iter().zip(&identified).enumerate() {
            match (identity, elected.as_ref().map(|it| &it.problem)) {
                _ if !is_ours(position, source) => {}
                (Err(reason), _) if source.is_unreadable() => {
                    roster.settled.push(Graded::not_judged(source, "", reason));
                }
                (Err(reason), _) => roster.settled.push(Graded::invalid(source, reason)),
                (Ok((id, _)), Some(only)) if id != only => {
                    let reason = format!("it solves {id}, and the cases are for {only}");
                    roster.settled.push(Graded::invalid(source, &reason));
                }
                (Ok((id, digest)), _) => {
                    let at =
                        *known.entry((id, source.language, digest)).or_insert(roster.entries.len());
                    if at == roster.entries.len() {
                        roster.entries.push(Entry { problem: id.clone(), sources: Vec::new() });
                    }
                    roster.entries[at].sources.push(source.clone());
                }
            }
        }
        Ok(Self { elected, ..roster })
    }
}

/// A student has one vote for a problem, however many files they have for it.
fn elect(sources: &[Source], identified: &[Identity], fits: Fits) -> Result<Option<Election>> {
    let mut voters = BTreeMap::<&str, BTreeSet<&Name>>::new();
    for (source, identity) in sources.iter().zip(identified) {
        if let Ok((id, _)) = identity {
            voters.entry(id).or_default().insert(&source.student);
        }
    }
    // If they fit none, the winner's error says what is wrong with them.
    if voters.len() > 1 && voters.keys().any(|id| fits(id)) {
        voters.retain(|id, _| fits(id));
    }
    let Some(votes) = voters.values().map(BTreeSet::len).max() else { return Ok(None) };
    voters.retain(|_, students| students.len() == votes);
    match Vec::from_iter(voters.into_keys())[..] {
        [problem] => Ok(Some(Election { problem: problem.to_owned(), votes })),
        ref tied => bail!(
            "the cases could be for {}, which as many students solve; choose one with --problem",
            one_line(&tied.join(" or "))
        ),
    }
}

/// On every core, since a large class takes a while to parse.
fn identify_all(sources: &[Source], placing: &Placing) -> Vec<Identity> {
    let cores = thread::available_parallelism().map_or(1, Into::into);
    thread::scope(|scope| {
        let identify =
            |share: &[Source]| Vec::from_iter(share.iter().map(|it| identify(it, placing)));
        let shares = sources.chunks(sources.len().div_ceil(cores).max(1));
        let workers: Vec<_> = shares.map(|share| scope.spawn(move || identify(share))).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("a worker does not panic"))
            .collect()
    })
}

fn identify(source: &Source, placing: &Placing) -> Identity {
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
