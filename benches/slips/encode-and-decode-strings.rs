pub struct Codec {}

impl Codec {
    pub fn new() -> Self {
        Codec {}
    }

    pub fn encode(&mut self, strs: Vec<String>) -> String {
        let mut out = String::new();
        for word in &strs {
            out.push_str(&word.len().to_string());
            out.push('#');
            out.push_str(word);
        }
        out
    }

    pub fn decode(&mut self, s: String) -> Vec<String> {
        let chars: Vec<char> = s.chars().collect();
        let mut words = Vec::new();
        let mut i = 0;
        while i < chars.len() {
            let mut len = 0;
            while chars[i] != '#' {
                len = len * 10 + chars[i].to_digit(10).unwrap() as usize;
                i += 1;
            }
            i += 1;
            words.push(chars[i..i + len].iter().collect::<String>());
            i += len;
        }
        words
    }
}
