//! From source text to a program that can be started.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow, bail};
use tempfile::TempDir;

use super::cache::{self, Cache, Entry};
use super::{Backend, Code, Context, GLUE, Mode, Recipe, Room, SOLUTION, Toolchain, backend};
use crate::model::files::MIB;
use crate::model::{Language, Signature};
use crate::process::{Allowance, Cancel, Child, Launch, Stop};

const BUILD_TIME: Duration = Duration::from_secs(60);
const BUILD_MEMORY: u64 = 2048 * MIB;
const KEPT_OUTPUT: usize = 8 * 1024;

pub struct Builder {
    cache: Cache,
    /// One lock for each language, so that a slow driver holds up only its own.
    drivers: [Mutex<Vec<Arc<Driver>>>; Language::ALL.len()],
}

struct Driver {
    toolchain: Toolchain,
    mode: Mode,
    entry: Entry,
}

pub enum Built {
    Program(Box<Program>),
    /// The compiler's complaint, which calls the file [`SOLUTION`].
    Rejected(String),
}

pub struct Program {
    pub language: Language,
    pub signature: Signature,
    driver: Arc<Driver>,
    home: Home,
}

enum Home {
    Cached(Entry),
    /// There was nothing to compile, so there is nothing worth keeping.
    Temporary(TempDir),
}

impl Builder {
    pub fn new() -> Result<Self> {
        Ok(Self { cache: Cache::open()?, drivers: Default::default() })
    }

    /// `fresh` asks the toolchain again in place of trusting what it said before.
    pub fn toolchain(&self, language: Language, fresh: bool, cancel: &Cancel) -> Result<Toolchain> {
        Toolchain::find(language, self.cache.root(), fresh, cancel)
    }

    pub fn build(
        &self,
        language: Language,
        text: &str,
        signature: &Signature,
        mode: Mode,
        cancel: &Cancel,
    ) -> Result<Built> {
        let backend = backend(language);
        let driver = self.driver(language, mode, cancel)?;
        let recipe =
            backend.solution(&Code::new(text, backend.syntax()), &driver.context(signature));
        let home = if recipe.steps.is_empty() {
            let folder = cache::scratch()?;
            write_files(&recipe, folder.path())?;
            Home::Temporary(folder)
        } else {
            let compile = |folder: &Path| match follow(&recipe, folder, cancel)? {
                Ok(()) => Ok(Ok(())),
                Err(failed) => blame(failed, &recipe, folder, backend, signature, cancel).map(Err),
            };
            match self.cache.entry(&key(&recipe, &driver.toolchain), cancel, compile)? {
                Ok(entry) => Home::Cached(entry),
                Err(complaint) => return Ok(Built::Rejected(complaint)),
            }
        };
        Ok(Built::Program(Box::new(Program {
            language,
            signature: signature.clone(),
            driver,
            home,
        })))
    }

    fn driver(&self, language: Language, mode: Mode, cancel: &Cancel) -> Result<Arc<Driver>> {
        let mut known =
            self.drivers[language as usize].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(driver) = known.iter().find(|driver| driver.mode == mode) {
            return Ok(Arc::clone(driver));
        }
        let toolchain = self.toolchain(language, false, cancel)?;
        let recipe = backend(language).driver(&toolchain, mode);
        let build = |folder: &Path| follow(&recipe, folder, cancel);
        let entry =
            self.cache.entry(&key(&recipe, &toolchain), cancel, build)?.map_err(|failed| {
                let advice = backend(language).tool().install;
                anyhow!(
                    "cannot run {}: its toolchain fails on kata's driver:\n{}\n{advice}",
                    language.title(),
                    failed.output.trim_end()
                )
            })?;
        let driver = Arc::new(Driver { toolchain, mode, entry });
        known.push(Arc::clone(&driver));
        Ok(driver)
    }
}

impl Driver {
    fn context<'a>(&'a self, signature: &'a Signature) -> Context<'a> {
        Context { toolchain: &self.toolchain, driver: &self.entry.path, signature, mode: self.mode }
    }
}

