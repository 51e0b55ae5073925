//! What the code that all languages share must know of each, as plain data.
//!
//! No field has a default, so the compiler lists what a new language must decide.

use std::time::Duration;

use crate::model::Language;
use crate::model::plan::Plan;
use crate::syntax::variants::Bundle;
use crate::syntax::{Edit, Function, Source};

pub struct Habits {
    pub layout: Layout,
    pub copies: Copies,
    /// The website's `Interval`.
    pub interval_class: &'static str,
    /// Gives the plan the types that a file has chosen for its functions, if the glue needs them.
    pub own_types: Option<fn(&Source, &[Function], &mut Plan)>,
    /// The start of a line that must come before any import, and only once. A starter begins with it.
    pub opening: Option<&'static str>,
    /// A file may give its function no name.
    pub has_default_exports: bool,
    /// The website has exercises on the language itself, which await a call or spread its arguments.
    pub has_exercises_of_its_own: bool,
    /// The language whose toolchain fetches its libraries.
    pub libraries_of: Language,
    /// The code to put after a problem's helper, if that text asks for kata's toolkit.
    pub toolkit: fn(&str) -> Option<&'static str>,
    /// For `kata new`, the body of a right solution.
    pub largest_of_nums: &'static str,
    /// And that of a wrong one.
    pub first_of_nums: &'static str,
}

/// Where a solution's functions must stand, so that a misplaced one can be told how to move.
pub struct Layout {
    /// The keyword of what has methods.
    pub holder: &'static str,
    pub functions: Functions,
    pub receiver: Receiver,
    pub constructor: Constructor,
}

/// Where the function of a problem that has no class stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Functions {
    InSolution,
    InSolutionOrFree,
    Free,
}

/// How a method names its object.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Receiver {
    Implicit,
    /// Every method has `self` first, unless it is decorated.
    SelfAlways,
    /// Those of a problem's class have `self` first, and the function in `Solution` has none.
    SelfInObjects,
    /// It stands before the method's name, outside the type.
    BeforeTheName,
}

/// What makes an object, with its name.
#[derive(Clone, Copy)]
pub enum Constructor {
    /// The compiler or the runtime says what is wrong with it.
    BuiltIn,
    /// A class whose constructor takes nothing can do without.
    OptionalMethod(&'static str),
    /// Only a codec can do without.
    RequiredMethod(&'static str),
    FreeFunction(&'static str),
}

/// How the edited copies of a file are built and run.
pub struct Copies {
    pub switch: Switch,
    /// The compiler's flags to leave out, for a quick build that lists every error.
    pub dropped_flags: &'static [&'static str],
    /// And those to add.
    pub added_flags: &'static [&'static str],
    /// Its driver can end a call by itself.
    pub gives_up: bool,
    /// What a copy's first call may spend on getting ready.
    pub loading: Duration,
    /// A line to send after a copy's source, where the input is small.
    pub for_small_inputs: Option<&'static str>,
}

/// Makes one file of copies, each given by its number and its edits.
type Join = fn(&Source, &[(usize, Vec<Edit>)]) -> Bundle;

/// How to get from one copy to the next.
#[derive(Clone, Copy)]
pub enum Switch {
    /// Nothing is built. The running driver is sent this text of the copy.
    SendSource(fn(&Source) -> String),
    /// Many are compiled as one file. The running driver is sent the copy's part of what that gives.
    SendScript { joined: Join, script_of: fn(&str, usize) -> Option<String> },
    /// Many are built into one program, whose running driver is sent the number.
    SendNumber,
    /// Many are built into one program, which is started again with the number in its environment.
    Restart,
}
