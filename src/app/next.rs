//! Picks what to practise: by the plan, by spaced repetition, or blind.

use std::path::{Path, PathBuf};

use anyhow::Context as _;
use serde::Serialize;

use super::steps::run::{Run, perform};
use super::steps::selection::{caught_up, nothing_left};
use super::steps::starter::working_file;
use super::{Context, Outcome, Selection};
use crate::model::output::real_path;
use crate::model::shell::{shell, shell_path, with_pack};
use crate::model::{Home, Language};
use crate::problem::Problem;
use crate::study::{Advice, Goal, History, MOCK_MINUTES, Record, Stage, advise, draw, follow, now};

#[derive(Default)]
pub struct NextRequest {
    pub pack: Option<PathBuf>,
    /// With one, the plan is not followed.
    pub selection: Selection,
    /// Draw one blind.
    pub random: bool,
    /// The ids of problems to pass over.
    pub besides: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advised {
    pub next: Next,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Next {
    /// Its id.
    pub problem: String,
    pub title: String,
    pub status: Stage,
    pub reason: String,
    /// It begins the problem, or goes on with a file that is there.
    pub command: String,
    /// The plan has it as a mock interview of this length.
    pub mock_minutes: Option<u32>,
}

pub fn next(request: &NextRequest, context: &Context) -> Outcome<Advised> {
    perform(context, |run| {
        let folder = request.pack.as_deref();
        let pack = run.pack(folder)?;
        let (all, record, now) = (pack.outlines()?, run.record_so_far(), now());
        let mut selected = request.selection.select(run, &pack, &all)?;
        selected.retain(|problem| !request.besides.contains(&problem.id));
        let planned = || {
            // A history that cannot be read has had its note.
            let goal =
                History::read(run.home).ok()?.goal(folder.map(real_path).as_deref()).ok()??;
            let goal = Goal { scope: caught_up(goal.scope, &pack), ..goal };
            let mut plan = goal.plan(&all, &record, now);
            for day in &mut plan.days {
                day.problems.retain(|item| !request.besides.contains(&item.problem));
            }
            follow(&plan, &all, &record, now)
        };
        let advice = if request.random {
            blind(run, &selected, &record, now)
        } else {
            let follows_plan = request.selection == Selection::default();
            follows_plan.then(planned).flatten().or_else(|| advise(&selected, &record, now))
        };
        let Advice { problem, stage, reason, mock_minutes } =
            advice.with_context(|| nothing_left(&selected))?;
        let next = Next {
            problem: problem.id.clone(),
            title: problem.title.clone(),
            status: stage,
            reason,
            command: with_pack(&command(run.home, &problem.id, mock_minutes), folder),
            mock_minutes,
        };
        Ok(Advised { next })
    })
}

fn blind<'a>(run: &Run, problems: &[&'a Problem], record: &Record, now: i64) -> Option<Advice<'a>> {
    let drawn = History::read(run.home).and_then(|history| history.drawn()).unwrap_or_default();
    let problem = draw(problems, record, drawn.last().map(|(id, _)| &**id), now)?;
    let remembered = run.change_history(|history| history.remember_draw(&problem.id));
    run.note_failure("`show` and `watch` will not hide its topic", remembered);
    Some(Advice {
        problem,
        stage: record.get(&problem.id).map_or(Stage::New, |progress| progress.stage(now)),
        reason: "It was drawn at random. Its topic and its level stay hidden until you solve it."
            .into(),
        mock_minutes: None,
    })
}

fn command(home: &Home, id: &str, mock_minutes: Option<u32>) -> String {
    let begin = match mock_minutes {
        None => format!("kata start {}", shell(id)),
        Some(MOCK_MINUTES) => format!("kata mock {}", shell(id)),
        Some(minutes) => format!("kata mock {} --minutes {minutes}", shell(id)),
    };
    let Some(language) = History::language_of(home, id) else {
        return format!("{begin} --lang {}", Language::FALLBACK.id());
    };
    let file = working_file(home, Path::new(""), language, id);
    if file.exists() && mock_minutes.is_none() {
        format!("kata watch {}", shell_path(&file))
    } else {
        begin
    }
}
