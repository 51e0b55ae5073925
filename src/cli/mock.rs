use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::Status;
use super::options::{Global, Preferred, seconds};
use super::selection::Selection;
use super::start::write_starter;
use crate::app::{Chosen, Request};
use crate::catalogue::Pack;
use crate::language::starter_name;
use crate::model::Language;
use crate::model::text::one_line;
use crate::practice::{Mock, MockState, Task};
use crate::problem::Problem;
use crate::queens::specialist;
use crate::report::escape::shell;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{console, practice};
use crate::runner::Runner;
use crate::study::{History, least_seen, now};

/// Sit a timed technical screen, with questions and a debrief
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata mock                     resume one, or take a problem not seen lately
  kata mock --topic graphs --level medium
  kata mock n-queens --lang java --minutes 30")]
pub struct Args {
    /// [default: that of a paused mock, or one that you have not seen lately]
    #[arg(conflicts_with_all = ["list", "topic", "level"])]
    problem: Option<String>,
    #[command(flatten)]
    language: Preferred,
    #[command(flatten)]
    selection: Selection,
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
        if let Some((resumed, _)) =
            resumed.zip(self.language.lang).filter(|(own, asked)| own != asked)
        {
            bail!(
                "a mock of {} is paused in {}; leave out --lang to resume it, or add --new to start afresh",
                one_line(&problem.title),
                resumed.title()
            );
        }
        let chosen = Preferred { lang: resumed.or(self.language.lang) };
        let language = chosen.for_problem(&problem)?;
        let (runner, statement) = (Runner::new(specialist)?, pack.statement(&problem)?);
        // Before the clock starts, so that a first slow build costs no interview time.
        let request = Request {
            pack: global.pack.clone(),
            problem: Some(problem.id.clone()),
            ..Request::default()
        };
        let progress = Progress::spinner(&format!("Preparing {}", language.title()));
        let prepared =
            request.prepare_for(&runner, Chosen::known(&pack, problem.clone())?, language)?;
        drop(progress);
        let state = match paused {
            Some(state) => state,
            None => self.begin(&pack, &problem, language)?,
        };
        if let Err(error) =
            state.save().and_then(|()| History::write()?.remember_language(chosen.get()))
        {
            console::note(&format!("this mock cannot be resumed or recorded: {error:#}"));
        }

        let task = Task { path: state.file.clone(), runner, request, prepared, poll: self.poll };
        let (outcome, mut page) = (Mock { task, statement, state }.run(), Page::new());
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
        Ok(Status::of_verdicts(outcome?.map(|debrief| debrief.result.verdict)))
    }

    fn paused(&self, problem: &Problem) -> Option<MockState> {
        MockState::paused(&problem.id)
            .filter(|state| !self.new && (state.submitted.is_some() || state.file.exists()))
    }

    fn choose(&self, pack: &Pack) -> Result<Problem> {
        if let Some(id) = &self.problem {
            return pack.problem(id);
        }
        let all = pack.outlines()?;
        let problems = self.selection.select(&all, &pack.topics()?)?;
        let record = History::read().and_then(|history| history.progress()).unwrap_or_default();
        let paused = problems.iter().find(|problem| self.paused(problem).is_some());
        let chosen =
            paused.map(|it| it.id.clone()).or_else(|| least_seen(&problems, &record, now()));
        pack.problem(&chosen.context("no problem matches; leave out --topic, --list or --level")?)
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
