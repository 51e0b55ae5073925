use anyhow::{Result, bail};

use super::Status;
use super::options::Global;
use crate::language::backend;
use crate::model::Language;
use crate::queens::specialist;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{console, doctor, json};
use crate::runner::Runner;

/// Try each language's toolchain, and say how to install what is missing
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata doctor                   try them all
  kata doctor --lang python     only the one that you use
  kata doctor --install         fetch the website's libraries first

Exit status 2 means that a language does not work. Go and TypeScript count
only where --lang names them.")]
pub struct Args {
    /// Try only this language; may be repeated
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    lang: Vec<Language>,
    /// Fetch the libraries that the website has, into kata's own folder. This is the only command that uses the network
    #[arg(long)]
    install: bool,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let runner = Runner::new(specialist)?;
        let mut languages = Vec::from(Language::ALL);
        languages.retain(|language| self.lang.is_empty() || self.lang.contains(language));
        let failures = if self.install { install(&runner, &languages)? } else { Vec::new() };
        let (progress, mut findings) = (Progress::spinner(""), Vec::new());
        for language in languages {
            progress.say(&format!("Trying {}", language.title()));
            findings.push(runner.examine(language)?);
        }
        drop(progress);

        if global.json() {
            json::print(serde_json::json!({ "toolchains": findings }))?;
        } else {
            let mut page = Page::new();
            doctor::draw(&mut page, &findings);
            page.print()?;
        }
        if !failures.is_empty() {
            bail!("{}", failures.join("\n\n"));
        }
        let broken: Vec<_> = findings
            .iter()
            .filter(|health| !health.works)
            .map(|health| health.language.title())
            .collect();
        if !broken.is_empty() {
            bail!("not ready: {}. Only the languages that you use are needed.", broken.join(", "));
        }
        Ok(Status::Passed)
    }
}

/// Gives what went wrong, since one installer's failure must not keep the others from running.
fn install(runner: &Runner, languages: &[Language]) -> Result<Vec<String>> {
    let announce = |names: &str| console::note(&format!("fetching {names} over the network"));
    let mut failures = Vec::new();
    for &language in languages {
        let served_by = backend(language).habits().libraries_of;
        if served_by == language || !languages.contains(&served_by) {
            failures.extend(runner.install(language, announce).err().map(|it| format!("{it:#}")));
        }
        runner.cancel.check()?;
    }
    Ok(failures)
}
