//! The player that the walkthrough and a trace share: one self-contained page with a seek bar.
//!
//! `player.js` says what a page's own scripts must supply.

use maud::{DOCTYPE, PreEscaped, html};
use serde_json::Value;

use crate::model::text::printable;

const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

const SCRIPTS: [&str; 7] = [
    include_str!("elements.js"),
    include_str!("code.js"),
    include_str!("player.js"),
    include_str!("link.js"),
    include_str!("keys.js"),
    include_str!("bar.js"),
    include_str!("controls.js"),
];

/// For a page that shows the pictures of steps, before its own scripts and styles.
pub const PICTURE_SCRIPTS: &str = concat!(include_str!("pictures.js"), include_str!("nodes.js"));
pub const PICTURE_STYLES: &str = include_str!("pictures.css");

const STYLES: Styles = Styles {
    page: include_str!("page.css"),
    phone: include_str!("phone.css"),
    contrast: include_str!("contrast.css"),
};

/// Each overrides those before it.
pub struct Styles<'a> {
    pub page: &'a str,
    pub phone: &'a str,
    pub contrast: &'a str,
}

/// `body` is HTML. The scripts find `data` as `DATA`.
pub fn page(title: &str, body: &str, styles: &Styles, scripts: &[&str], data: &Value) -> String {
    let styles =
        [STYLES.page, styles.page, STYLES.phone, styles.phone, STYLES.contrast, styles.contrast];
    // Entities mean nothing in a script, where a `</script>` in a string would end it.
    let data = data.to_string().replace('<', "\\u003c");
    let script = [&SCRIPTS, scripts].concat().join("\n");
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (printable(title)) }
                style { (PreEscaped(styles.join("\n"))) }
            }
            body {
                (PreEscaped(body))
                script { (PreEscaped(format!("\"use strict\";\nconst DATA = {data};\n{script}"))) }
            }
        }
    };
    page.into_string()
}
