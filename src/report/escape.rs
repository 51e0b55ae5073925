//! Keeps other people's text from being read as markup.

use crate::model::text::printable;

/// For HTML and XML, in text or in an attribute.
pub fn html(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(printable(text), |text, (mark, entity)| text.replace(*mark, entity))
}
