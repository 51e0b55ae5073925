use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::Status;
use super::options::{Global, progress_so_far, readable_problems};
use crate::catalogue::Topics;
use crate::model::text::{letters_of, one_line, with_commas};
use crate::problem::Problem;
use crate::report::json;
use crate::report::list::{self, Listed};
use crate::report::page::Page;
use crate::study::{Stage, now};

/// List the problems by topic, in learning order, with what is tried, solved and due
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata list --list blind75
  kata list --topic trees --level easy --status new
  kata list --pack my-problems --format json")]
pub struct Args {
    /// Only those on this list: blind75, neetcode150 or backtracking
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
    /// Only this topic; the start of its name is enough
    #[arg(long, value_name = "NAME")]
    topic: Option<String>,
    /// Only this level: easy, medium or hard. May be repeated
    #[arg(long, alias = "difficulty", value_name = "LEVEL", value_delimiter = ',')]
    level: Vec<String>,
    /// Only those that are at this stage. May be repeated
    #[arg(long, value_name = "STATUS", value_delimiter = ',', ignore_case = true)]
    status: Vec<Stage>,
}

impl Args {
    pub fn run(self, global: &Global) -> Result<Status> {
        let pack = global.pack()?;
        let (topics, all) = (pack.topics()?, readable_problems(&pack)?);
        let (record, now) = (progress_so_far(), now());
        let mut problems = Vec::new();
        for problem in self.select(&all, &topics)? {
            let progress = record.get(&problem.id).filter(|progress| progress.attempts > 0);
            let stage = progress.map_or(Stage::New, |progress| progress.stage(now));
            let is_shown = self.status.is_empty() || self.status.contains(&stage);
            problems.push(Listed { problem, stage, due: progress.map(|it| it.due), is_shown });
        }
        if global.json() {
            json::print(serde_json::json!({ "problems": list::json(&problems) }))?;
        } else {
            let mut page = Page::new();
            list::draw(&mut page, &problems, &topics);
            page.print()?;
        }
        Ok(Status::Passed)
    }

    fn select<'a>(&self, all: &'a [Problem], topics: &Topics) -> Result<Vec<&'a Problem>> {
        let topic = self.topic.as_ref().map(|name| topics.find(name)).transpose()?;
        let lists = known("list", self.list.iter(), all.iter().flat_map(|it| &it.lists))?;
        let levels = known("level", self.level.iter(), all.iter().flat_map(|it| &it.difficulty))?;
        let is_among = |wanted: &[String], own: &[String]| {
            wanted.is_empty() || own.iter().any(|name| wanted.contains(&letters_of(name)))
        };
        let is_wanted = |problem: &&Problem| {
            topic.is_none_or(|topic| problem.topic.as_ref() == Some(&topic.id))
                && is_among(&lists, &problem.lists)
                && is_among(&levels, problem.difficulty.as_slice())
        };
        Ok(all.iter().filter(is_wanted).collect())
    }
}

/// The letters of each name in `wanted`, all of which must be among `choices`.
fn known<'a>(
    noun: &str,
    wanted: impl Iterator<Item = &'a String>,
    choices: impl Iterator<Item = &'a String>,
) -> Result<Vec<String>> {
    let choices = BTreeSet::from_iter(choices);
    let fix = match choices.is_empty() {
        true => format!("this pack's problems have no {noun}"),
        false => format!("choose from {}", one_line(&with_commas(&choices))),
    };
    let check = |name: &String| {
        let is_known = choices.iter().any(|choice| letters_of(choice) == letters_of(name));
        ensure!(is_known, "there is no {noun} `{}`; {fix}", one_line(name));
        Ok(letters_of(name))
    };
    wanted.map(check).collect()
}
