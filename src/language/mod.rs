//! One module and one driver for each language, behind [`Backend`].
//! `docs/adding-a-language.md` describes the protocol that drivers speak.

mod build_folder;
mod builder;
mod cache;
mod confinement;
mod cpp;
mod java;
mod javascript;
mod python;
mod rust;
mod standalone;
mod starter;
mod toolchain;

use std::path::Path;

use anyhow::Result;

pub use builder::{Builder, Built, Program};
pub use confinement::Confinement;
pub use starter::{starter, starter_name};
pub use toolchain::{Probe, Tool, Toolchain};

use crate::model::{Language, Order, Overflow, Signature, Type, Value};
use crate::process::Launch;
use crate::syntax::Source;

/// Every solution is built under this name, so that one build serves a file wherever it lives.
/// Messages get the learner's own name back before they are shown.
pub const SOLUTION: &str = "kata_solution";
/// The generated code that calls the solution.
const GLUE: &str = "kata_glue";

/// The string, with its quotes, that a starter fails with.
pub const UNWRITTEN: &str = "\"your solution goes here\"";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Optimised,
    /// Unoptimised, with debug information and the language's run-time checks.
    Checked,
}

/// Which faults a build stops at. A driver is built for each that is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checks {
    pub mode: Mode,
    pub overflow: Overflow,
}

/// Files to write into an empty folder, and commands to run there.
#[derive(Debug, Default)]
pub struct Recipe {
    pub files: Vec<(String, String)>,
    pub steps: Vec<Launch>,
    /// Makes later work faster, where the toolchain supports it; its failure is ignored.
    pub extra: Option<Launch>,
    /// Checks the solution without the glue, to tell its own errors from a wrong signature.
    pub alone: Option<Launch>,
}

impl Recipe {
    fn file(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.files.push((name.into(), text.into()));
        self
    }

    fn step(mut self, step: Launch) -> Self {
        self.steps.push(step);
        self
    }

    fn optional_step(self, step: Launch) -> Self {
        Self { extra: Some(step), ..self }
    }
}

/// What is known once the driver has been built.
pub struct Context<'a> {
    pub toolchain: &'a Toolchain,
    /// The folder that [`Backend::driver`] was built in.
    pub driver: &'a Path,
    pub signature: &'a Signature,
    pub order: Order,
    pub checks: Checks,
}

/// The memory that a run may use, in bytes.
#[derive(Clone, Copy, Debug)]
pub struct MemoryLimits {
    pub memory: u64,
    pub stack: u64,
}

/// A language's reading of how a run ended.
pub enum Crash {
    OutOfMemory,
    StackOverflow,
    Other(&'static str),
}

pub trait Backend: Sync {
    /// What to look for on this machine.
    fn tool(&self) -> Tool;

    /// Asks the program that was found about itself. The result is cached.
    fn probe(&self, probe: &Probe) -> Result<Toolchain>;

    /// How this language spells the function that a problem calls `name`.
    fn function_name(&self, name: &str) -> String {
        name.to_owned()
    }

    /// The solution as LeetCode declares it, around `body`.
    fn declaration(&self, signature: &Signature, body: &str) -> String;

    /// A file that builds, fails, and draws no warning from an editor.
    fn starter(&self, signature: &Signature) -> String;

    fn standalone(
        &self,
        source: &Source,
        call: &standalone::Call,
        toolchain: &Toolchain,
    ) -> standalone::Standalone;

    /// The part that all solutions share. It is built once for each toolchain.
    fn driver(&self, toolchain: &Toolchain, checks: Checks) -> Recipe;

    fn solution(&self, source: &Source, context: &Context) -> Recipe;

    /// The command that runs the solution built in `built`.
    fn launch(&self, built: &Path, context: &Context, limits: MemoryLimits) -> Launch;

    /// Memory that the runtime may take for itself as it works, on top of the limit.
    fn overhead(&self, _limits: MemoryLimits) -> u64 {
        0
    }

    /// Whether a solution can have code of its own run before the driver says `ready`.
    fn can_run_before_ready(&self) -> bool {
        false
    }

    /// Takes kata's traces out of the compiler's output.
    fn tidy(&self, output: &str) -> String {
        output.to_owned()
    }

    fn explain(&self, _stderr: &str) -> Option<Crash> {
        None
    }

    /// Whether a line that the runtime printed says nothing to the learner, as kata's own frames do.
    fn is_noise(&self, _line: &str) -> bool {
        false
    }

    /// The command that turns the code addresses of a crash into `file:line`.
    fn locate(&self, _built: &Path, _addresses: &str) -> Option<Launch> {
        None
    }

    /// Why this language cannot hold `value`, a scalar of type `ty`.
    fn refuses(&self, _value: &Value, _ty: &Type) -> Option<String> {
        None
    }
}

pub fn backend(language: Language) -> &'static dyn Backend {
    match language {
        Language::Rust => &rust::Rust,
        Language::Cpp => &cpp::Cpp,
        Language::Java => &java::Java,
        Language::JavaScript => &javascript::JavaScript,
        Language::Python => &python::Python,
    }
}

/// The parameters, each spelt by `spell(position, name, type)`, with commas between.
fn each_param(signature: &Signature, spell: impl Fn(usize, &str, &Type) -> String) -> String {
    let params = signature.params.iter().enumerate();
    params.map(|(at, param)| spell(at, &param.name, &param.ty)).collect::<Vec<_>>().join(", ")
}

/// For drivers that call by name: the function, and which argument holds the answer (or -1).
fn call_arguments(signature: &Signature) -> [String; 2] {
    [signature.name.clone(), signature.answer_in.map_or("-1".into(), |at| at.to_string())]
}

/// Refuses a `char` above `max`, for languages whose `char` is narrower than Unicode.
fn refuse_wide_char(value: &Value, ty: &Type, max: char, limit: &str) -> Option<String> {
    let wide = *ty == Type::Char && value.as_text()?.chars().any(|c| c > max);
    wide.then(|| format!("{value} does not fit: {limit}"))
}
