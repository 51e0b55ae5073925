const ALPHABET: &[u8] = b"mzqhcvrjatxelgwbpysdnfkuio";

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let size = size as usize;
        let words: Vec<String> = match kind.as_str() {
            // The size is the number of letters in all.
            "counting" => (0..size / 10).map(|number| spell(number, 10)).collect(),
            "long words" => (0..size).map(|number| spell(number * 7, size)).collect(),
            "ring" => (0..size).map(|number| spell(number % 26, 3)).collect(),
            _ => return String::new(),
        };
        format!("words = {words:?}")
    }
}

// In base 26, padded in front, so that neighbours differ only near their ends.
fn spell(mut number: usize, length: usize) -> String {
    let mut letters = vec![' '; length];
    for letter in letters.iter_mut().rev() {
        *letter = char::from(ALPHABET[number % 26]);
        number /= 26;
    }
    letters.into_iter().collect()
}
