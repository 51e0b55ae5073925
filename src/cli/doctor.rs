use anyhow::{Result, bail};

use super::Status;
use super::options::Global;
use crate::model::Language;
use crate::queens::specialist;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{doctor, json};
use crate::runner::Runner;

/// Try each language's toolchain, and say how to install what is missing
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata doctor                   exit status 2 unless all five work
  kata doctor --lang python     only the one that you use")]
pub struct Args {
    /// Try only this language; may be repeated
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    lang: Vec<Language>,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let (runner, progress) = (Runner::new(specialist)?, Progress::spinner(""));
        let mut findings = Vec::new();
        for language in
            Language::ALL.into_iter().filter(|l| self.lang.is_empty() || self.lang.contains(l))
        {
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
