//! A mark for each student.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Graded;
use super::find::{Absence, Found};
use super::names::Name;
use super::score::percentage;

#[derive(Serialize)]
pub struct Student {
    pub name: Name,
    /// The mean over the problems, of the best file for each. `None` if what was not judged could
    /// change it.
    pub score: Option<f64>,
    /// The problems that are due, and for which they have no file.
    pub missing: Vec<String>,
    /// The best score for each problem that counts, where it is known.
    pub problems: BTreeMap<String, Option<f64>>,
    /// Why their files, or some of them, were not found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub absence: Option<Absence>,
    /// The `solution` of the result that best explains a lost or an unknown mark.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worst: Option<String>,
    /// That result's position, which differs from shard to shard.
    #[serde(skip)]
    pub worst_at: Option<usize>,
}

/// In order of name. With nothing `due`, a student is marked on what they handed in, and a file
/// that solves no problem counts as one more, with 0.
pub fn students(found: &Found, results: &[Graded], due: &[String]) -> Vec<Student> {
    let mut files: BTreeMap<_, Vec<usize>> =
        found.absent.keys().map(|name| (name, vec![])).collect();
    for (at, graded) in results.iter().enumerate() {
        files.entry(&graded.source.student).or_default().push(at);
    }
    let marked = |(name, files): (&Name, Vec<usize>)| {
        let is_unread = found.unread.contains(name);
        let absence = is_unread.then_some(Absence::Unreadable).or(found.absent.get(name).copied());
        mark(name, absence, &files, results, due)
    };
    files.into_iter().map(marked).collect()
}

fn mark(
    name: &Name,
    absence: Option<Absence>,
    files: &[usize],
    results: &[Graded],
    due: &[String],
) -> Student {
    // A file that was not judged may be better than any but a perfect one.
    let promise = |at: usize| results[at].score.unwrap_or(100_f64.next_down());
    let (mut best, mut unplaced) = (BTreeMap::<&String, usize>::new(), Vec::new());
    for &at in files {
        let problem = &results[at].result.problem;
        if problem.is_empty() {
            unplaced.push(at);
        } else if (due.is_empty() || due.contains(problem))
            && best.get(problem).is_none_or(|&other| promise(at) > promise(other))
        {
            best.insert(problem, at);
        }
    }
    // What could not be read may be for any problem.
    let unread = unplaced.iter().copied().find(|&at| results[at].score.is_none());
    let has_unread = unread.is_some() || absence == Some(Absence::Unreadable);
    let score_of = |id: &String| {
        let score = best.get(id).map_or(Some(0.0), |&at| results[at].score);
        score.filter(|&score| score == 100.0 || !has_unread)
    };
    let (missing, handed_in): (Vec<_>, Vec<_>) = (due.iter().chain(best.keys().copied()))
        .partition(|id| !best.contains_key(id) && !has_unread);
    let problems = BTreeMap::from_iter(handed_in.into_iter().map(|id| (id.clone(), score_of(id))));
    let count = if due.is_empty() { (best.len() + unplaced.len()).max(1) } else { due.len() };
    let total = problems.values().try_fold(0.0, |sum, score| Some(sum + (*score)?));
    let total = total.filter(|_| !(has_unread && due.is_empty()));

    let unjudged = best.values().copied().find(|&at| results[at].score.is_none()).or(unread);
    let lowest = best.values().copied().min_by(|&a, &b| promise(a).total_cmp(&promise(b)));
    let invalid = unplaced.first().copied().filter(|_| due.is_empty() || !missing.is_empty());
    let lost = invalid.or(lowest.filter(|&at| promise(at) < 100.0));
    let worst_at = if total.is_some() { lost } else { unjudged };
    Student {
        name: name.clone(),
        score: total.map(|total| percentage(total, 100.0 * count as f64)),
        missing: missing.into_iter().cloned().collect(),
        problems,
        absence: absence.filter(|_| files.is_empty() || total.is_none()),
        worst: worst_at.map(|at| results[at].result.solution.clone()),
        worst_at,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::find::Source;
    use crate::model::Language;

    #[test]
    fn a_mark_is_unknown_only_if_what_was_not_judged_could_change_it() {
        let source = Source {
            path: "a.py".into(),
            name: Name::default(),
            language: Language::Python,
            student: Name::default(),
            is_link: false,
        };
        // The problem and the score of each file, the problems that are due, and the mark.
        type Row = (&'static [(&'static str, Option<f64>)], &'static str, Option<f64>);
        let table: [Row; 9] = [
            (&[("a", None)], "", None),
            (&[("a", None), ("a", Some(100.0))], "", Some(100.0)),
            (&[("a", Some(99.99)), ("a", None)], "a", None),
            (&[("a", Some(100.0)), ("b", None)], "a b", None),
            (&[("a", Some(50.0)), ("c", None)], "a b", Some(25.0)),
            (&[("a", Some(100.0)), ("", None)], "a", Some(100.0)),
            (&[("a", Some(100.0)), ("", None)], "a b", None),
            (&[("a", Some(100.0)), ("", None)], "", None),
            (&[("a", Some(100.0)), ("", Some(0.0))], "", Some(50.0)),
        ];
        for (files, due, expected) in table {
            let graded = |&(id, score)| Graded { score, ..Graded::not_judged(&source, id, "") };
            let results = Vec::from_iter(files.iter().map(graded));
            let due = Vec::from_iter(due.split_whitespace().map(str::to_owned));
            assert_eq!(students(&Found::default(), &results, &due)[0].score, expected, "{files:?}");
        }
    }
}
