//! Writes a new problem, the expected values that a cases file lacks, and a walkthrough's frames.

use std::path::PathBuf;

use anyhow::Context as _;
use serde::Serialize;

use super::steps::judging::agreed_problem;
use super::steps::run::{named_problem, perform};
use super::{Context, Outcome};
use crate::author;
use crate::model::Language;
use crate::model::files::shown;
use crate::study::History;

pub struct NewProblem {
    /// It need not exist.
    pub pack: PathBuf,
    pub id: String,
    pub language: Option<Language>,
}

#[derive(Serialize)]
pub struct Written {
    pub files: Vec<String>,
}

#[derive(Default)]
pub struct Fill {
    pub pack: Option<PathBuf>,
    pub problem: Option<String>,
    /// Without one, it is the problem's own in `pack`.
    pub cases: Option<PathBuf>,
    /// Leave the cases as they are.
    pub only_frames: bool,
}

#[derive(Serialize)]
pub struct Filled {
    pub file: String,
    /// How many values were written.
    pub filled: usize,
    /// The file that the walkthrough's frames were written to.
    pub frames: Option<String>,
}

pub fn new_problem(request: &NewProblem, context: &Context) -> Outcome<Written> {
    perform(context, |run| {
        let language = request.language.or_else(|| History::language(run.home));
        let paths = author::new_problem(
            &request.pack,
            &request.id,
            language.unwrap_or(Language::AUTHORED),
        )?;
        Ok(Written { files: paths.iter().map(|path| shown(path)).collect() })
    })
}

pub fn fill(request: &Fill, context: &Context) -> Outcome<Filled> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let named = agreed_problem(&pack, request.problem.as_deref(), request.cases.as_deref())?;
        let problem = named_problem(&pack, named.as_deref())?;
        let folder = request.pack.as_ref().map(|pack| pack.join("problems").join(&problem.id));
        let path = request.cases.clone().or(folder.as_ref().map(|it| it.join("cases.yaml")));
        let path = path.context("add --pack DIR or --cases FILE, to say which file to fill")?;
        run.doing("Running the reference");
        let filled = if request.only_frames {
            0
        } else {
            author::fill(run.runner()?, &pack, &problem, &path)?
        };
        let frames = match folder.filter(|_| request.cases.is_none()) {
            Some(folder) => author::store_frames(run.runner()?, &pack, &problem, &folder)?,
            None => None,
        };
        let frames = frames.map(|path| shown(&path));
        Ok(Filled { file: path.to_string_lossy().into_owned(), filled, frames })
    })
}
