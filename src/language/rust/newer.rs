//! What the website's Rust has, and an older one has not.

use crate::language::additions::Additions;
use crate::language::libraries::Lacking;
use crate::language::shortfall::{Diagnostic, groups, release_of};
use crate::language::toolchain::Toolchain;

const ADDITIONS: Additions = Additions(include_str!("newer.txt"));
/// What an older compiler says of each, and the release that made it stable.
const SYNTAX: [(&str, &str, u32); 11] = [
    ("destructuring assignments are unstable", "a destructuring assignment", 59),
    ("`let...else` statements are unstable", "`let ... else`", 65),
    ("labels on blocks are unstable", "a label on a block", 65),
    ("generic associated types are unstable", "a generic associated type", 65),
    ("half-open range patterns", "an open range as a pattern", 66),
    ("`impl Trait` only allowed in function and inherent", "`impl Trait` in a trait", 75),
    ("inline-const is experimental", "a `const` block", 79),
    ("associated type bounds are unstable", "a bound on an associated type", 79),
    ("exclusive range pattern syntax is experimental", "`a..b` as a pattern", 80),
    ("`let` expressions in this position are", "a let chain", 88),
    ("`if let` guards are experimental", "an `if let` guard", 95),
];

pub fn too_old(error: &Diagnostic, toolchain: &Toolchain) -> Option<Lacking> {
    let [_, release] = release_of("rustc", &toolchain.version);
    let syntax = SYNTAX.iter().find(|it| it.2 > release && error.head.contains(it.0));
    let syntax = syntax.map(|&(_, what, since)| (what.to_owned(), since));
    let name = || {
        let (name, since) = unstable(error, release).or_else(|| absent(error, release))?;
        Some((format!("`{name}`"), since))
    };
    let (what, since) = syntax.or_else(name)?;
    let remedy = format!("It needs Rust 1.{since} or newer: run `rustup update`, or set RUSTC.");
    Some(Lacking::too_old(&format!("Rust 1.{release}"), &what, Some(error.line), &remedy))
}

/// The compiler knows the name, so its type need not be looked at.
fn unstable<'a>(error: &Diagnostic<'a>, release: u32) -> Option<(&'a str, u32)> {
    let [column] = groups(r"unstable library feature.*\n.*:(\d+)\n", error.text)?;
    let (start, _) =
        error.code.char_indices().nth(column.parse::<usize>().ok()?.checked_sub(1)?)?;
    let [name] = groups(r"^(?:\w+::(?:<.*?>::)?)*(\w+)", &error.code[start..])?;
    let since = ADDITIONS.after(release).filter(|it| it.name == name).map(|it| it.since).max();
    Some((name, since?))
}

fn absent<'a>(error: &Diagnostic<'a>, release: u32) -> Option<(&'a str, u32)> {
    let member = r"(?:named|cannot find \w+) `(\w+)` (?:found for|in module) [\w ]*`(?:&|mut )*(?:\w+::)*(\w+|\[)";
    let imported = || groups(r"unresolved import `.*?(\w+)::(\w+)`", error.head);
    let [name, owner] =
        groups(member, error.head).or_else(|| imported().map(|[module, name]| [name, module]))?;
    let family = match owner {
        "[" | "Vec" => "slice",
        "i8" | "i16" | "i32" | "i64" | "i128" | "isize" => "signed",
        "u8" | "u16" | "u32" | "u64" | "u128" | "usize" => "unsigned",
        other => other,
    };
    let since = [owner, family].into_iter().find_map(|it| ADDITIONS.since(it, name, release));
    Some((name, since?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_has_since_become_stable_is_lacking() {
        let unstable = "error[E0658]: use of unstable library feature 'a'\n --> b.rs:1:3\n";
        let absent = |name, ty| format!("error[E0599]: no method named `{name}` found for {ty} in");
        let chain = "error[E0658]: `let` expressions in this position are unstable";
        for (release, code, text, needs) in [
            (75, "x.isqrt()", unstable, Some(84)),
            (75, "  std::iter::repeat_n(1, 2)", unstable, Some(82)),
            (75, "x.div_ceil(2)", unstable, None),
            (75, "x.array_chunks()", unstable, None),
            (75, "", &absent("pop_if", "mutable reference `&mut Vec<i32>`"), Some(86)),
            (75, "", &absent("chunk_by", "reference `&[i32]`"), Some(77)),
            (75, "", &absent("is_multiple_of", "type `usize`"), Some(87)),
            (75, "", &absent("is_multiple_of", "type `i32`"), None),
            (75, "", &absent("pop_if", "struct `String`"), None),
            (75, "", "error[E0432]: unresolved import `std::iter::chain`", Some(91)),
            (87, "", chain, Some(88)),
            (88, "", chain, None),
        ] {
            let version = format!("rustc 1.{release}.0 (hash date)");
            let error = Diagnostic { line: 1, code, head: text.lines().next().unwrap(), text };
            let said = too_old(&error, &Toolchain { version, ..Toolchain::default() });
            let since = said.map(|it| release_of("needs Rust", &it.0)[1]);
            assert_eq!(since, needs, "{code} {text}");
        }
    }
}
