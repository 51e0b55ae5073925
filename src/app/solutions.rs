//! A problem's lesson, and its approaches with their code. Reading them counts as help in the history.

use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use serde::Serialize;

use super::steps::looking_back::look_back;
use super::steps::run::{named_problem, perform};
use super::{Context, Outcome};
use crate::catalogue::{Pack, PackFile};
use crate::coach::lesson::{lesson, observation};
use crate::model::Language;
use crate::model::shell::shell;
use crate::problem::{Approach, Problem};
use crate::study::LookBack;

#[derive(Default)]
pub struct SolutionsRequest {
    pub pack: Option<PathBuf>,
    pub problem: Option<String>,
    pub language: Option<Language>,
    pub approach: Option<String>,
    /// Stop after the lesson's observation, before any approach or code.
    pub only_the_idea: bool,
    pub even_if_untried: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solutions {
    /// Its id.
    pub problem: String,
    /// As Markdown.
    pub lesson: Option<String>,
    /// From the slowest to the best.
    pub solutions: Vec<Worked>,
    pub has_walkthrough: bool,
    /// Reading the code ends a review.
    pub look_back: Option<LookBack>,
}

impl Solutions {
    /// Nothing is given, as the problem is untried.
    pub fn is_kept_back(&self) -> bool {
        self.lesson.is_none() && self.solutions.is_empty()
    }

    /// The lesson up to its observation, and then the rest of it.
    pub fn lesson_parts(&self) -> (&str, &str) {
        let lesson = self.lesson.as_deref().unwrap_or_default();
        lesson.split_at(observation(lesson).len())
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Worked {
    pub approach: String,
    pub language: Language,
    pub notes: Option<Approach>,
    pub source: String,
}

pub fn solutions(request: &SolutionsRequest, context: &Context) -> Outcome<Solutions> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let problem = named_problem(&pack, request.problem.as_deref())?;
        let mut files =
            one_for_each_approach(&pack, &problem, run.language(request.language, &problem))?;
        let known = Vec::from_iter(files.iter().map(|file| file.stem.as_str())).join(", ");
        files.retain(|file| request.approach.as_ref().is_none_or(|id| *id == file.stem));
        ensure!(!files.is_empty(), "there is no such approach; choose from {known}");

        let mut lesson = lesson(&pack, &problem, || run.runner())?;
        if request.only_the_idea {
            let whole = lesson.with_context(|| format!("{} has no lesson", problem.title))?;
            (lesson, files) = (Some(observation(&whole).to_owned()), Vec::new());
        }

        let has_walkthrough = problem.specialist.is_some() || pack.script(&problem)?.is_some();
        let id = problem.id.clone();
        let attempts = run.record().map(|record| record.get(&id).map_or(0, |it| it.attempts));
        if !request.even_if_untried && matches!(attempts, Ok(0)) {
            let command = format!("kata start {}", shell(&id));
            run.note(format!("you have not tried this one yet; `{command}` begins it"));
            return Ok(Solutions {
                problem: id,
                lesson: None,
                solutions: Vec::new(),
                has_walkthrough,
                look_back: None,
            });
        }
        let recorded = run.change_history(|history| history.read_solutions(&id));
        run.note_failure("this help was not recorded", recorded);
        let look_back = if files.is_empty() { None } else { look_back(run, &id) };
        let worked = files.into_iter().map(|file| Worked {
            notes: problem.approach(&file.stem).cloned(),
            approach: file.stem,
            language: file.language,
            source: file.text,
        });
        Ok(Solutions {
            problem: id,
            lesson,
            solutions: worked.collect(),
            has_walkthrough,
            look_back,
        })
    })
}

/// An approach that is not written in `language` is given in the fallback, or in any.
fn one_for_each_approach(
    pack: &Pack,
    problem: &Problem,
    language: Language,
) -> Result<Vec<PackFile>> {
    let (mut files, Problem { id, title, .. }) = (pack.references(problem)?, problem);
    ensure!(!files.is_empty(), "{title} has no references; they go in solutions/{id}/");
    files.sort_by_key(|file| {
        let place = problem.approaches.iter().position(|approach| approach.id == file.stem);
        (place, file.stem.clone(), file.language != language, file.language != Language::FALLBACK)
    });
    files.dedup_by(|later, earlier| later.stem == earlier.stem);
    Ok(files)
}
