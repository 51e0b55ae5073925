//! Finding a language's compiler or interpreter, and remembering what it said about itself.

use std::env;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use serde::{Deserialize, Serialize};

use super::{backend, cache};
use crate::model::Language;
use crate::model::files::shown;
use crate::model::text::{one_line, shorten};
use crate::process::{self, Allowance, Cancel, Child, Launch, Stop};

/// Version managers switch without touching their shims. These give a switch away at once;
/// any other is noticed when the memo expires.
const SWITCH_VARIABLES: [&str; 5] =
    ["PATH", "RUSTUP_TOOLCHAIN", "RUSTUP_HOME", "PYENV_VERSION", "JAVA_HOME"];
const SWITCH_FILES: [&str; 3] = [".rustup/settings.toml", ".pyenv/version", ".tool-versions"];
const MEMO_LIFE: Duration = Duration::from_secs(24 * 3600);

pub struct Tool {
    /// The variable that overrides the search, and the path to add to its value.
    pub variable: Option<(&'static str, &'static str)>,
    /// Programs to look for on `PATH`, best first.
    pub names: &'static [&'static str],
    pub install: &'static str,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Toolchain {
    /// The real program, past any shim.
    pub program: PathBuf,
    pub version: String,
    /// Flags that depend on what this toolchain supports.
    pub flags: Vec<String>,
    /// Folders that the toolchain reads from.
    pub homes: Vec<PathBuf>,
    /// Changes when the program is replaced.
    pub stamp: String,
}

/// A program that was found, ready to be questioned.
pub struct Probe<'a> {
    pub found: PathBuf,
    /// Words that followed the program in its variable, as in `CXX="g++ -m64"`.
    pub flags: Vec<String>,
    cancel: &'a Cancel,
}

impl Probe<'_> {
    pub fn ask(&self, args: &[&str]) -> Result<String> {
        self.ask_other(&self.found, args)
    }

    /// What `program` prints on both streams, stdout first.
    pub fn ask_other(&self, program: &Path, args: &[&str]) -> Result<String> {
        // From the root, so that the current folder's version files have no say.
        let launch = Launch { folder: "/".into(), ..Launch::new(program).args(args) };
        let mut child = Child::start(&launch, 32 * 1024, self.cancel)?;
        let stop = child.wait(Allowance::patient(Duration::from_secs(30)))?;
        let prints = child.take_prints();
        if stop != Stop::Exited(0) {
            let said = prints.stderr.lines().next().unwrap_or("it gave no reason");
            bail!("{} does not work ({})", shown(program), shorten(&one_line(said), 200));
        }
        Ok(prints.stdout + &prints.stderr)
    }
}

impl Toolchain {
    pub fn command(&self) -> Launch {
        Launch::new(&self.program).args(&self.flags)
    }

    /// `fresh` ignores the memo.
    pub(super) fn find(
        language: Language,
        cache: &Path,
        fresh: bool,
        cancel: &Cancel,
    ) -> Result<Self> {
        let tool = backend(language).tool();
        let mut failure = None;
        for candidate in candidates(&tool) {
            let probe = candidate.map(|(found, flags)| Probe { found, flags, cancel });
            match probe.and_then(|probe| Self::recall_or_probe(language, &probe, cache, fresh)) {
                Ok(toolchain) => return Ok(toolchain),
                Err(error) if error.is::<process::Interrupted>() => return Err(error),
                Err(error) => failure = failure.or(Some(format!("{error:#}"))),
            }
        }
        let reason = failure.unwrap_or(format!("`{}` is not on PATH", tool.names[0]));
        bail!("cannot run {}: {reason}.\n{}", language.title(), tool.install)
    }

    fn recall_or_probe(
        language: Language,
        probe: &Probe,
        cache: &Path,
        fresh: bool,
    ) -> Result<Self> {
        let home = dirs::home_dir().unwrap_or_default();
        let circumstances = format!(
            "{} {:?} {:?} {:?} {:?}",
            env!("CARGO_PKG_VERSION"),
            (&probe.found, stamp(&probe.found)),
            probe.flags,
            SWITCH_VARIABLES.map(env::var_os),
            SWITCH_FILES.map(|file| stamp(&home.join(file))),
        );
        let (key, memo) =
            (cache::key(&circumstances), cache.join(format!("{}.json", language.id())));
        let recalled = || {
            let age = fs::metadata(&memo).ok()?.modified().ok()?.elapsed().ok()?;
            let (for_key, known): (String, Self) =
                serde_json::from_slice(&fs::read(&memo).ok()?).ok()?;
            (for_key == key && age < MEMO_LIFE && known.stamp == stamp(&known.program))
                .then_some(known)
        };
        if let Some(known) = recalled().filter(|_| !fresh) {
            return Ok(known);
        }
        let mut toolchain = backend(language).probe(probe)?;
        toolchain.stamp = stamp(&toolchain.program);
        // Losing the memo only costs another probe.
        if let (Ok(json), Ok(draft)) =
            (serde_json::to_vec(&(key, &toolchain)), tempfile::NamedTempFile::new_in(cache))
        {
            let _ = fs::write(&draft, json).map(|()| draft.persist(memo));
        }
        Ok(toolchain)
    }
}

fn candidates(tool: &Tool) -> Vec<Result<(PathBuf, Vec<String>)>> {
    let locate = |name: &str| std::path::absolute(which::which(name).ok()?).ok();
    let set = |(name, suffix)| {
        Some((name, env::var(name).ok().filter(|v| !v.trim().is_empty())?, suffix))
    };
    let Some((name, value, suffix)) = tool.variable.and_then(set) else {
        return tool
            .names
            .iter()
            .filter_map(|name| Some(Ok((locate(name)?, Vec::new()))))
            .collect();
    };
    let with_flags = || {
        // A compiler cache in front would only repeat kata's own.
        let mut words = value.split_whitespace().skip_while(|word| word.ends_with("ccache"));
        Some((locate(words.next()?)?, words.map(str::to_owned).collect()))
    };
    let found =
        locate(&format!("{value}{suffix}")).map(|path| (path, Vec::new())).or_else(with_flags);
    let path = one_line(&format!("{value}{suffix}"));
    vec![found.ok_or_else(|| {
        anyhow!("{name} points to {path}, which is not a program; correct or unset it")
    })]
}

fn stamp(path: &Path) -> String {
    let stamp =
        |file: fs::Metadata| format!("{} {} {}", file.len(), file.mtime(), file.mtime_nsec());
    fs::metadata(path).map(stamp).unwrap_or_default()
}

/// The first `N` lines of a probe's answer.
pub fn lines<const N: usize>(answer: &str) -> Result<[&str; N]> {
    let lines: Vec<_> = answer.lines().take(N).collect();
    lines.try_into().ok().context("it did not describe itself as expected")
}

/// The folder above the `bin` that holds `program`.
pub fn prefix(program: &Path) -> Option<PathBuf> {
    let real = program.canonicalize().ok()?;
    real.parent().filter(|folder| folder.ends_with("bin"))?.parent().map(Path::to_owned)
}
