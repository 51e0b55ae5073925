//! What the website's Java has, and an older JDK has not.

use super::types::Java;
use crate::language::Complaint;
use crate::language::additions::Additions;
use crate::language::backend::Needs;
use crate::language::libraries::Lacking;
use crate::language::shortfall::{Diagnostic, Shortfall, groups, matches, release_of};
use crate::language::toolchain::Toolchain;
use crate::syntax::Source;
use crate::syntax::newer::Construct;

const ADDITIONS: Additions = Additions(include_str!("newer.txt"));
/// Rules that were lifted: what javac says of each, and the release that lifted it.
const LIFTED: [(&str, &str, u32); 7] = [
    ("(?i)illegal static declaration in inner", "a static member of an inner class", 16),
    (
        "modifier static not allowed here|static declarations not allowed",
        "a static member of an inner class",
        16,
    ),
    ("enum types must not be local", "a local enum", 16),
    ("interface not allowed here", "a local interface", 16),
    ("is a subtype of pattern type", "a pattern that always matches", 21),
    (
        "must be (?:the unqualified name|an enumeration constant)",
        "a qualified enum in a `case`",
        21,
    ),
    (
        "call to (?:super|this) must be first|statements before super|flexible constructors",
        "code before `super` or `this`",
        25,
    ),
];

impl Needs for Java {
    fn cores(&self) -> u32 {
        4
    }

    fn lacking_to_build(
        &self,
        source: &Source,
        complaint: &Complaint,
        toolchain: &Toolchain,
    ) -> Option<Shortfall> {
        let [release, _] = release_of("JDK", &toolchain.version);
        let too_old = |what: &str, line, since| {
            let remedy = format!("Put JDK {since} or newer first on PATH, or in JAVA_HOME.");
            Lacking::too_old(&toolchain.version, what, Some(line), &remedy)
        };
        let of_syntax = |it: &Construct| too_old(it.name, *it.lines.start(), it.since);
        let of_error = |error: &Diagnostic| {
            let (what, since) =
                newer_name(error, source, release).or_else(|| lifted_rule(error, release))?;
            Some(too_old(&what, error.line, since))
        };
        Shortfall::of_syntax(source, release, of_syntax)
            .or_else(|| Shortfall::of_errors(source, complaint, of_error))
    }
}

fn lifted_rule(error: &Diagnostic, release: u32) -> Option<(String, u32)> {
    // `case Side.LEFT` is allowed now, and `case LFET` is not.
    let applies = |what: &str| !what.contains("enum in") || matches(r"case\s+\w+\.\w", error.code);
    let (_, what, since) = LIFTED.into_iter().find(|&(said, what, since)| {
        since > release && matches(said, error.head) && applies(what)
    })?;
    Some((what.into(), since))
}

fn newer_name(error: &Diagnostic, source: &Source, release: u32) -> Option<(String, u32)> {
    if let Some([package]) = groups(r"package (\S+) does not exist", error.head) {
        let since =
            ADDITIONS.after(release).find(|it| it.owner == package && package.ends_with("random"));
        return Some((format!("`{package}`"), since?.since));
    }
    let Missing { owner, name, parameters } = missing(error)?;
    let owner = library_type(owner, source);
    let addition = ADDITIONS.after(release).find(|it| {
        let (listed, count) = it.name.split_once('/').unwrap_or((it.name, ""));
        let is_class = it.owner.starts_with("java.");
        listed == name
            && (is_class || Some(it.owner) == owner)
            && parameters.is_none_or(|given| count == given.to_string())
    })?;
    let is_class = addition.owner.starts_with("java.");
    let what = if is_class { format!("`{name}`") } else { format!("`{}.{name}`", addition.owner) };
    Some((what, addition.since))
}

struct Missing<'a> {
    owner: &'a str,
    name: &'a str,
    /// `None` unless it is called.
    parameters: Option<usize>,
}

fn missing<'a>(error: &Diagnostic<'a>) -> Option<Missing<'a>> {
    let text = error.text;
    if let Some([name, call, given]) = groups(r"symbol: +\w+ (?:<.*>)?(\w+)(\((.*)\))?", text) {
        let place = groups(r"location: +(?:variable \w+ of type|@?\w+) (?:\w+\.)*(\w+)", text);
        // javac gives no location for a method reference, or after `this` or `super`.
        let written = || groups(&format!(r"(\w+)(?:::|\.){name}\b"), error.code);
        let [owner] = place.or_else(written).unwrap_or(["this"]);
        let is_called = !call.is_empty() && !error.head.contains("method reference");
        return Some(Missing { owner, name, parameters: is_called.then(|| count(given)) });
    }
    let several = r"no suitable method found for (\w+)\((.*)\)(?s:.*?)method (\w+)\.";
    if let Some([name, given, owner]) = groups(several, text) {
        return Some(Missing { owner, name, parameters: Some(count(given)) });
    }
    let only = r"method (\w+) in \w+ (\w+).* cannot be applied(?s:.*?)found: +(.*)";
    let [name, owner, given] = groups(only, text)?;
    Some(Missing { owner, name, parameters: Some(count(given)) })
}

/// How many types there are in a list such as `Map<K,V>,int`.
fn count(types: &str) -> usize {
    let (mut depth, mut count) = (0, usize::from(!matches!(types, "" | "no arguments")));
    for letter in types.chars() {
        match letter {
            '<' | '(' | '[' => depth += 1,
            '>' | ')' | ']' if depth > 0 => depth -= 1,
            ',' if depth == 0 => count += 1,
            _ => {}
        }
    }
    count
}

/// The type itself, or what it extends if it is the file's own.
fn library_type<'a>(name: &'a str, source: &'a Source) -> Option<&'a str> {
    let is_implied = matches!(name, "this" | "super");
    if !is_implied && !source.declares_type(name) {
        return Some(name);
    }
    let class = if is_implied { r"\w+" } else { name };
    let extends = format!(r"class\s+{class}\b[^{{]*?\bextends\s+(?:\w+\.)*(\w+)");
    groups(&extends, &source.text).map(|[parent]| parent).filter(|it| !source.declares_type(it))
}
