//! A mark for each student.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::Graded;
use super::find::{Absence, Found};
use super::score::percentage;

#[derive(Serialize)]
pub struct Student {
    pub name: String,
    /// The mean over the problems, of the best file for each.
    pub score: f64,
    /// The problems that are due, and for which they have no file.
    pub missing: Vec<String>,
    /// The best score for each problem that counts.
    pub problems: BTreeMap<String, f64>,
    /// Why none of their files was graded, if none was.
    #[serde(skip)]
    pub absence: Option<Absence>,
    /// The position among the results of the file that best explains a lost mark.
    #[serde(skip)]
    pub worst: Option<usize>,
}

/// In order of name. With nothing `due`, a student is marked on what they handed in, and a file
/// that solves no problem counts as one more, with 0.
pub fn students(found: &Found, results: &[Graded], due: &[String]) -> Vec<Student> {
    let owners: HashMap<_, _> =
        found.sources.iter().map(|it| (it.path.to_string_lossy(), &it.student)).collect();
    let mut files: BTreeMap<_, Vec<usize>> =
        found.absent.keys().map(|name| (name, vec![])).collect();
    for (at, graded) in results.iter().enumerate() {
        if let Some(&name) = owners.get(graded.result.solution.as_str()) {
            files.entry(name).or_default().push(at);
        }
    }
    let mark = |(name, files): (&String, Vec<usize>)| Student {
        name: name.clone(),
        absence: found.absent.get(name).copied(),
        ..mark(&files, results, due)
    };
    files.into_iter().map(mark).collect()
}

fn mark(files: &[usize], results: &[Graded], due: &[String]) -> Student {
    let (mut best, mut invalid) = (BTreeMap::<&String, usize>::new(), Vec::new());
    for &at in files {
        let problem = &results[at].result.problem;
        if problem.is_empty() {
            invalid.push(at);
        } else if (due.is_empty() || due.contains(problem))
            && best.get(problem).is_none_or(|&other| results[at].score > results[other].score)
        {
            best.insert(problem, at);
        }
    }
    let missing: Vec<_> = due.iter().filter(|id| !best.contains_key(id)).cloned().collect();
    let count = if due.is_empty() { (best.len() + invalid.len()).max(1) } else { due.len() };
    let total = best.values().fold(0.0, |sum, &at| sum + results[at].score);
    let lowest =
        best.values().copied().min_by(|&a, &b| results[a].score.total_cmp(&results[b].score));
    let unplaced = invalid.first().copied().filter(|_| due.is_empty() || !missing.is_empty());
    Student {
        name: String::new(),
        score: percentage(total, 100.0 * count as f64),
        missing,
        problems: best.iter().map(|(id, &at)| ((*id).clone(), results[at].score)).collect(),
        absence: None,
        worst: unplaced.or(lowest.filter(|&at| results[at].score < 100.0)),
    }
}
