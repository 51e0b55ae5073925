//! The problems in learning order, with what is tried, solved and due.

use std::path::PathBuf;

use chrono::NaiveDate;
use serde::Serialize;

use super::steps::run::perform;
use super::{Context, Outcome, Selection, Summary};
use crate::study::{ProblemMark, Stage, date_of, now};

#[derive(Default)]
pub struct List {
    pub pack: Option<PathBuf>,
    pub selection: Selection,
    /// With none, any will do. The tallies count the others too.
    pub stages: Vec<Stage>,
    /// In the same way.
    pub marks: Vec<ProblemMark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listing {
    pub problems: Vec<Listed>,
    pub topics: Vec<TopicTally>,
    pub tally: Tally,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listed {
    #[serde(flatten)]
    pub summary: Summary,
    pub status: Stage,
    /// It was solved, but slower than expected.
    pub slower: bool,
    /// When it comes back, once it has been tried.
    pub due: Option<NaiveDate>,
    pub mark: Option<ProblemMark>,
}

impl List {
    /// One that is known or skipped is not among those that are left to do.
    fn shows(&self, Listed { status, mark, .. }: &Listed) -> bool {
        let is_put_aside =
            *status != Stage::Solved && mark.is_some_and(|it| it != ProblemMark::Starred);
        let is_left_out = is_put_aside && self.marks.is_empty();
        (self.stages.is_empty() || self.stages.contains(status) && !is_left_out)
            && (self.marks.is_empty() || mark.is_some_and(|mark| self.marks.contains(&mark)))
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TopicTally {
    pub topic: String,
    pub title: String,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    pub total: usize,
    pub solved: usize,
    /// Of those that are solved.
    pub due: usize,
    /// Of those that are solved.
    pub slower: usize,
    /// Of those that are not solved.
    pub known: usize,
    pub skipped: usize,
}

pub fn list(request: &List, context: &Context) -> Outcome<Listing> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let (topics, all) = (pack.topics()?, pack.outlines()?);
        let (record, now) = (run.record_so_far(), now());
        let mut problems = Vec::new();
        for problem in request.selection.select(run, &pack, &all)? {
            let progress = record.get(&problem.id).filter(|progress| progress.attempts > 0);
            problems.push(Listed {
                summary: Summary::of(problem),
                status: progress.map_or(Stage::New, |progress| progress.stage(now)),
                slower: progress.is_some_and(|progress| progress.is_slower),
                due: progress.filter(|it| !it.is_put_aside()).map(|progress| date_of(progress.due)),
                mark: record.get(&problem.id).and_then(|progress| progress.mark),
            });
        }
        let groups = problems.chunk_by(|one, next| one.summary.topic == next.summary.topic);
        let topics = Vec::from_iter(groups.filter_map(|group| {
            let topic = group[0].summary.topic.clone()?;
            Some(TopicTally { title: topics.title(&topic).to_owned(), topic, tally: tally(group) })
        }));
        let tally = tally(&problems);
        problems.retain(|it| request.shows(it));
        Ok(Listing { problems, topics, tally })
    })
}

fn tally(problems: &[Listed]) -> Tally {
    let at = |stage: Stage| problems.iter().filter(|problem| problem.status == stage).count();
    let (due, slower) = (at(Stage::Due), problems.iter().filter(|it| it.slower).count());
    let unsolved = || problems.iter().filter(|it| matches!(it.status, Stage::New | Stage::Tried));
    let [known, skipped] = [ProblemMark::Known, ProblemMark::Skipped]
        .map(|mark| unsolved().filter(|it| it.mark == Some(mark)).count());
    Tally { total: problems.len(), solved: at(Stage::Solved) + due, due, slower, known, skipped }
}
