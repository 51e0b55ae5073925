//! All that is outside the file is reached by a path from a crate, or by a macro. The check is of
//! tokens, since the arguments of a macro have no tree.

use std::ops::Range;

use crate::syntax::Source;
use crate::syntax::words::Words;

/// Of `std`, `core` and `alloc`. Each number type has one too.
static MODULES: Words = Words::new(
    "array ascii borrow boxed cell char clone cmp collections convert default error fmt hash hint iter \
     marker mem num ops option ptr rc result slice str string sync time vec \
     f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize",
);
static MACROS: Words = Words::new(
    "assert assert_eq assert_ne dbg debug_assert debug_assert_eq eprint eprintln format matches panic \
     print println thread_local todo unimplemented unreachable vec write writeln",
);
/// These may stand before a `!` that means "not".
static KEYWORDS: Words = Words::new("if while match return in else break mut");
static ATTRIBUTES: Words = Words::new(
    "allow cfg cold default deny derive doc expect inline must_use repr rustfmt should_panic test warn",
);

pub fn doubt(source: &Source) -> Option<Range<usize>> {
    let leaves = Vec::from_iter(source.leaves().filter(|leaf| !leaf.is_comment()));
    let words = leaves.iter().map(|leaf| source.slice(leaf.span.clone()));
    let words = Vec::from_iter(words.map(|word| word.strip_prefix("r#").unwrap_or(word)));
    let is_own_macro = |name: &str| words.windows(2).any(|pair| pair == ["macro_rules!", name]);
    (0..words.len()).find_map(|at| {
        let length = match words[at..] {
            ["unsafe" | "extern" | "kata_driver", ..] => 1,
            ["mod", _, ";", ..] => 2,
            ["#", "[", name, ..] if !ATTRIBUTES.has(name) => 3,
            ["#", "!", "[", name, ..] if !ATTRIBUTES.has(name) => 4,
            ["std" | "core" | "alloc", "::", "{", ..] => {
                3 + unknown_in_group(&words[at + 3..])? + 1
            }
            ["std" | "core" | "alloc", "::", module, ..] if MODULES.has(module) => return None,
            ["std" | "core" | "alloc", "::", _, ..] => 3,
            // Under another name, or in a macro's hands, the crate could not be followed.
            ["std", ..] | ["core" | "alloc", "as", ..] => 1,
            [name, "::", ..] if name.starts_with('$') => 2,
            [name, "!", "(" | "[" | "{", ..] if leaves[at].is_name() || name.starts_with('$') => {
                if MACROS.has(name) || KEYWORDS.has(name) || is_own_macro(name) {
                    return None;
                }
                2
            }
            // Another macro, under the name of a known one.
            ["as", name, ";" | "," | "}", ..] if MACROS.has(name) || is_own_macro(name) => 2,
            _ => return None,
        };
        Some(leaves[at].span.start..leaves[at + length - 1].span.end)
    })
}

/// The position of the first entry that is no known module, in the words after a `{`.
fn unknown_in_group(words: &[&str]) -> Option<usize> {
    let (mut depth, mut starts_entry) = (0, true);
    for (at, &word) in words.iter().enumerate() {
        match word {
            "}" if depth == 0 => break,
            _ if starts_entry && !MODULES.has(word) => return Some(at),
            "{" => depth += 1,
            "}" => depth -= 1,
            _ => {}
        }
        starts_entry = word == "," && depth == 0;
    }
    None
}
