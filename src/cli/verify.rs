use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Status;
use super::options::Global;
use crate::author::Verify;
use crate::catalogue::Pack;
use crate::grade::Shard;
use crate::model::Language;
use crate::queens::specialist;
use crate::report::page::Page;
use crate::report::progress::Progress;
use crate::report::{author, json};
use crate::runner::Runner;

/// Check that a pack's problems can be trusted
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata verify my-problems
  kata verify --problem n-queens --mutants
  kata verify --lang python --lang rust --shard 1/4")]
pub struct Args {
    /// The pack [default: that of --pack, or the built-in one]
    dir: Option<PathBuf>,
    /// Only this problem. May be repeated
    #[arg(long, value_name = "ID")]
    problem: Vec<String>,
    /// Run only this language's references, known mistakes and starters. May be repeated
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    lang: Vec<Language>,
    /// Also check that faulty copies of each Python reference fail
    #[arg(long)]
    mutants: bool,
    /// Only this share of the problems, such as 2/4
    #[arg(long, value_name = "I/N", conflicts_with = "problem")]
    shard: Option<Shard>,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let pack = Pack::open(self.dir.as_deref().or(global.pack.as_deref()))?;
        let ids = match &self.problem[..] {
            [] => pack.ids(),
            names => names.iter().map(|name| pack.id_of(name)).collect::<Result<_>>()?,
        };
        let is_ours = |&(at, _): &(usize, String)| self.shard.is_none_or(|shard| shard.holds(at));
        let ids = Vec::from_iter(ids.into_iter().enumerate().filter(is_ours).map(|(_, id)| id));
        ensure!(!ids.is_empty(), "there is no problem in this shard; use fewer shards");
        let progress = Progress::bar("Verifying");
        let tell = |done| {
            progress
                .reach(done as f64 / ids.len() as f64, &format!("{done} of {} problems", ids.len()))
        };
        let is_wanted = |it: &Language| self.lang.is_empty() || self.lang.contains(it);
        let languages = Vec::from_iter(Language::ALL.into_iter().filter(is_wanted));
        let runner = Runner::new(specialist)?;
        let verify =
            Verify { runner: &runner, pack: &pack, mutants: self.mutants, languages: &languages };
        let problems = verify.run(&ids, &tell)?;
        drop(progress);

        if global.json() {
            json::print(serde_json::json!({ "problems": problems }))?;
        } else {
            let mut page = Page::new();
            author::verified(&mut page, &problems);
            page.print()?;
        }
        Ok(Status::of(problems.iter().all(|problem| problem.faults.is_empty())))
    }
}
