//! The player that the walkthrough and a trace share: one self-contained page with a seek bar.
//!
//! `player.js` says what a page's own scripts must supply.

use serde_json::Value;

use super::escape;

const SCRIPTS: [&str; 7] = [
    include_str!("elements.js"),
    include_str!("code.js"),
    include_str!("player.js"),
    include_str!("link.js"),
    include_str!("keys.js"),
    include_str!("bar.js"),
    include_str!("controls.js"),
];

const STYLES: Styles = Styles {
    page: include_str!("page.css"),
    phone: include_str!("phone.css"),
    contrast: include_str!("contrast.css"),
};

/// Each overrides those before it.
pub struct Styles {
    pub page: &'static str,
    pub phone: &'static str,
    pub contrast: &'static str,
}

/// The scripts find `data` as `DATA`.
pub fn page(title: &str, body: &str, styles: &Styles, scripts: &[&str], data: &Value) -> String {
    let styles =
        [STYLES.page, styles.page, STYLES.phone, styles.phone, STYLES.contrast, styles.contrast];
    format!(
        include_str!("page.html"),
        title = escape::html(title),
        style = styles.join("\n"),
        body = body,
        data = data.to_string().replace('<', "\\u003c"),
        script = [&SCRIPTS, scripts].concat().join("\n"),
    )
}
