//! What every walkthrough's page has around its own parts: chapters, speech and the controls.

use maud::{Markup, html};
use serde_json::Value;

use super::screen::{Playable, digits};
use crate::model::text::one_line;
use crate::report::player::{self, Styles};

const MOTTO: &str = "one step at a time";

pub struct Parts<'a> {
    pub title: &'a str,
    pub walk: &'a dyn Playable,
    /// For the header.
    pub menus: Markup,
    /// It holds [`words`].
    pub main: Markup,
    pub styles: Styles<'a>,
    pub scripts: &'a [&'a str],
}

/// The chapter and the sentence.
pub fn words() -> Markup {
    html! {
        div #words {
            h2 #chapter {}
            select #chapters autocomplete="off" aria-label="Chapter" {}
            p #narration .sentence aria-live="polite" {}
        }
    }
}

impl Parts<'_> {
    pub fn page(&self, data: &Value) -> String {
        let styles = Styles {
            page: &[include_str!("page.css"), self.styles.page].concat(),
            phone: &[include_str!("phone.css"), self.styles.phone].concat(),
            contrast: self.styles.contrast,
        };
        let scripts = [&[include_str!("chapters.js"), include_str!("speech.js")], self.scripts];
        let title = format!("{}, {MOTTO}", one_line(self.title));
        player::page(&title, &self.body().into_string(), &styles, &scripts.concat(), data)
    }

    fn body(&self) -> Markup {
        let has_solutions = self.walk.has_solutions();
        html! {
            header {
                h1 { (one_line(self.title)) " " span { (MOTTO) } }
                (self.menus)
                label { input #speak type="checkbox"; " Read aloud" }
                button #theme aria-label="Switch between light and dark" { "◐" }
                button #ask aria-label="Keys" { "?" }
            }
            noscript {
                "This page needs JavaScript. In a terminal, " code { "kata walk" }
                " shows the same steps."
            }
            main { (self.main) }
            footer {
                nav aria-label="Chapters" { ol #contents {} }
                div #bar role="slider" tabindex="0" aria-label="Position" aria-valuemin="1" {}
                div #controls {
                    button #back aria-label="Step back" { "←" }
                    button #play { "Play" }
                    button #forward aria-label="Step forward" { "→" }
                    @if has_solutions { button #solution { "Next board" } }
                    select #speed autocomplete="off" aria-label="Speed" {}
                    output #position aria-live="off" {}
                }
            }
            dialog #help {
                dl {
                    dt { "space" } dd { "play or pause" }
                    dt { "← →" } dd { "one step" }
                    dt { "[ ] " (digits(self.walk.contents().chapters.len(), '–')) } dd { "chapter" }
                    @if has_solutions { dt { "n" } dd { "next solution" } }
                    dt { "+ −" } dd { "faster, slower" }
                    dt { "home end" } dd { "first and last step" }
                }
                p { "The address links to the step that you see." }
                form method="dialog" { button { "Close" } }
            }
        }
    }
}
