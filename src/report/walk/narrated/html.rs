//! A narrated walk as one page.

use std::path::Path;

use maud::html;
use serde_json::json;

use crate::app::Walkthrough;
use crate::coach::picture::text::cast;
use crate::model::text::one_line;
use crate::report::player::{PICTURE_SCRIPTS, PICTURE_STYLES, Styles};
use crate::report::walk::html::{Parts, words};
use crate::report::walk::screen::Playable;
use crate::report::walk::sentence;

pub fn page(walk: &Walkthrough) -> String {
    let contents = walk.contents();
    let chapters = contents
        .chapters
        .iter()
        .map(|it| json!({"title": it.title, "length": it.span.len(), "weight": it.weight}));
    let frames = walk.frames.iter().map(|it| {
        json!({"said": sentence::pieces(&it.narration), "line": it.line, "pictures": it.pictures})
    });
    let data = json!({
        "chapters": Vec::from_iter(chapters),
        "frames": Vec::from_iter(frames),
        "cast": cast(&super::pictures(walk)),
        "code": super::code(walk),
        "topSpeed": walk.top_speed(),
    });
    // The page may be sent to others, who need not see its author's folders.
    let file = Path::new(&walk.file).file_name().unwrap_or_default().to_string_lossy();
    // A browser breaks a line between inner lists by itself, but not between numbers or strings.
    let input = one_line(&walk.input);
    let joint = if input.contains("[[") { "\"," } else { "," };
    let main = html! {
        section #stage aria-label="Pictures" {
            p #example { span { "Example" } " " code { @for part in input.split_inclusive(joint) { (part) wbr; } } }
            div #pictures {}
            p #legend {}
        }
        section #story {
            (words())
            figure #listing { figcaption #file { (one_line(&file)) } div #code {} }
        }
    };
    let styles = Styles {
        page: &[PICTURE_STYLES, include_str!("page.css")].concat(),
        phone: include_str!("phone.css"),
        contrast: include_str!("contrast.css"),
    };
    let scripts = &[PICTURE_SCRIPTS, include_str!("stage.js"), include_str!("start.js")];
    Parts { title: &walk.title, walk, menus: html! {}, main, styles, scripts }.page(&data)
}
