//! Tries each language's toolchain, and fetches the website's libraries.

use anyhow::Result;
use serde::Serialize;

use super::steps::run::{Run, perform};
use super::{Context, Outcome};
use crate::language::backend;
use crate::model::Language;
use crate::runner::Health;

#[derive(Default)]
pub struct Doctor {
    /// Each of these must work. With none, all are tried, and one that is missing is no fault.
    pub languages: Vec<Language>,
    pub install: bool,
}

#[derive(Serialize)]
pub struct Examined {
    pub toolchains: Vec<Health>,
    /// Why this machine is not ready. Empty if it is.
    pub faults: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Toolchains {
    pub toolchains: Vec<Toolchain>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Toolchain {
    pub language: Language,
    pub title: &'static str,
    /// How to get it, if it is not here.
    pub advice: Option<String>,
}

pub fn doctor(request: &Doctor, context: &Context) -> Outcome<Examined> {
    perform(context, |run| {
        let are_named = !request.languages.is_empty();
        let mut languages = Vec::from(Language::ALL);
        languages.retain(|language| !are_named || request.languages.contains(language));
        let mut faults = if request.install { install(run, &languages)? } else { Vec::new() };
        let mut toolchains = Vec::new();
        for language in languages {
            run.doing(format!("Trying {}", language.title()));
            toolchains.push(run.runner()?.examine(language)?);
        }
        let needed = toolchains.iter().filter(|health| are_named || !health.missing);
        let broken = Vec::from_iter(needed.filter(|it| !it.works).map(|it| it.language.title()));
        if !broken.is_empty() {
            let advice = if are_named { "" } else { " To try only what you use, add --lang." };
            faults.push(format!("not ready: {}.{advice}", broken.join(", ")));
        } else if !toolchains.iter().any(|health| health.works) {
            faults.push("no language is installed; install the one that you want to use".into());
        }
        Ok(Examined { toolchains, faults })
    })
}

/// As `doctor`, but each toolchain is only looked for, which takes a moment.
pub fn toolchains(context: &Context) -> Outcome<Toolchains> {
    perform(context, |run| {
        let runner = run.runner()?;
        let toolchain = |language: Language| Toolchain {
            language,
            title: language.title(),
            advice: runner.find_toolchain(language).err().map(|error| format!("{error:#}")),
        };
        let toolchains = Language::ALL.map(toolchain).into();
        runner.cancel.check()?;
        Ok(Toolchains { toolchains })
    })
}

/// Gives what went wrong, since one installer's failure must not keep the others from running.
fn install(run: &Run, languages: &[Language]) -> Result<Vec<String>> {
    let announce = |names: &str| run.note(format!("fetching {names} over the network"));
    let (runner, mut failures) = (run.runner()?, Vec::new());
    for &language in languages {
        let served_by = backend(language).habits().libraries_of;
        if served_by == language || !languages.contains(&served_by) {
            failures.extend(runner.install(language, announce).err().map(|it| format!("{it:#}")));
        }
        runner.cancel.check()?;
    }
    Ok(failures)
}
