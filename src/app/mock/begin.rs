//! Resumes a mock, or picks a problem and writes its file.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};

use super::sitting::{Mock, Secrets};
use crate::app::steps::chosen::Chosen;
use crate::app::steps::run::{Run, perform};
use crate::app::steps::selection::nothing_left;
use crate::app::steps::starter::{starter, write_starter};
use crate::app::{About, Context, Judging, Outcome, Selection, Theory};
use crate::catalogue::Pack;
use crate::language::starter_name;
use crate::model::text::one_line;
use crate::model::{Language, output};
use crate::problem::Problem;
use crate::study::{History, MockState, least_seen, now};

pub struct BeginMock {
    pub pack: Option<PathBuf>,
    /// Without one, it is that of a paused mock, or one of `selection` that was not seen lately.
    pub problem: Option<String>,
    pub selection: Selection,
    pub language: Option<Language>,
    pub minutes: f64,
    /// Start afresh, though one is paused.
    pub afresh: bool,
    /// Measure the pace of what is handed in.
    pub pace: bool,
    /// Where a new mock's file goes.
    pub folder: PathBuf,
    /// The statement is shown beside that file, so it needs none at its top.
    pub is_beside_statement: bool,
}

pub fn begin_mock(request: &BeginMock, context: &Context) -> Outcome<Mock> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let problem = request.choose(run, &pack)?;
        let paused = request.paused(run, &problem);
        let resumed = paused.as_ref().and_then(|state| Language::of_file(&state.file));
        if let Some(resumed) = resumed.filter(|own| request.language.is_some_and(|it| it != *own)) {
            bail!(
                "a mock of {} is paused in {}; leave out --lang to resume it, or add --new to start afresh",
                one_line(&problem.title),
                resumed.title()
            );
        }
        let asked = resumed.or(request.language);
        let (language, about) = (run.language_for(asked, &problem)?, About::read(&pack, &problem)?);
        // Before the clock starts, so that a first slow build costs no interview time.
        Judging::default().prepare(run, Chosen::known(run, &pack, problem.clone())?, language)?;
        let state = match paused {
            Some(state) => state,
            None => request.fresh_state(run, &pack, &problem, language)?,
        };
        let saved = run.change_history(|history| {
            history.save_mock(&state)?;
            asked.map_or(Ok(()), |language| history.remember_language(language))
        });
        run.note_failure("this mock cannot be resumed or recorded", saved);
        let theory = Theory::of(&problem);
        let secrets = Secrets { theory, hints: problem.hints, follow_ups: problem.follow_ups };
        let (pack, wants_pace) = (request.pack.clone(), request.pace);
        let (result, standings, bound) = (None, None, None);
        Ok(Mock { problem: about, state, result, standings, bound, pack, wants_pace, secrets })
    })
}

impl BeginMock {
    fn paused(&self, run: &Run, problem: &Problem) -> Option<MockState> {
        let state = History::read(run.home).ok()?.paused_mock(&problem.id).ok()??;
        let can_go_on = state.submitted.is_some() || state.file.exists();
        (can_go_on && !self.afresh).then_some(state)
    }

    fn choose(&self, run: &Run, pack: &Pack) -> Result<Problem> {
        if let Some(name) = &self.problem {
            return pack.problem(name);
        }
        let all = pack.outlines()?;
        let problems = self.selection.select(run, pack, &all)?;
        if let Some(paused) = problems.iter().find(|it| self.paused(run, it).is_some()) {
            return pack.problem(&paused.id);
        }
        let chosen = least_seen(&problems, &run.record().unwrap_or_default(), now());
        pack.problem(&chosen.with_context(|| nothing_left(&problems))?.id)
    }

    fn fresh_state(
        &self,
        run: &Run,
        pack: &Pack,
        problem: &Problem,
        language: Language,
    ) -> Result<MockState> {
        let path = |stem: String| self.folder.join(starter_name(language, &stem));
        let (mut file, mut number) = (path(format!("mock-{}", problem.id)), 1);
        let write = |file: &Path| {
            if self.is_beside_statement {
                return output::create(file, starter(run.home, problem, language, "")?);
            }
            write_starter(run.home, file, pack, problem, language)
        };
        while !write(&file)? {
            number += 1;
            file = path(format!("mock-{}-{number}", problem.id));
        }
        Ok(MockState {
            problem: problem.id.clone(),
            file: std::path::absolute(file)?,
            allowed_seconds: self.minutes * 60.0,
            ..MockState::default()
        })
    }
}
