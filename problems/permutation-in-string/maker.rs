use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let mut random = Random::new(1);
        match kind.as_str() {
            // The only z ends s2, so no earlier window matches.
            "match last" => {
                let text = random.word(size as usize - 1, "abcdefghijklmnopqrstuvwxy") + "z";
                let mut letters: Vec<_> = text.chars().skip(text.len() / 50).collect();
                random.shuffle(&mut letters);
                format!("s1 = {:?}, s2 = {text:?}", String::from_iter(letters))
            }
            _ => String::new(),
        }
    }
}
