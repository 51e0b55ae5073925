//! The walkthrough as one page, for every n and language.
//!
//! Idea frames go in whole. A search goes in as two characters a step, which `frames.js` turns
//! back into frames; whole, those of n=9 alone would take 80 MB.

use maud::{Markup, html};
use serde_json::{Value, json};

use crate::app::QueensWalk;
use crate::coach::queens::search::{MAX_N, Method, Move, Step};
use crate::coach::queens::walk::narration::{LINES, line_for};
use crate::coach::queens::walk::{Chapter, Walk};
use crate::report::player::Styles;
use crate::report::walk::html::{Parts, words};

/// 81 characters that need no escape in JSON or in a script element.
const ALPHABET: &str =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%()*+,-.:;=?@[]^";

pub fn page(walked: &QueensWalk) -> String {
    let (n, language, approach) = (walked.walk.n, walked.language, walked.approach);
    let languages = Vec::from_iter(walked.listings.iter().map(|(language, listings)| {
        json!({"id": language, "title": language.title(), "listings": listings})
    }));
    let lines: Vec<_> = LINES
        .iter()
        .map(|line| json!({"kind": line.role().0, "cue": line.role().1, "text": line.text}))
        .collect();
    let walk = |n| {
        Walk::new(n).chapters.iter().map(|chapter| self::chapter(n, chapter)).collect::<Vec<_>>()
    };
    let data = json!({
        "start": {"n": n, "language": language, "approach": approach},
        "alphabet": ALPHABET,
        "approaches": Method::ALL,
        "lines": lines,
        "languages": languages,
        "walks": (1..=MAX_N).map(walk).collect::<Vec<_>>(),
    });
    let scripts = &[
        include_str!("frames.js"),
        include_str!("tree.js"),
        include_str!("view.js"),
        include_str!("sizes.js"),
        include_str!("start.js"),
    ];
    let styles = Styles {
        page: include_str!("page.css"),
        phone: include_str!("phone.css"),
        contrast: include_str!("contrast.css"),
    };
    let menus = html! {
        label { "n " select #n autocomplete="off" data-takes-digits {} }
        label { "Code " select #language autocomplete="off" {} }
    };
    Parts { title: "N-Queens", walk: walked, menus, main: main(), styles, scripts }.page(&data)
}

fn main() -> Markup {
    html! {
        section #stage {
            div #board role="img" {}
            div #found aria-label="Boards found so far" {}
        }
        section #story {
            (words())
            dl #facts {}
            table #work {}
            figure #listing { figcaption #file {} div #code {} }
            figure #growth {
                figcaption {
                    span { "Search tree: a dot for each queen" }
                    span #legend {
                        span.active { "on the board" }
                        span.fruitful { "led to a solution" }
                        span.spent { "dead end" }
                    }
                }
                canvas #tree role="img" aria-label="The search tree so far" {}
            }
        }
    }
}

fn chapter(n: usize, chapter: &Chapter) -> Value {
    let encode = |method, step: &Step| {
        let attacker =
            if let Move::Reject { attacker_row } = step.action { attacker_row } else { 0 };
        [line_for(n, method, step), usize::from(attacker) * MAX_N + usize::from(step.column)]
            .map(|code| char::from(ALPHABET.as_bytes()[code]))
    };
    let steps = chapter
        .search
        .iter()
        .flat_map(|(method, trace)| trace.steps.iter().flat_map(|step| encode(*method, step)));
    json!({
        "title": chapter.title,
        "weight": chapter.weight(),
        "approach": chapter.search.as_ref().map(|(method, _)| method),
        "opening": chapter.opening,
        "steps": steps.collect::<String>(),
        "closing": chapter.closing,
    })
}
