//! What passes from a codec's encoder to its decoder.

use crate::model::Value;
use crate::model::text::shorten;

/// For no tree or no strings, a codec may return these in place of a string: the encoder's parts as
/// they are sent, the decoder's list of arguments, and their name.
const NOTHINGS: [(&str, &str, &str); 3] = [
    ("[[null],[]]", "[null]", "null"),
    ("[[[]],[]]", "[[]]", "[]"),
    // JavaScript finds `undefined` past the end of a list.
    (r#"[[{"other":"undefined"}],[]]"#, "[]", "undefined"),
];

pub struct Encoded {
    /// The JSON of the decoder's request.
    pub request: Vec<u8>,
    /// Its start, for a report.
    pub shown: String,
    pub is_text: bool,
}

impl Encoded {
    /// From the JSON that the encoder `sent`, if that will do for `input`.
    pub fn read(sent: &[u8], input: &[Value]) -> Option<Self> {
        // The bytes go on as they came: a C++ or a Java string need not be Unicode.
        if let Some(text) = sent.strip_prefix(b"[[\"").and_then(|it| it.strip_suffix(b"\"],[]]")) {
            let start = String::from_utf8_lossy(&text[..text.len().min(400)]);
            let request = [b"[[1],[],[\"", text, b"\"]]"].concat();
            return Some(Self {
                request,
                shown: shorten(&format!("\"{start}\""), 200),
                is_text: true,
            });
        }
        input.first()?.as_list().filter(|items| items.is_empty())?;
        let (_, passed, shown) = NOTHINGS.iter().find(|(json, ..)| json.as_bytes() == sent)?;
        let request = format!("[[1],[],{passed}]").into_bytes();
        Some(Self { request, shown: (*shown).into(), is_text: false })
    }

    /// `encoder` is the name of the method that made it.
    pub fn note(&self, encoder: &str) -> Option<String> {
        (!self.is_text).then(|| {
            format!(
                "`{encoder}` returned {} for an empty input, as the website allows. A string is safer.",
                self.shown
            )
        })
    }
}
