//! What the website's TypeScript has, and this machine's may not.

use super::toolchain::COMPILER;
use super::types::TypeScript;
use crate::language::backend::Needs;
use crate::language::javascript::{ADDITIONS, JavaScript, without_library};
use crate::language::libraries::{Bundle, Lacking};
use crate::language::shortfall::{Diagnostic, Shortfall, Thrown, groups, matches, release_of};
use crate::language::toolchain::Toolchain;
use crate::language::{Complaint, INSTALL_COMMAND};
use crate::syntax::Source;
use crate::syntax::newer::Construct;

/// The website's compiler, 5.7, which is the one that kata fetches.
const WEBSITE: u32 = 57;
/// How the compiler writes the type of each owner in the table of additions.
const OWNERS: [(&str, &str); 6] = [
    (r"\]$|^(Readonly)?Array<", "Array.prototype"),
    (r"^(Big)?(Int|Uint|Float)\d+", "TypedArray.prototype"),
    (r"^(Readonly)?Set<", "Set.prototype"),
    (r"^(\w*Iterator|Generator)<", "Iterator.prototype"),
    (r#"^(string$|")"#, "String.prototype"),
    ("^ArrayBuffer$", "ArrayBuffer.prototype"),
];

impl Needs for TypeScript {
    fn cores(&self) -> u32 {
        JavaScript.cores()
    }

    fn bundles(&self, toolchain: &Toolchain) -> Vec<Bundle> {
        JavaScript.bundles(toolchain)
    }

    fn lacking_to_build(
        &self,
        source: &Source,
        complaint: &Complaint,
        toolchain: &Toolchain,
    ) -> Option<Shortfall> {
        if toolchain.fact(COMPILER).is_empty() {
            let is_beyond_node = complaint.text.contains("not supported in strip-only mode");
            return is_beyond_node.then(|| Lacking::library("TypeScript's compiler").into());
        }
        let [major, minor] = release_of("TypeScript", &toolchain.version);
        let release = major.saturating_mul(10).saturating_add(minor);
        let too_old = |what: &str, line| {
            let remedy = format!("kata can fetch the website's:\n\n  {INSTALL_COMMAND}");
            Lacking::too_old(&format!("TypeScript {major}.{minor}"), what, Some(line), &remedy)
        };
        let of_syntax = |it: &Construct| too_old(it.name, *it.lines.start());
        let of_error = |error: &Diagnostic| {
            let name = newer_name(error).filter(|_| release < WEBSITE);
            let newer = name.map(|name| too_old(&format!("`{name}`"), error.line));
            newer.or_else(|| missing_library(error, source))
        };
        Shortfall::of_syntax(source, release, of_syntax)
            .or_else(|| Shortfall::of_errors(source, complaint, of_error))
    }

    fn lacking_to_run(&self, thrown: &Thrown, toolchain: &Toolchain) -> Option<Shortfall> {
        JavaScript.lacking_to_run(thrown, toolchain)
    }
}

fn missing_library(error: &Diagnostic, source: &Source) -> Option<Lacking> {
    if let Some([name]) = groups(r"Cannot find name(?:space)? '(\w+)'", error.head) {
        return without_library(name);
    }
    // An import that is not found has no types, so using it as one is an error.
    let imported = source.text.split(['"', '\'']).filter(|it| it.starts_with('@'));
    imported.filter(|_| matches("error TS(2709|2347)", error.head)).find_map(without_library)
}

fn newer_name<'a>(error: &Diagnostic<'a>) -> Option<&'a str> {
    if error.head.contains("'Iterator' only refers to a type") {
        return Some("Iterator");
    }
    let [name, ty] = groups(r"Property '(\w+)' does not exist on type '(.*?)'\.", error.head)?;
    let instance = || OWNERS.into_iter().find(|(pattern, _)| matches(pattern, ty)).map(|it| it.1);
    let owner = ty.strip_suffix("Constructor").or_else(instance)?;
    ADDITIONS.since(owner, name, 0).map(|_| name)
}
