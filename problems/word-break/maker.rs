impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let size = size as usize;
        let run = |length: usize| "a".repeat(length);
        let (s, words) = match kind.as_str() {
            "bad end" => (run(size - 1) + "b", dictionary(20, 20)),
            // The b is in a word, so counting the letters does not show that it cannot be passed.
            "bad middle" => {
                let mut words = dictionary(20, 20);
                words.push("abba".into());
                (run(size / 2) + "b" + &run(size / 2 - 1), words)
            }
            "one way out" => {
                let mut words = dictionary(20, 999);
                words.push(run(19) + "b");
                (run(size - 1) + "b", words)
            }
            "all growing" => {
                let longest = 2 * size.ilog2() as usize - 4;
                (run(size - 1) + "b", dictionary(longest, longest + size / 16))
            }
            "many words" => (run(size - 1) + "b", dictionary(4, size * size)),
            _ => return String::new(),
        };
        format!("s = {s:?}, wordDict = {words:?}")
    }
}

/// Every run of a's up to `longest`, and then words that differ from a run only at their end.
fn dictionary(longest: usize, count: usize) -> Vec<String> {
    let mut words: Vec<String> = (1..=longest).map(|length| "a".repeat(length)).collect();
    for number in 0..count - longest {
        let ending =
            [number / 400, number / 20, number].map(|it| char::from(b'c' + (it % 20) as u8));
        words.push("a".repeat(longest - 3) + &String::from_iter(ending));
    }
    words
}
