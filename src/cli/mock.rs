use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Status;
use super::options::{Global, Judging, Preferred, readable_problems, seconds};
use super::start::write_starter;
use crate::catalogue::Pack;
use crate::language::starter_name;
use crate::model::Language;
use crate::practice::{Mock, MockState, Task};
use crate::problem::Problem;
use crate::queens::specialist;
use crate::report::escape::shell;
use crate::report::page::Page;
use crate::report::{console, practice};
use crate::runner::Runner;
use crate::study::{History, advise, now};

/// Sit a timed technical screen, with questions and a debrief
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata mock                     resume one, or take what `kata next` would pick
  kata mock n-queens --lang java --minutes 30")]
pub struct Args {
    /// [default: that of a paused mock, or what `kata next` picks]
    problem: Option<String>,
    #[command(flatten)]
    language: Preferred,
    /// The time on the clock
    #[arg(long, default_value = "45", value_parser = |text: &str| seconds(text).map_err(|_| "give a number of minutes, such as 30"))]
    minutes: f64,
    /// Start afresh, though one is paused; its file is kept
    #[arg(long)]
    new: bool,
    /// Look at the file ten times a second, for mounts that report no changes
    #[arg(long)]
    poll: bool,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        Mock::require_terminal()?;
        let pack = global.pack()?;
        let problem = self.choose(&pack)?;
        let paused = self.paused(&problem);
        let resumed = paused.as_ref().and_then(|state| Language::of_file(&state.file));
        let chosen = Preferred { lang: resumed.or(self.language.lang) };
        let language = chosen.for_problem(&problem)?;
        let (runner, statement) = (Runner::new(specialist)?, pack.statement(&problem)?);
        // Before the clock starts, so that a first slow build costs no interview time.
        let suite = Judging::default().prepare(&runner, &pack, problem.clone(), language)?;
        let state = match paused {
            Some(state) => state,
            None => self.begin(&pack, &problem, language)?,
        };
        if let Err(error) =
            state.save().and_then(|()| History::write()?.remember_language(chosen.get()))
        {
            console::note(&format!("this mock cannot be resumed or recorded: {error:#}"));
        }

        let task = Task { path: state.file.clone(), runner, suite, statement, poll: self.poll };
        let (outcome, mut page) = (Mock { task, pack, state }.run(), Page::new());
        if let Ok(Some(debrief)) = &outcome {
            practice::debrief(&mut page, &problem, debrief);
        } else {
            page.wrapped("", "The mock is paused, and its clock has stopped.");
            page.next_command(&format!(
                "kata mock {}{}",
                shell(&problem.id),
                global.pack_argument()
            ));
        }
        page.print()?;
        Ok(Status::of(outcome?.is_none_or(|debrief| debrief.result.verdict.is_accepted())))
    }

    fn paused(&self, problem: &Problem) -> Option<MockState> {
        MockState::paused(&problem.id)
            .filter(|state| !self.new && (state.submitted.is_some() || state.file.exists()))
    }

    fn choose(&self, pack: &Pack) -> Result<Problem> {
        if let Some(id) = &self.problem {
            return pack.problem(id);
        }
        let problems = readable_problems(pack)?;
        let record = History::read().and_then(|history| history.progress()).unwrap_or_default();
        let paused = problems.iter().find(|problem| self.paused(problem).is_some());
        let chosen = paused.or_else(|| Some(advise(&problems, &record, now())?.problem));
        pack.problem(&chosen.context("the pack has no problems")?.id)
    }

    fn begin(&self, pack: &Pack, problem: &Problem, language: Language) -> Result<MockState> {
        let mut file = PathBuf::from(starter_name(language, &format!("mock-{}", problem.id)));
        for number in 2.. {
            if write_starter(&file, pack, problem, language)? {
                break;
            }
            file = starter_name(language, &format!("mock-{}-{number}", problem.id)).into();
        }
        let (problem, file) = (problem.id.clone(), std::path::absolute(file)?);
        Ok(MockState {
            problem,
            file,
            allowed_seconds: self.minutes * 60.0,
            ..MockState::default()
        })
    }
}
