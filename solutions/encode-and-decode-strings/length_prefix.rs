// Each string follows its length and a #. The reader passes over the text by
// counting, so nothing in it can be taken for a mark.
#[derive(Default)]
pub struct Codec;

impl Codec {
    pub fn new() -> Self {
        Self
    }

    pub fn encode(&self, strs: Vec<String>) -> String {
        let mut encoded = String::new();
        for text in strs {
            // `len` counts bytes, and so does `split_at` below.
            encoded += &format!("{}#{text}", text.len());
        }
        encoded
    }

    pub fn decode(&self, s: String) -> Vec<String> {
        let mut strs = Vec::new();
        let mut rest = s.as_str();
        while let Some((digits, after_mark)) = rest.split_once('#') {
            let length = digits.parse().expect("a length comes first");
            let (text, after_text) = after_mark.split_at(length);
            strs.push(text.to_string());
            rest = after_text;
        }
        strs
    }
}
