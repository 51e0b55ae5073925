//! A mock interview. The page keeps the clock, and tells it with every step.

use anyhow::{Context as _, anyhow};
use serde::{Deserialize, Serialize};

use super::solving::{TestedClaim, Work, tested_claims};
use super::studying::Filter;
use super::table::{OfProblem, given};
use crate::app::{
    self, Assessment, BeginMock, Context, DrawnExample, FileText, FollowUp, LookBack, Mark, Mock,
    Outcome, Question, Saved, SolutionResult,
};
use crate::model::Language;
use crate::web::site::Site;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum MockStart {
    New { problem: Option<String>, filter: Filter, language: Option<Language>, minutes: u16 },
    Resume { problem: String },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepRequest {
    problem: String,
    used_seconds: f64,
    step: MockStep,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum MockStep {
    Tick,
    Hint,
    /// With the editor's text, which a full disk may have kept out of the file.
    HandIn {
        text: String,
    },
    /// It is dropped unless `number` is that of the question in hand.
    Answer {
        number: usize,
        text: String,
    },
    Mark {
        mark: Option<Mark>,
    },
}

/// It has nothing that would give the problem away.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MockView {
    problem: String,
    title: String,
    statement: String,
    examples: Vec<DrawnExample>,
    placeholder: &'static str,
    file: String,
    content: FileText,
    language: Option<Language>,
    allowed_seconds: f64,
    used_seconds: f64,
    hints: Vec<String>,
    total_hints: usize,
    stage: MockStage,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum MockStage {
    Coding,
    /// The page must ask for `mock_advance`.
    Waiting,
    Question {
        question: Question,
        result: Box<SolutionResult>,
    },
    Marking {
        follow_up: FollowUp,
    },
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Advanced {
    Going { view: Box<MockView> },
    Over { debrief: Box<MockDebrief> },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MockDebrief {
    problem: String,
    title: String,
    assessment: Assessment,
    result: SolutionResult,
    claims: Vec<TestedClaim>,
    follow_ups: Vec<FollowUp>,
    look_back: Option<LookBack>,
    allowed_seconds: f64,
    used_seconds: f64,
    runs: usize,
    hints: usize,
}

fn stage(mock: &Mock) -> MockStage {
    match (&mock.result, mock.question(), mock.to_mark()) {
        _ if mock.state.submitted.is_none() => MockStage::Coding,
        _ if mock.is_due_to_be_measured() => MockStage::Waiting,
        (Some(result), Some(question), _) => {
            MockStage::Question { question, result: result.clone().into() }
        }
        (Some(_), _, Some(follow_up)) => MockStage::Marking { follow_up },
        _ => MockStage::Waiting,
    }
}

fn view(site: &Site, mock: &Mock) -> anyhow::Result<MockView> {
    let (about, state) = (&mock.problem, &mock.state);
    let file = state.file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(MockView {
        problem: state.problem.clone(),
        title: about.summary.title.clone(),
        statement: about.statement.clone(),
        examples: app::stated_examples(about),
        placeholder: app::UNWRITTEN,
        content: match &state.submitted {
            // Whatever has become of the file, the interview must end.
            Some(text) => site
                .folder
                .read(&file)
                .unwrap_or_else(|_| FileText { text: text.clone(), version: None }),
            None => site.folder.read(&file)?,
        },
        file,
        language: Language::of_file(&state.file),
        allowed_seconds: state.allowed_seconds,
        used_seconds: state.used_seconds,
        hints: mock.hints().to_vec(),
        total_hints: about.hints,
        stage: stage(mock),
    })
}

/// Reads it from the history, unless it is the one that is `held`.
fn resumed<'a>(
    site: &Site,
    held: &'a mut Option<Mock>,
    problem: &str,
    context: &Context,
) -> Result<&'a mut Mock, app::Error> {
    if let Some(mock) = held.take_if(|mock| mock.state.problem == problem) {
        return Ok(held.insert(mock));
    }
    let paused = app::overview(&site.folder, site.pack.as_deref(), context)?.value.paused_mocks;
    paused
        .iter()
        .find(|id| *id == problem)
        .context("no mock of this problem is going on in this folder")?;
    let request = BeginMock { problem: Some(problem.into()), ..usual(site) };
    Ok(held.insert(app::begin_mock(&request, context)?.value))
}

fn usual(site: &Site) -> BeginMock {
    let (problem, selection, language, minutes, afresh) = Default::default();
    let (pack, folder) = (site.pack.clone(), site.folder.root().into());
    BeginMock {
        pack,
        problem,
        selection,
        language,
        minutes,
        afresh,
        pace: true,
        folder,
        is_beside_statement: true,
    }
}

pub fn begin(site: &Site, start: MockStart, context: &Context) -> Outcome<MockView> {
    let mut held = site.mock(context)?;
    // The terminal may have gone on with it.
    *held = None;
    match start {
        MockStart::Resume { problem } => {
            given(view(site, resumed(site, &mut held, &problem, context)?)?)
        }
        MockStart::New { problem, filter, language, minutes } => {
            let (selection, minutes) = (filter.selection(site, context)?, minutes.max(1).into());
            let request =
                BeginMock { problem, selection, language, minutes, afresh: true, ..usual(site) };
            let begun = app::begin_mock(&request, context)?;
            let shown = view(site, &begun)?;
            Ok(begun.map(|mock| {
                *held = Some(mock);
                shown
            }))
        }
    }
}

pub fn step(site: &Site, request: StepRequest, context: &Context) -> Outcome<MockView> {
    let mut held = site.mock(context)?;
    let mock = resumed(site, &mut held, &request.problem, context)?;
    let is_coding = mock.state.submitted.is_none();
    if is_coding {
        mock.set_clock(request.used_seconds.max(mock.state.used_seconds));
    }
    // Read again from the history, it has no result yet, though the page has shown its question.
    let was_asking = mock.state.recorded && mock.result.is_none();
    let asked = mock.question().map(|question| question.number);
    let is_asking = was_asking || !matches!(stage(mock), MockStage::Coding | MockStage::Waiting);
    // Another tab may be a step behind.
    match request.step {
        MockStep::Hint if is_coding => drop(app::mock_hint(mock, context)),
        MockStep::HandIn { text } if is_coding => mock.state.submitted = Some(text),
        MockStep::Answer { number, text } if is_asking && asked == Some(number) => {
            mock.answer(text.trim()).map_err(|advice| anyhow!(advice))?
        }
        MockStep::Mark { mark } if is_asking => mock.mark(mark),
        _ => {}
    }
    checkpoint(mock, context);
    given(view(site, mock)?)
}

/// A history that cannot be written had its note at the start.
fn checkpoint(mock: &Mock, context: &Context) {
    let _ = app::save_mock(mock, context);
}

/// The practice cases, with no diagnosis.
pub fn run(site: &Site, work: Work, context: &Context) -> Outcome<Saved> {
    let subject = work.subject(site)?;
    let saved = app::check_practice(&subject, context)?;
    if let Some(mock) = site
        .mock(context)?
        .as_mut()
        .filter(|it| Some(&it.state.problem) == subject.judging.problem.as_ref())
    {
        mock.state.runs += 1;
        checkpoint(mock, context);
    }
    Ok(saved)
}

/// Does all that needs no answer from the learner: judging, measuring, and last the debrief.
pub fn advance(
    site: &Site,
    OfProblem { problem }: OfProblem,
    context: &Context,
) -> Outcome<Advanced> {
    let mut held = site.mock(context)?;
    let mock = resumed(site, &mut held, &problem, context)?;
    if mock.state.submitted.is_some() && mock.result.is_none() {
        app::judge_mock(mock, context)?;
        checkpoint(mock, context);
    }
    if mock.is_due_to_be_measured() {
        app::measure_mock(mock, context)?;
        checkpoint(mock, context);
    }
    if !matches!(stage(mock), MockStage::Waiting) {
        return given(Advanced::Going { view: view(site, mock)?.into() });
    }
    let debrief = app::finish_mock(held.take().context("the mock has gone")?, context)?;
    Ok(debrief.map(|debrief| {
        let (claims, state) = (tested_claims(&debrief.standings), debrief.state);
        let debrief = MockDebrief {
            problem: state.problem,
            title: debrief.theory.title,
            assessment: debrief.assessment,
            result: debrief.result,
            claims,
            follow_ups: debrief.follow_ups,
            look_back: debrief.look_back,
            allowed_seconds: state.allowed_seconds,
            used_seconds: state.used_seconds,
            runs: state.runs,
            hints: state.hints,
        };
        Advanced::Over { debrief: debrief.into() }
    }))
}
