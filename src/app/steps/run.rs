//! One call of a use, from its start until its last process has gone.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::{Result, bail};

use super::shared::locked;
use crate::app::context::{Context, Event};
use crate::app::outcome::{Error, ErrorKind, Noted, Outcome};
use crate::catalogue::Pack;
use crate::coach::queens;
use crate::language::Compilers;
use crate::model::{Home, Language};
use crate::problem::Problem;
use crate::process::{Cancel, end_strays};
use crate::runner::Runner;
use crate::study::{History, Record};

pub struct Run<'a> {
    pub context: &'a Context,
    pub home: &'a Home,
    cancel: Cancel,
    runner: OnceLock<Runner>,
    notes: Mutex<Vec<String>>,
}

/// Does `work` as one run. However that ends, no process of the run is left.
pub fn perform<T>(context: &Context, work: impl FnOnce(&Run) -> Result<T>) -> Outcome<T> {
    context.check()?;
    let (home, cancel) = (&context.home, context.cancel.for_a_run());
    let mut run = Run { context, home, cancel, runner: OnceLock::new(), notes: Mutex::default() };
    let outcome = catch_unwind(AssertUnwindSafe(|| work(&run)));
    drop(run.runner.take());
    end_strays(&run.cancel);
    let notes = std::mem::take(&mut *locked(&run.notes));
    let error = match outcome {
        Ok(Ok(value)) => return Ok(Noted { value, notes }),
        // Whatever failed may have done so only because its processes were ended.
        Ok(Err(_)) if context.check().is_err() => Error::cancelled(),
        Ok(Err(error)) => error.into(),
        Err(panic) => breakdown(&*panic),
    };
    Err(Error { notes, ..error })
}

fn breakdown(panic: &dyn Any) -> Error {
    let said = panic.downcast_ref::<String>().map(String::as_str);
    let said = said.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no reason is known");
    Error::new(ErrorKind::Internal, format!("kata broke down, which is no fault of yours: {said}"))
}

impl Run<'_> {
    pub fn runner(&self) -> Result<&Runner> {
        let runner = self.runner_with(self.context.compilers.as_ref())?;
        Ok(self.runner.get_or_init(|| runner))
    }

    /// One more, which builds with `compilers` for as long as they live.
    pub fn runner_with(&self, compilers: Option<&Arc<Compilers>>) -> Result<Runner> {
        let cold = self.context.shared.builder()?;
        let builder = compilers.map(|it| cold.warmed_by(it).into()).unwrap_or(cold);
        Ok(Runner::new(builder, queens::specialist, self.cancel.clone()))
    }

    pub fn note(&self, text: impl Into<String>) {
        let text = text.into();
        locked(&self.notes).push(text.clone());
        self.context.tell(Event::Note { text });
    }

    /// For a failure that must not cost the result. `lost` says what it did cost.
    pub fn note_failure<T>(&self, lost: &str, outcome: Result<T>) -> Option<T> {
        outcome.inspect_err(|error| self.note(format!("{lost}: {error:#}"))).ok()
    }

    pub fn doing(&self, doing: impl Into<String>) {
        self.context.tell(Event::Progress { doing: doing.into(), share: None });
    }

    pub fn reach(&self, share: f64, doing: impl Into<String>) {
        self.context.tell(Event::Progress { doing: doing.into(), share: Some(share) });
    }

    /// The one in `folder`, or else the personal one over the built-in one.
    pub fn pack(&self, folder: Option<&Path>) -> Result<Pack> {
        if folder.is_some() { Pack::open(folder) } else { Pack::with_personal(self.home) }
    }

    pub fn change_history<T>(&self, change: impl FnOnce(&History) -> Result<T>) -> Result<T> {
        change(&History::write(self.home)?)
    }

    pub fn record(&self) -> Result<Record> {
        History::read(self.home)?.progress()
    }

    /// A history that cannot be read gets a note, and counts as empty.
    pub fn record_so_far(&self) -> Record {
        self.record().inspect_err(|error| self.note(format!("{error:#}"))).unwrap_or_default()
    }

    /// The id of the problem called `name`. One that is not in the pack may be in the history.
    pub fn id_of(&self, pack: Option<&Path>, name: &str) -> Result<String> {
        if self.record()?.contains_key(name) {
            Ok(name.to_owned())
        } else {
            self.pack(pack)?.id_of(name)
        }
    }

    /// The one that was `asked` for, or else that in which `problem` was done, or the usual one.
    pub fn language(&self, asked: Option<Language>, problem: &Problem) -> Language {
        asked.or_else(|| History::language_of(self.home, &problem.id)).unwrap_or(Language::FALLBACK)
    }

    /// One that was not asked for gives way where the website does not offer `problem` in it.
    pub fn language_for(&self, asked: Option<Language>, problem: &Problem) -> Result<Language> {
        let language = self.language(asked, problem);
        if asked.is_none() && !problem.signature.is_offered_in(language) {
            let (usual, other) = (language.title(), Language::FALLBACK.title());
            self.note(format!("LeetCode does not offer this in {usual}, so here it is in {other}"));
            return Ok(Language::FALLBACK);
        }
        problem.require_offered_in(language).map(|()| language)
    }
}

/// The problem called `name`; with none, the flagship, or a pack's only problem.
pub fn named_problem(pack: &Pack, name: Option<&str>) -> Result<Problem> {
    let ids = pack.ids();
    match (name, &ids[..]) {
        (Some(name), _) => pack.problem(name),
        (None, [only]) => pack.problem(only),
        _ if ids.iter().any(|id| id == queens::ID) => pack.problem(queens::ID),
        _ => bail!("name a problem; this pack has {}", ids.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inputs::BuiltIn;
    use crate::model::Value;

    #[test]
    fn a_panic_in_compiled_in_code_is_an_error_of_its_run_alone() {
        let home = tempfile::tempdir().unwrap();
        let context = Context::new(Home::at(home.path()), None);
        // It looks up a course that there is not.
        let own = BuiltIn::of(&Pack::BuiltIn, "course-schedule-ii").unwrap();
        let list = |items: &[Value]| Value::List(items.to_vec());
        let input = [Value::Int(1), list(&[list(&[Value::Int(7), Value::Int(0)])])];
        let signature = Pack::BuiltIn.problem("course-schedule-ii").unwrap().signature;
        let outcome = perform(&context, |run| {
            run.note("before");
            Ok(own.answer(&signature, &input))
        });
        let error = outcome.unwrap_err();
        assert_eq!((error.kind, error.notes), (ErrorKind::Internal, vec!["before".to_owned()]));
        assert!(error.message.contains("index out of bounds"), "{}", error.message);
        assert!(perform(&context, |run| run.runner().map(drop)).is_ok());
    }
}
