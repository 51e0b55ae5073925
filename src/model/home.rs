use std::path::PathBuf;

use super::files::own_folder;

/// The folder with a learner's history, personal pack and templates. A system may have none.
#[derive(Clone, Debug)]
pub struct Home(Option<PathBuf>);

impl Home {
    /// That of `KATA_HOME`, or else the system's place for data.
    pub fn usual() -> Self {
        Self(own_folder())
    }

    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(Some(folder.into()))
    }

    pub fn join(&self, name: &str) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join(name))
    }

    pub fn personal_pack(&self) -> Option<PathBuf> {
        self.join("pack")
    }
}
