//! Writes a CI workflow that grades the repository in the current folder.

use std::fs;
use std::path::Path;

use anyhow::{Context as _, ensure};
use serde::Serialize;

use super::steps::run::perform;
use super::{Context, Outcome};
use crate::grade::workflow::{Provider, Workflow};
use crate::model::output;

pub struct InitCi {
    /// What to grade. With none, it is the whole repository.
    pub paths: Vec<String>,
    /// Where CI installs kata from: a git URL, or a folder of the repository.
    pub source: Option<String>,
    pub revision: String,
    pub shards: u16,
    pub provider: Provider,
}

#[derive(Serialize)]
pub struct WorkflowFile {
    pub file: &'static str,
}

pub fn init_ci(request: &InitCi, context: &Context) -> Outcome<WorkflowFile> {
    perform(context, |_| {
        let InitCi { provider, shards, .. } = *request;
        let source = &request.source.clone().or_else(checkout).context(
            "there is no checkout of kata here; add --source with the URL that you cloned kata \
             from, or with a folder of this repository that holds a copy",
        )?;
        let (paths, excludes): (&[String], &[&str]) = match &request.paths[..] {
            [] if source == "." => (&["solutions".into()], &["wrong"]),
            [] => (&[".".into()], &[]),
            named => (named, &[]),
        };
        let revision = &request.revision;
        let workflow = Workflow { provider, source, revision, paths, excludes, shards };
        let file = provider.path();
        ensure!(
            output::create(Path::new(file), &workflow.text()?)?,
            "{file} exists, and was left as it is; move it away to write a new one"
        );
        Ok(WorkflowFile { file })
    })
}

/// The current folder if it is a checkout of kata, or else one of the usual places for a copy.
/// A wider search could find a student's.
fn checkout() -> Option<String> {
    let own = format!("name = \"{}\"", env!("CARGO_PKG_NAME"));
    let is_kata = |folder: &&str| {
        fs::read_to_string(Path::new(folder).join("Cargo.toml"))
            .is_ok_and(|text| text.lines().any(|line| line == own))
    };
    [".", "kata", "tools/kata", "vendor/kata"].into_iter().find(is_kata).map(str::to_owned)
}
