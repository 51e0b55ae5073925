//! Many edited copies of a file in one program, so that one build serves them all.
//!
//! Each function that a copy changes gets that copy of its body as a branch. Which branch runs is
//! chosen from outside, by the copy's number.

use std::ops::Range;

use super::edit::filled;
use super::outline::Outline;
use super::part::Part;
use super::{Edit, Source, apply};

/// Holds the number of the copy to run, where each copy has a process of its own.
pub const VARIABLE: &str = "KATA_VARIANT";

/// How one build chooses among many copies. In the code around the file, `$1` is [`VARIABLE`].
pub(super) struct Branching {
    pub prologue: &'static str,
    /// The expression for the copy's number.
    pub number: &'static str,
    /// A call for each round and each function, which is true, or ends a copy that takes too long.
    pub goes_on: Option<&'static str>,
    pub epilogue: &'static str,
    /// What ends this function, so that a copy which can end without a value is no error of the whole.
    pub ending: fn(Part) -> &'static str,
}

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
    let branching =
        source.dialect().probes.branching.as_ref().expect("copies that are built can branch");
    let [prologue, epilogue] =
        [branching.prologue, branching.epilogue].map(|code| filled(code, &[VARIABLE]));
    let chosen = branching.number;
    let (mut text, mut spans, mut copied) = (prologue, Vec::new(), 0);
    for body in bodies(&Outline::of(source)) {
        text += source.slice(copied..body.start());
        let ending = (branching.ending)(body.parent());
        text += &branching.goes_on.map_or("{ ".into(), |it| format!("{{ {it}; "));
        // Nothing takes this branch. It makes the ending reachable, whatever the others do.
        if !ending.is_empty() {
            text += &format!("if ({chosen} < 0) {{}} else ");
        }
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
    let lines = lines.collect();
    if let Some(goes_on) = branching.goes_on {
        text = asking_each_round(&Source::parse(source.language, text), goes_on);
    }
    Bundle { lines, text: text + &epilogue }
}

fn asking_each_round(source: &Source, goes_on: &str) -> String {
    let outline = Outline::of(source);
    let loops = Part::root(&outline).descendants().filter(|it| it.is_loop());
    let edits = loops.filter_map(|whole| match whole.body() {
        Some(body) => Some((body.start() + 1, format!("{goes_on};"))),
        // A test that is a constant must stay one, or the code after it would count as reachable.
        None => (whole.field("condition").map(Part::bare).filter(|it| it.text() != "true"))
            .map(|test| (test.start(), format!("{goes_on} && "))),
    });
    apply(&source.text, edits.map(|(at, code)| Edit::new(at..at, code)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;

    #[test]
    fn each_loop_and_function_of_a_java_copy_asks_whether_to_go_on() {
        let text = "class S { void f(int a) { if (a > 0) a--; for (;;) { f(a); } } }";
        let at = text.find("if").unwrap();
        let source = Source::parse(Language::Java, text.into());
        let all = bundle(&source, &[(1, vec![Edit::new(at..at + 2, "while")])]).text;
        for (code, count) in [("a) { ?; if", 1), ("while (? && a > 0)", 1), ("(;;) {?; f(a)", 2)] {
            let code = code.replace('?', "KataDriver.goesOn()");
            assert_eq!(all.matches(&code).count(), count, "{code} in {all}");
        }
    }
}
