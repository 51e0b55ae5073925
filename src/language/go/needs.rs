//! What the website's Go has, and this machine's may not.

use super::gods;
use super::types::Go;
use crate::language::Complaint;
use crate::language::additions::Additions;
use crate::language::backend::Needs;
use crate::language::libraries::Lacking;
use crate::language::shortfall::{Diagnostic, Shortfall, groups, matches, release_of};
use crate::language::toolchain::Toolchain;
use crate::syntax::Source;

const ADDITIONS: Additions = Additions(include_str!("newer.txt"));
/// What an older compiler says of each, the code that it says it of, and the release that brought it.
const SYNTAX: [(&str, &str, &str, u32); 2] = [
    ("generic type cannot be alias|generic type alias requires", "", "a generic alias", 24),
    ("is not a type", r"\bnew\(", "`new` of a value", 26),
];

impl Needs for Go {
    fn cores(&self) -> u32 {
        4
    }

    fn lacking_to_build(
        &self,
        source: &Source,
        complaint: &Complaint,
        toolchain: &Toolchain,
    ) -> Option<Shortfall> {
        Shortfall::of_errors(source, complaint, |error| {
            without_gods(error, toolchain).or_else(|| too_old(error, source, toolchain))
        })
    }
}

fn without_gods(error: &Diagnostic, toolchain: &Toolchain) -> Option<Lacking> {
    let [path] = groups(r"could not import (\S+)", error.head)?;
    let (module, package) =
        gods::split(path).filter(|_| gods::locate(path, toolchain).is_none())?;
    let version = if module == gods::MODULES[0] { "v1.18.1" } else { "v2.0.0-alpha" };
    Some(Lacking(format!(
        "this file needs {package} from gods, which the website has.\n\
         Fetch it with:\n\n  go mod download {module}@{version}"
    )))
}

fn too_old(error: &Diagnostic, source: &Source, toolchain: &Toolchain) -> Option<Lacking> {
    let [_, release] = release_of("Go", &toolchain.version);
    let syntax = SYNTAX.into_iter().find(|&(said, code, _, since)| {
        since > release && matches(said, error.text) && matches(code, error.code)
    });
    let syntax = syntax.map(|(_, _, what, since)| (what.to_owned(), since));
    let range = || {
        let is_met = release < 23 && ranges_over_a_function(error, source);
        is_met.then(|| ("`range` over a function".to_owned(), 23))
    };
    let (what, since) = syntax.or_else(range).or_else(|| newer_name(error, release))?;
    let remedy = format!("Put Go 1.{since} or newer first on PATH.");
    Some(Lacking::too_old(&toolchain.version, &what, Some(error.line), &remedy))
}

fn ranges_over_a_function(error: &Diagnostic, source: &Source) -> bool {
    const ITERATOR: &str = r"func\(.*func\(.*\) bool\)";
    let Some([ty]) = groups(r"cannot range over .* of type (.*)\)", error.head) else {
        return false;
    };
    let is_declared_so =
        |[name]: [&str; 1]| matches(&format!(r"\b{name}(\[.*\])?[ =]+{ITERATOR}"), &source.text);
    matches(ITERATOR, ty) || groups(r"^(\w+)", ty).is_some_and(is_declared_so)
}

fn newer_name(error: &Diagnostic, release: u32) -> Option<(String, u32)> {
    let said = error.head;
    let method =
        || groups(r#"\(type \*?(?:"[\w/]+/)?([\w."]+) has no field or method (\w+)"#, said);
    if let Some([owner, name]) = groups(r"undefined: (\w+)\.(\w+)", said).or_else(method) {
        let owner = owner.replace('"', "");
        return Some((format!("`{owner}.{name}`"), ADDITIONS.since(&owner, name, release)?));
    }
    let [package] = groups(r"(?:could not import|undefined:) (\w+)", said)?;
    // Or it is a variable that was never declared.
    let is_package =
        said.contains("import") || matches(&format!(r"\b{package}\.[A-Z]"), error.code);
    let since = ADDITIONS.since("import", package, release).filter(|_| is_package)?;
    Some((format!("the package `{package}`"), since))
}
