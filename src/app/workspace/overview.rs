//! What a folder and a pack offer.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;

use super::Folder;
use crate::app::steps::run::perform;
use crate::app::{Context, Outcome};
use crate::model::Language;
use crate::model::output::real_path;
use crate::study::{History, MockState};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Overview {
    /// The usual one, once there is one.
    pub language: Option<Language>,
    /// The pack's own.
    pub lists: Vec<String>,
    /// The files in the folder that may be lists.
    pub list_files: Vec<String>,
    /// The problems of the paused mocks whose file is in the folder.
    pub paused_mocks: Vec<String>,
}

pub fn overview(folder: &Folder, pack: Option<&Path>, context: &Context) -> Outcome<Overview> {
    perform(context, |run| {
        let lists =
            BTreeSet::from_iter(run.pack(pack)?.outlines()?.into_iter().flat_map(|it| it.lists));
        // A history that cannot be read has its note from `list`.
        let history = History::read(run.home).ok();
        let mocks = history.and_then(|it| it.paused_mocks().ok()).unwrap_or_default();
        let is_here = |MockState { file, submitted, .. }: &MockState| {
            let name = file.file_name().and_then(|name| name.to_str()).unwrap_or_default();
            folder.path(name).is_ok()
                && real_path(file) == folder.real_path().join(name)
                && (submitted.is_some() || file.exists())
        };
        Ok(Overview {
            language: History::language(run.home),
            lists: lists.into_iter().collect(),
            list_files: folder.lists()?,
            paused_mocks: mocks.into_iter().filter(is_here).map(|it| it.problem).collect(),
        })
    })
}
