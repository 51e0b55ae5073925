//! Many edited copies of a file in one program, so that one build serves them all.
//!
//! Each function that a copy changes gets that copy of its body as a branch. Which branch runs is
//! chosen from outside, by the copy's number.

use std::ops::Range;

use super::outline::Outline;
use super::part::Part;
use super::{Edit, Source, apply};
use crate::model::Language;

/// Holds the number of the copy to run, in Rust, C++ and Go.
pub const VARIABLE: &str = "KATA_VARIANT";

pub struct Bundle {
    pub text: String,
    /// The number of each copy, with lines of `text` that are its own.
    pub lines: Vec<(usize, Range<usize>)>,
}

/// Those of the functions that are in no other.
fn bodies<'a>(outline: &'a Outline) -> Vec<Part<'a>> {
    let functions = Part::root(outline).descendants().filter(|it| it.is_function());
    functions.filter(|it| it.function().is_none()).filter_map(Part::body).collect()
}

fn is_inside(edit: &Edit, body: &Range<usize>) -> bool {
    body.start < edit.span.start && edit.span.end < body.end
}

/// Tells of a copy's edits whether [`bundle`] can take them.
pub fn can_bundle(source: &Source) -> impl Fn(&[Edit]) -> bool + use<> {
    let bodies = Vec::from_iter(bodies(&Outline::of(source)).into_iter().map(Part::span));
    move |edits| edits.iter().all(|edit| bodies.iter().any(|body| is_inside(edit, body)))
}

/// `copies` have their numbers, which are not 0.
pub fn bundle(source: &Source, copies: &[(usize, Vec<Edit>)]) -> Bundle {
    let [prologue, chosen, epilogue] = choosing(source.language);
    let (mut text, mut spans, mut copied) = (prologue, Vec::new(), 0);
    for body in bodies(&Outline::of(source)) {
        text += source.slice(copied..body.start());
        let ending = ending(body);
        // Nothing takes this branch. It makes the ending reachable, whatever the others do.
        text += &if ending.is_empty() {
            "{ ".into()
        } else {
            format!("{{ if ({chosen} < 0) {{}} else ")
        };
        for (number, edits) in copies {
            let shifted = |it: &Edit| {
                Edit::new(it.span.start - body.start()..it.span.end - body.start(), &it.replacement)
            };
            let own =
                Vec::from_iter(edits.iter().filter(|it| is_inside(it, &body.span())).map(shifted));
            if !own.is_empty() {
                // The break gives each copy lines of its own. Go allows none before `else`.
                text += &format!("if ({chosen} ==\n");
                let start = text.len();
                text += &format!("{number}) {} else ", apply(body.text(), own));
                spans.push((*number, start..text.len()));
            }
        }
        text += &format!("{}{ending} }}", body.text());
        copied = body.end();
    }
    text += source.slice(copied..source.text.len());
    let breaks = Vec::from_iter(memchr::memchr_iter(b'\n', text.as_bytes()));
    let line = |offset| 1 + breaks.partition_point(|&at| at < offset);
    let lines = spans.into_iter().map(|(number, it)| (number, line(it.start)..line(it.end) + 1));
    Bundle { lines: lines.collect(), text: text + &epilogue }
}

/// What goes before the file, the expression for the copy's number, and what goes after the file.
fn choosing(language: Language) -> [String; 3] {
    let (none, name) = (String::new, || String::from("kataVariant"));
    match language {
        Language::Rust => {
            let number =
                format!("std::env::var(\"{VARIABLE}\").map_or(0, |it| it.parse().unwrap())");
            let cell = "static NUMBER: std::sync::OnceLock<u32> = std::sync::OnceLock::new();";
            let function = format!(
                "\nfn kata_variant() -> u32 {{ {cell} *NUMBER.get_or_init(|| {number}) }}\n"
            );
            [none(), "kata_variant()".into(), function]
        }
        // A flag could not turn optimising off, as the precompiled header would no longer fit.
        Language::Cpp => {
            let number = format!("static const int kataVariant = atoi(getenv(\"{VARIABLE}\"));\n");
            [
                format!("#pragma GCC optimize(\"O0\")\n#pragma clang optimize off\n{number}"),
                name(),
                none(),
            ]
        }
        Language::Go => [
            none(),
            name(),
            format!("\nvar kataVariant, _ = strconv.Atoi(os.Getenv(\"{VARIABLE}\"))\n"),
        ],
        Language::Java => [none(), "KataDriver.variant".into(), none()],
        _ => ["// @ts-nocheck\n".into(), name(), none()],
    }
}

/// A copy that can end without a value must not be an error of the whole function's.
fn ending(body: Part) -> &'static str {
    let function = body.parent();
    match body.language() {
        Language::Java if function.field("type").is_some_and(|it| it.text() != "void") => {
            " throw new Error();"
        }
        Language::Go if function.field("result").is_some() => "; panic(0)",
        _ => "",
    }
}
