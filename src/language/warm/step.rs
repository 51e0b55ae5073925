//! A step of a build and its result, with their files in memory. So a compiler whose run was
//! cancelled can finish without touching that run's folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use crate::process::Stop;

pub struct Step {
    pub args: Vec<OsString>,
    pub files: Files,
    /// How many bytes to keep from each end of the output.
    pub kept: usize,
    pub time: Duration,
}

pub struct Done {
    pub stop: Stop,
    pub output: String,
    /// Those that the step wrote.
    pub made: Files,
}

/// Each by its path within a folder.
#[derive(Debug, Default, PartialEq)]
pub struct Files(Vec<(PathBuf, Vec<u8>)>);

impl Files {
    pub fn of(texts: &[(String, String)]) -> Self {
        Self(texts.iter().map(|(name, text)| (name.into(), text.clone().into())).collect())
    }

    pub fn read(folder: &Path) -> io::Result<Self> {
        let (mut files, mut unread) = (Vec::new(), vec![PathBuf::new()]);
        while let Some(inner) = unread.pop() {
            for entry in fs::read_dir(folder.join(&inner))? {
                let entry = entry?;
                let name = inner.join(entry.file_name());
                if entry.file_type()?.is_dir() {
                    unread.push(name);
                } else if entry.file_type()?.is_file() {
                    files.push((name, fs::read(entry.path())?));
                }
            }
        }
        Ok(Self(files))
    }

    pub fn write(&self, folder: &Path) -> io::Result<()> {
        self.0.iter().try_for_each(|(name, bytes)| {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)
        })
    }

    pub fn without(mut self, others: &Self) -> Self {
        self.0.retain(|file| !others.0.contains(file));
        self
    }
}
