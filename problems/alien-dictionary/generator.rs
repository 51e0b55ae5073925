// Words that share their beginnings, sorted by a hidden alphabet. Then sometimes two are
// swapped, or one is followed by its own prefix.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut letters: Vec<char> =
            random.pick(&["abcdez", "abcdefghijklmnopqrstuvwxyz"]).chars().collect();
        random.shuffle(&mut letters);
        let variety = random.count(1..=if size > 100 { letters.len() } else { 6 });

        // A word is a list of places in the hidden alphabet.
        let mut words: Vec<Vec<usize>> = Vec::new();
        for _ in 0..random.count(grown(1..=10, size.max(25))) {
            let mut word = if words.is_empty() { Vec::new() } else { random.pick(&words) };
            word.truncate(random.below(4));
            let added = random.count(usize::from(word.is_empty())..=2);
            word.extend((0..added).map(|_| random.below(variety)));
            words.push(word);
        }
        words.sort();
        let (at, other) = (random.below(words.len()), random.below(words.len()));
        match random.below(8) {
            0..=2 => words.swap(at, other),
            3 => {
                let prefix = words[at][..random.count(1..=words[at].len())].to_vec();
                words.insert(at + 1, prefix);
            }
            _ => {}
        }
        let words: Vec<String> =
            words.iter().map(|word| word.iter().map(|&place| letters[place]).collect()).collect();
        format!("words = {words:?}")
    }
}
