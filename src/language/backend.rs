//! What kata needs from a language, a trait for each job. A backend describes work and does none.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::complaint::{Complaint, objections};
use super::habits::Habits;
use super::libraries::Bundle;
use super::recipe::Recipe;
use super::script::Script;
use super::shortfall::{Shortfall, Thrown};
use super::toolchain::{Probe, Tool, Toolchain};
use crate::model::hidden::HiddenCall;
use crate::model::plan::Plan;
use crate::model::{NodeKind, Order, Overflow, Type, Value};
use crate::process::Launch;
use crate::syntax::Source;
use crate::syntax::tracing::Objection;

/// The string, with its quotes, that a starter fails with.
pub const UNWRITTEN: &str = "\"your solution goes here\"";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Optimised,
    /// Unoptimised, with debug information and the language's run-time checks.
    Checked,
    /// Optimised, and able to count the space that a call uses.
    Counting,
    /// With the recorder that `kata trace` needs, for a file that is instrumented to call it.
    Traced,
}

/// Which faults a build stops at. A driver is built for each that is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checks {
    pub mode: Mode,
    pub overflow: Overflow,
}

/// What is known once the driver has been built.
pub struct Context<'a> {
    pub toolchain: &'a Toolchain,
    /// The folder that [`Builds::driver`] was built in.
    pub driver: &'a Path,
    pub plan: &'a Plan,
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

/// A program that calls the solution on one input, with no kata around it.
pub struct Standalone {
    pub recipe: Recipe,
    /// The command that opens it in a debugger, from the current folder.
    pub debugger: Vec<String>,
}

pub trait Backend:
    Described + Tools + Needs + Declarations + Builds + Crashes + Standalones + Sync
{
}

impl<T: Described + Tools + Needs + Declarations + Builds + Crashes + Standalones + Sync> Backend
    for T
{
}

/// Answering the questions of the code that all languages share.
pub trait Described {
    fn habits(&self) -> &'static Habits;
}

/// Finding the compiler or the interpreter.
pub trait Tools {
    /// What to look for on this machine.
    fn tool(&self) -> Tool;

    /// Asks the program that was found about itself. The result is cached.
    fn probe(&self, probe: &Probe) -> Result<Toolchain>;

    /// Other programs that may build a file which the usual one rejects.
    fn rivals(&self) -> Vec<PathBuf> {
        Vec::new()
    }
}

/// What a file may need that the website has, and that this machine may lack.
pub trait Needs {
    /// The libraries that `kata doctor --install` fetches.
    fn bundles(&self, _toolchain: &Toolchain) -> Vec<Bundle> {
        Vec::new()
    }

    /// How many cores the runtime may keep busy for one call, with its collector and its compiler.
    fn cores(&self) -> u32 {
        1
    }

    /// What a file that failed to build uses, and this machine lacks.
    fn lacking_to_build(&self, _: &Source, _: &Complaint, _: &Toolchain) -> Option<Shortfall> {
        None
    }

    /// The same for an error that a driver caught, which may be one of syntax.
    fn lacking_to_run(&self, _: &Thrown, _: &Toolchain) -> Option<Shortfall> {
        None
    }
}

/// Code that the learner reads.
pub trait Declarations {
    /// How this language spells the function that a problem calls `name`.
    fn function_name(&self, name: &str) -> String {
        name.to_owned()
    }

    /// The solution as LeetCode declares it, with `body` in each function.
    fn declaration(&self, plan: &Plan, body: &str) -> String;

    /// A file that builds, fails, and draws no warning from an editor.
    fn starter(&self, plan: &Plan) -> String;

    /// The class of such nodes, with the fields and constructors that the website gives it.
    fn node_class(&self, kind: NodeKind) -> Option<String>;

    /// What a solution needs beside it to make the call, which compares with `kata_secret`.
    fn hidden_call(&self, call: &HiddenCall) -> String;

    /// Why this language cannot hold `value`, a scalar of type `ty`.
    fn refuses(&self, _value: &Value, _ty: &Type) -> Option<String> {
        None
    }
}

/// Building a solution with its glue, and starting it.
pub trait Builds {
    /// The part that solutions share. It is built once for each toolchain and set of `packages`.
    fn driver(&self, toolchain: &Toolchain, checks: Checks, packages: &[String]) -> Recipe;

    /// What `source` imports that the usual driver was not built with.
    fn packages(&self, _source: &Source, _toolchain: &Toolchain) -> Vec<String> {
        Vec::new()
    }

    /// What the learner should know of every build with this toolchain.
    fn remark(&self, _toolchain: &Toolchain) -> Option<&'static str> {
        None
    }

    fn solution(&self, source: &Source, context: &Context) -> Recipe;

    /// A compiler that stays running, and can take every step of [`Self::solution`]'s recipes.
    fn resident(&self, _: &Toolchain, _driver: &Path) -> Option<Launch> {
        None
    }

    /// The command that runs the solution built in `built`.
    fn launch(&self, built: &Path, context: &Context, limits: MemoryLimits) -> Launch;

    /// Memory that the runtime may take for itself as it works, on top of the limit.
    fn overhead(&self, _limits: MemoryLimits) -> u64 {
        0
    }

    /// Whether code is compiled as it runs, so that a first call is far slower than later ones.
    fn warms_up(&self) -> bool {
        false
    }

    /// The driver's count of space cannot see a change of fewer bytes than this.
    fn space_resolution(&self) -> u64 {
        1024
    }

    /// Whether a solution can have code of its own run before the driver says `ready`.
    fn can_run_before_ready(&self) -> bool {
        false
    }

    /// Whether the nodes and objects of each call stay in memory for as long as the process.
    fn leaks(&self) -> bool {
        false
    }
}

/// Reading what the compiler and the runtime say.
pub trait Crashes {
    /// Takes kata's traces out of the compiler's output.
    fn tidy(&self, output: &str) -> String {
        output.to_owned()
    }

    /// Whether the compiler shows the line that an error is on.
    fn quotes_code(&self) -> bool {
        true
    }

    /// The errors of a traced build.
    fn objections(&self, output: &str) -> Vec<Objection> {
        objections(output)
    }

    fn explain(&self, _stderr: &str) -> Option<Crash> {
        None
    }

    /// Where the report of a dying runtime begins, if it is too long to show.
    fn start_of_trace(&self, _stderr: &str) -> Option<usize> {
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

    /// The code addresses in a checker's report, with spaces between.
    fn addresses_in(&self, _stderr: &str) -> String {
        String::new()
    }
}

pub trait Standalones {
    fn standalone(&self, source: &Source, script: &Script, context: &Context) -> Standalone;

    /// Whether a compiler limits how many statements the program can have.
    fn is_compiled(&self) -> bool {
        true
    }
}

/// The first of `debuggers` that is installed, or else the first.
pub fn installed(debuggers: &[&'static str]) -> String {
    debuggers.iter().find(|name| which::which(name).is_ok()).unwrap_or(&debuggers[0]).to_string()
}

/// Refuses a `char` above `max`, for languages whose `char` is narrower than Unicode.
pub fn refuse_wide_char(value: &Value, ty: &Type, max: char, limit: &str) -> Option<String> {
    let wide = *ty == Type::Char && value.as_text()?.chars().any(|c| c > max);
    wide.then(|| format!("{value} does not fit: {limit}"))
}
