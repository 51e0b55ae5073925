//! From source text to a program that can be started.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, anyhow, ensure};

use super::backend::{Checks, Context, MemoryLimits, Mode};
use super::build_folder::{BuildFolder, write_files};
use super::cache::{self, Cache, Entry};
use super::complaint::{Complaint, line_in};
use super::{Confinement, Toolchain, backend};
use crate::model::{Contract, Language, Overflow};
use crate::process::{Cancel, Launch, Sandbox, Scratch};
use crate::syntax::Source;

pub struct Builder {
    cache: Cache,
    confinement: Option<Confinement>,
    /// One lock for each language, so that a slow driver holds up only its own.
    drivers: [Mutex<Vec<Arc<Driver>>>; Language::ALL.len()],
}

struct Driver {
    toolchain: Toolchain,
    checks: Checks,
    entry: Entry,
    /// What its solutions may read besides themselves, if they are confined.
    readable: Option<Vec<PathBuf>>,
}

pub enum Built {
    Program(Box<Program>),
    Rejected(Complaint),
}

#[derive(Clone)]
pub struct Program {
    pub language: Language,
    pub contract: Contract,
    driver: Arc<Driver>,
    home: Arc<Home>,
}

enum Home {
    Cached(Entry),
    /// There was nothing to compile, so there is nothing worth keeping.
    Temporary(Scratch),
}

impl Builder {
    pub fn new(confinement: Option<Confinement>) -> Result<Self> {
        Ok(Self { cache: Cache::open()?, confinement, drivers: Default::default() })
    }

    /// `fresh` asks the toolchain again in place of trusting what it said before.
    pub fn toolchain(&self, language: Language, fresh: bool, cancel: &Cancel) -> Result<Toolchain> {
        Toolchain::find(language, self.cache.root(), fresh, cancel)
    }

    /// Gets a language ready, or says why it cannot be used.
    pub fn prepare(&self, language: Language, overflow: Overflow, cancel: &Cancel) -> Result<()> {
        self.driver(language, Checks { mode: Mode::Optimised, overflow }, cancel).map(drop)
    }

    pub fn build(
        &self,
        source: &Source,
        contract: &Contract,
        mode: Mode,
        cancel: &Cancel,
    ) -> Result<Built> {
        let (language, plan) = (source.language, &contract.signature.plan);
        ensure!(
            contract.signature.is_offered_in(language),
            "{} cannot hold this problem's nodes; use another language",
            language.title()
        );
        let backend = backend(language);
        let driver = self.driver(language, Checks { mode, overflow: contract.overflow }, cancel)?;
        let recipe = backend.solution(source, &driver.context(contract));
        let home = if recipe.steps.is_empty() {
            let folder = Scratch::new()?;
            write_files(&recipe, folder.path())?;
            Home::Temporary(folder)
        } else {
            let compile = |folder: &Path| {
                let build = BuildFolder { folder, sandbox: driver.sandbox(folder, folder), cancel };
                match build.follow(&recipe)? {
                    Ok(()) => Ok(Ok(())),
                    Err(failed) => build.blame(failed, &recipe, backend, plan).map(Err),
                }
            };
            // A build that could read any file must not stand in for one that could not.
            let reach: &[u8] = if driver.readable.is_some() { b"confined" } else { b"free" };
            let key = cache::key(recipe.ingredients(&driver.toolchain).into_iter().chain([reach]));
            match self.cache.entry(&key, cancel, compile)? {
                Ok(entry) => Home::Cached(entry),
                Err(complaint) => return Ok(Built::Rejected(complaint)),
            }
        };
        Ok(Built::Program(Box::new(Program {
            language,
            contract: contract.clone(),
            driver,
            home: Arc::new(home),
        })))
    }

    fn driver(&self, language: Language, checks: Checks, cancel: &Cancel) -> Result<Arc<Driver>> {
        let mut known =
            self.drivers[language as usize].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(driver) = known.iter().find(|driver| driver.checks == checks) {
            return Ok(Arc::clone(driver));
        }
        let toolchain = self.toolchain(language, false, cancel)?;
        let recipe = backend(language).driver(&toolchain, checks);
        let build = |folder: &Path| BuildFolder { folder, sandbox: None, cancel }.follow(&recipe);
        let entry = self
            .cache
            .entry(&cache::key(recipe.ingredients(&toolchain)), cancel, build)?
            .map_err(|failed| {
            let advice = backend(language).tool().install;
            anyhow!(
                "cannot run {}: its toolchain fails on kata's driver:\n{}\n{advice}",
                language.title(),
                failed.output.trim_end()
            )
        })?;
        let readable =
            self.confinement.as_ref().map(|rules| rules.readable(&toolchain, self.cache.root()));
        let driver = Arc::new(Driver { toolchain, checks, entry, readable });
        known.push(Arc::clone(&driver));
        Ok(driver)
    }
}

impl Driver {
    fn sandbox(&self, built: &Path, scratch: &Path) -> Option<Sandbox> {
        let own = [self.entry.path.clone(), built.to_owned()];
        let read = self.readable.as_ref()?.iter().cloned().chain(own).collect();
        Some(Sandbox {
            read,
            write: vec![scratch.to_owned(), "/dev/null".into()],
            running: built != scratch,
        })
    }

    fn context<'a>(&'a self, contract: &'a Contract) -> Context<'a> {
        Context {
            toolchain: &self.toolchain,
            driver: &self.entry.path,
            plan: &contract.signature.plan,
            order: contract.order,
            checks: self.checks,
        }
    }
}

impl Program {
    pub fn folder(&self) -> &Path {
        match &*self.home {
            Home::Cached(entry) => &entry.path,
            Home::Temporary(folder) => folder.path(),
        }
    }

    /// The command that runs the program, and the empty folder that it runs in.
    pub fn launch(&self, limits: MemoryLimits) -> Result<(Launch, Scratch)> {
        let scratch = Scratch::new()?;
        let context = self.driver.context(&self.contract);
        let launch = Launch {
            folder: scratch.path().to_owned(),
            minimal_env: true,
            stack_bytes: Some(limits.stack),
            channel: true,
            sandbox: self.driver.sandbox(self.folder(), scratch.path()),
            ..backend(self.language)
                .launch(self.folder(), &context, limits)
                .env("TMPDIR", scratch.path())
        };
        Ok((launch, scratch))
    }

    /// The solution's line behind a crash's code addresses, where the language can tell.
    pub fn line_at(&self, addresses: &str, cancel: &Cancel) -> Option<usize> {
        let step = backend(self.language).locate(self.folder(), addresses)?;
        let (folder, sandbox) =
            (self.folder(), self.driver.sandbox(self.folder(), Path::new("/dev/null")));
        line_in(&BuildFolder { folder, sandbox, cancel }.run(&step).ok()?.output)
    }

    /// A sanitizer's report names the line, or at least the address.
    pub fn line_in_report(&self, stderr: &str, cancel: &Cancel) -> Option<usize> {
        line_in(stderr)
            .or_else(|| self.line_at(&backend(self.language).addresses_in(stderr), cancel))
    }
}
