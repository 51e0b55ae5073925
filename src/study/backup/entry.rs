//! One line of an export, and what it must keep to.

use chrono::Days;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::model::Language;
use crate::model::digest::hex;
use crate::model::text::{one_line, shorten};
use crate::pasted::Kept;
use crate::study::goals::{MAX_DAYS, MINUTES_A_DAY};
use crate::study::{Goal, Mistake, MockState, Progress, date_of, now};

/// Where the other side's version goes, when two differ.
pub const IMPORTED: &str = "imported";
/// Those of the learner's folders that an export holds.
pub const FOLDERS: [&str; 4] = ["pack", "templates", Kept::FOLDER, IMPORTED];
pub const MAX_FILE_MIB: u64 = 64;
pub const MAX_FILES: usize = 20_000;
const MAX_DEPTH: usize = 12;

/// Stored as JSON: a field may be added, with a default, and never renamed.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Attempt(Row),
    Progress { problem: String, state: Progress },
    Note { problem: String, note: String },
    Mistake { problem: String, sitting: i64, mistake: Mistake },
    Language(Language),
    Plan(Goal),
    Mock(MockState),
    File(OwnFile),
}

/// An attempt as the history stores it, but for its id.
#[derive(Serialize, Deserialize)]
pub struct Row {
    pub at: i64,
    pub problem: String,
    pub language: String,
    pub file: String,
    pub command: String,
    pub verdict: String,
    pub passed: i64,
    pub total: i64,
    pub time_ns: i64,
    pub hints: u32,
    pub source: String,
}

#[derive(Serialize, Deserialize)]
pub struct OwnFile {
    /// Inside the learner's folder, with `/` between its names.
    pub path: String,
    #[serde(flatten)]
    contents: Contents,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Contents {
    Text(String),
    Hex(String),
}

impl Row {
    /// The same on every machine. The problem is left out, since `add` and `import` may rename it.
    pub fn fingerprint(&self) -> [u8; 32] {
        let Self { at, language, file, command, verdict, passed, total, time_ns, hints, .. } = self;
        let about = format!(
            "{at} {language} {command} {verdict} {passed} {total} {time_ns} {hints} {file}\0"
        );
        Sha256::new().chain_update(about).chain_update(&self.source).finalize().into()
    }
}

impl OwnFile {
    pub fn new(path: String, bytes: Vec<u8>) -> Self {
        let as_hex = |error: std::string::FromUtf8Error| Contents::Hex(hex(error.as_bytes()));
        Self { path, contents: String::from_utf8(bytes).map_or_else(as_hex, Contents::Text) }
    }

    /// `None` if they are damaged.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        match &self.contents {
            Contents::Text(text) => Some(text.clone().into_bytes()),
            Contents::Hex(digits) => {
                let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
                (0..digits.len()).step_by(2).map(byte).collect()
            }
        }
    }

    /// Whether `path` stays inside one of [`FOLDERS`], on every system.
    pub fn is_safe(path: &str) -> bool {
        let names = Vec::from_iter(path.split('/'));
        (2..=MAX_DEPTH).contains(&names.len())
            && FOLDERS.contains(&names[0])
            && names.iter().all(|it| is_name(it))
    }
}

fn is_name(name: &str) -> bool {
    (1..=255).contains(&name.len())
        && !name.starts_with('.')
        && !name.contains(|letter: char| letter.is_control() || "/\\:".contains(letter))
}

/// Any clock's, and far from what would overflow.
fn is_stamp(at: i64) -> bool {
    at.unsigned_abs() < 1 << 40
}

fn is_sound(progress: &Progress) -> bool {
    let Progress { attempts, hints, last_at, due, sitting, before, after, .. } = progress;
    let stamps = [progress.read_at, progress.opened_at, progress.mocked_at].into_iter().flatten();
    let minutes = progress.first_minutes.max(progress.review_minutes).unwrap_or_default() as usize;
    stamps.chain([*last_at, *due, sitting.began]).all(is_stamp)
        && [*attempts, *hints, sitting.failures, sitting.hints].iter().all(|count| *count < 1 << 31)
        && minutes <= 24 * 60
        && before.iter().chain(after).all(|it| {
            is_stamp(it.reviewed)
                && (1e-9..1e9).contains(&it.stability)
                && (0.0..=11.0).contains(&it.difficulty)
        })
}

impl Entry {
    /// What no kata would have written.
    pub(super) fn fault(&self) -> Option<String> {
        let is_sound = match self {
            Self::File(OwnFile { path, .. }) if !OwnFile::is_safe(path) => {
                let path = shorten(&one_line(path), 60);
                return Some(format!("the path `{path}` is not inside kata's own folders"));
            }
            Self::File(file) => file.bytes().is_some(),
            Self::Attempt(row) => is_stamp(row.at),
            Self::Progress { state, .. } => is_sound(state),
            Self::Mistake { sitting, mistake, .. } => is_stamp(*sitting) && is_stamp(mistake.at),
            Self::Plan(goal) => {
                let farthest = date_of(now()) + Days::new(2 * MAX_DAYS as u64);
                MINUTES_A_DAY.contains(&goal.minutes_a_day)
                    && (date_of(0)..=farthest).contains(&goal.until)
            }
            Self::Mock(MockState { allowed_seconds, used_seconds, .. }) => {
                [allowed_seconds, used_seconds].iter().all(|it| (0.0..1e8).contains(*it))
            }
            Self::Note { .. } | Self::Language(_) => true,
        };
        (!is_sound).then(|| "a value here is out of range".into())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_path_that_could_leave_the_folders_is_not_safe() {
        let unsafe_paths = [
            "",
            "pack",
            "/etc/x",
            "../x",
            "pack/../../x",
            "pack/./x",
            "pack//x",
            "pack/x/",
            "pack/..\\..\\x",
            "pack/C:/x",
            "pack/a\0",
            "pack/.git/config",
            "history.sqlite",
            "libraries/x",
            "Pack/x",
        ];
        unsafe_paths.iter().for_each(|path| assert!(!OwnFile::is_safe(path), "{path}"));
        assert!(OwnFile::is_safe("pack/problems/皇 后/cases.yaml"));
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn any_bytes_come_back(bytes: Vec<u8>) {
            let json = serde_json::to_string(&OwnFile::new(String::new(), bytes.clone())).unwrap();
            prop_assert_eq!(serde_json::from_str::<OwnFile>(&json).unwrap().bytes(), Some(bytes));
        }
    }
}
