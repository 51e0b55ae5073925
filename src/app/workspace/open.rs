//! Opens a problem beside the file to solve it in.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use serde::Serialize;

use super::examples::examples;
use super::{DrawnExample, FileText, Folder};
use crate::app::own_cases::own_cases;
use crate::app::steps::run::{Run, perform};
use crate::app::steps::starter::{starter, working_file};
use crate::app::{Context, Details, Outcome};
use crate::catalogue::{SourceFile, require_function};
use crate::language::{UNWRITTEN, starter_name};
use crate::model::Language;
use crate::problem::Problem;
use crate::study::{History, ProblemMark, Progress, Stage, now};

/// The latest attempts, for the file that they were made in.
const LOOKED_AT: u32 = 100;

#[derive(Default)]
pub struct Open {
    pub pack: Option<PathBuf>,
    pub problem: String,
    /// Without one, it is the file of the sitting that is going on, or else a new one.
    pub file: Option<String>,
    pub language: Option<Language>,
    /// Begin a review, though none is due.
    pub review: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opened {
    pub problem: Details,
    pub file: String,
    pub content: FileText,
    /// None in a language that the problem has no starter for.
    pub starter: Option<String>,
    /// The words in a starter that stand for the solution.
    pub placeholder: &'static str,
    /// All of this problem's files in the folder.
    pub files: Vec<String>,
    /// Those in which the website offers it.
    pub languages: Vec<Language>,
    pub examples: Vec<DrawnExample>,
    /// The inputs that the learner has kept.
    pub own_cases: Vec<String>,
    /// Those that have been seen.
    pub hints: Vec<String>,
    pub status: Stage,
    pub mark: Option<ProblemMark>,
    /// It was solved in the sitting that is going on, so nothing can spoil it.
    pub is_done: bool,
    pub has_solutions: bool,
    pub has_walkthrough: bool,
}

pub fn open(folder: &Folder, request: &Open, context: &Context) -> Outcome<Opened> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let problem = pack.problem(&request.problem)?;
        let progress = run.record_so_far().remove(&problem.id).unwrap_or_default();
        let named = request.file.as_deref().map(|name| {
            Language::of_file(Path::new(name))
                .context("this file is in no language that kata judges")
        });
        let language = run.language_for(named.transpose()?.or(request.language), &problem)?;
        let file = request
            .file
            .clone()
            .unwrap_or_else(|| request.usual_file(run, folder, &problem, &progress, language));
        if folder.read(&file)?.version.is_none() {
            folder.save(&file, &starter(run.home, &problem, language, "")?, None)?;
        }
        // A history that cannot be used has had its note.
        let _ = run.change_history(|history| {
            history.open_problem(&problem.id)?;
            request.language.map_or(Ok(()), |language| history.remember_language(language))
        });

        let (details, status) =
            (Details::of(run, &pack, &problem, language)?, progress.stage(now()));
        let mut files = folder.names()?;
        files.retain(|name| *name == file || is_named_after(name, &problem.id));
        Ok(Opened {
            examples: examples(&pack, &problem, &details.about)?,
            problem: details,
            content: folder.read(&file)?,
            file,
            starter: starter(run.home, &problem, language, "").ok(),
            placeholder: UNWRITTEN,
            files,
            languages: Language::ALL
                .into_iter()
                .filter(|it| problem.signature.is_offered_in(*it))
                .collect(),
            own_cases: own_cases(run, &pack, &problem)?,
            hints: problem.hints.iter().take(progress.hints).cloned().collect(),
            status,
            mark: progress.mark,
            is_done: progress.was_just_solved(now()),
            has_solutions: !problem.examples_only,
            has_walkthrough: problem.specialist.is_some() || pack.script(&problem)?.is_some(),
        })
    })
}

impl Open {
    fn usual_file(
        &self,
        run: &Run,
        folder: &Folder,
        problem: &Problem,
        progress: &Progress,
        language: Language,
    ) -> String {
        // A review must not show the file of an earlier sitting.
        let review_began = if progress.sitting.solved {
            (self.review || progress.stage(now()) == Stage::Due).then_some(i64::MAX)
        } else {
            progress.ever_solved.then_some(progress.sitting.began)
        };
        let attempts =
            History::read(run.home).and_then(|it| it.attempts(Some(&problem.id), Some(LOOKED_AT)));
        let mut attempts = attempts.unwrap_or_default();
        attempts.retain(|it| it.language == language.id() && Some(it.at) >= review_began);
        attempts.sort_by_key(|it| Reverse((it.at, it.id)));
        let mut names =
            attempts.iter().filter_map(|it| Path::new(&it.solution).file_name()?.to_str());
        let is_its = |name: &&str| {
            let text = &folder.read(name).unwrap_or_default().text;
            require_function(SourceFile { name, language, text }, problem).is_ok()
        };
        match (names.find(is_its), review_began) {
            (Some(name), _) => name.to_owned(),
            (None, None) => starter_name(language, &problem.id),
            (None, Some(_)) => {
                let path = working_file(run.home, folder.root(), language, &problem.id);
                path.file_name().unwrap_or_default().to_string_lossy().into_owned()
            }
        }
    }
}

/// As its starter is, or a review's, or a copy of one.
fn is_named_after(name: &str, id: &str) -> bool {
    let Some(language) = Language::of_file(Path::new(name)) else { return false };
    let stem = |name: &str| name.rsplit_once('.').unwrap_or_default().0.to_owned();
    let (stem, own) = (stem(name), stem(&starter_name(language, id)));
    stem.strip_prefix(&own).is_some_and(|rest| {
        rest.is_empty() || ["_review", "_copy"].iter().any(|it| rest.starts_with(it))
    })
}