impl Program {
    pub fn folder(&self) -> &Path {
        match &self.home {
            Home::Cached(entry) => &entry.path,
            Home::Temporary(folder) => folder.path(),
        }
    }

    /// The command that runs the program, and the empty folder that it runs in.
    pub fn launch(&self, room: Room) -> Result<(Launch, TempDir)> {
        let scratch = cache::scratch()?;
        let context = self.driver.context(&self.signature);
        let launch = Launch {
            folder: scratch.path().to_owned(),
            minimal_env: true,
            stack_bytes: Some(room.stack),
            channel: true,
            ..backend(self.language)
                .launch(self.folder(), &context, room)
                .env("TMPDIR", scratch.path())
        };
        Ok((launch, scratch))
    }

    /// `file:line` for each of a crash's code addresses, where the language can tell.
    pub fn locate(&self, addresses: &str, cancel: &Cancel) -> Option<String> {
        let step = backend(self.language).locate(self.folder(), addresses)?;
        Some(run_step(&step, self.folder(), cancel).ok()?.output)
    }
}

fn key(recipe: &Recipe, toolchain: &Toolchain) -> String {
    cache::key(&format!("{recipe:?} {toolchain:?}"))
}

struct Finished {
    stop: Stop,
    output: String,
}

fn write_files(recipe: &Recipe, folder: &Path) -> Result<()> {
    for (name, text) in &recipe.files {
        let path: PathBuf = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, text))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// Runs the steps up to the first that fails.
fn follow(recipe: &Recipe, folder: &Path, cancel: &Cancel) -> Result<Result<(), Finished>> {
    write_files(recipe, folder)?;
    for step in &recipe.steps {
        let finished = run_step(step, folder, cancel)?;
        if finished.stop != Stop::Exited(0) {
            return Ok(Err(finished));
        }
    }
    if let Some(extra) = &recipe.extra {
        run_step(extra, folder, cancel)?;
    }
    Ok(Ok(()))
}

fn run_step(step: &Launch, folder: &Path, cancel: &Cancel) -> Result<Finished> {
    let launch = Launch { folder: folder.to_owned(), ..step.clone().env("TMPDIR", folder) };
    let mut child = Child::start(&launch, KEPT_OUTPUT, cancel)?;
    child.memory_limit = BUILD_MEMORY;
    let stop = child.wait(Allowance::patient(BUILD_TIME))?;
    let prints = child.take_prints();
    let output = (prints.stdout + &prints.stderr).replace(&format!("{}/", folder.display()), "");
    Ok(Finished { stop, output })
}

/// Decides whose fault a failed build is: the solution's (a complaint) or the machine's (an error).
fn blame(
    mut failed: Finished,
    recipe: &Recipe,
    folder: &Path,
    backend: &dyn Backend,
    signature: &Signature,
    cancel: &Cancel,
) -> Result<String> {
    match failed.stop {
        Stop::Time { .. } => {
            return Ok(format!("the build took more than {} s", BUILD_TIME.as_secs()));
        }
        Stop::Memory => return Ok(format!("the build took more than {} MiB", BUILD_MEMORY / MIB)),
        _ => {}
    }
    let about_the_code = [SOLUTION, GLUE].iter().any(|name| failed.output.contains(name));
    if !about_the_code || failed.output.contains("No space left on device") {
        bail!(
            "the compiler failed, and not over the solution; try `kata doctor`:\n{}",
            failed.output.trim_end()
        );
    }
    if let Some(alone) =
        recipe.alone.as_ref().filter(|_| failed.output.contains(&format!("{GLUE}.")))
    {
        failed = run_step(alone, folder, cancel)?;
        if failed.stop == Stop::Exited(0) {
            let expected = backend.declaration(signature, "...");
            return Ok(format!(
                "the function cannot be called as the problem declares it:\n\n{expected}"
            ));
        }
    }
    Ok(backend.tidy(&failed.output).trim_end().to_owned())
}
