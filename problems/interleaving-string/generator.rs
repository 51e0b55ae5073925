// Deals the letters of s3 out to the other two. More often than not, one of the three is then
// spoilt a little: two letters change places, or one is changed, dropped or added.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let letters = random.pick(&["ab", "ab", "aab", "abc", "abcz"]);
        let length = random.count(grown(0..=14, size.max(20)));
        let mut words = [Vec::new(), Vec::new(), random.word(length, letters).into_bytes()];
        for letter in words[2].clone() {
            words[random.below(2)].push(letter);
        }

        let word = &mut words[random.pick(&[0, 1, 2, 2])];
        let (at, other) = (random.below(word.len()), random.below(word.len()));
        match random.below(10) {
            0 => word.insert(random.count(0..=word.len()), random.pick(letters.as_bytes())),
            _ if word.is_empty() => {}
            1 => word.truncate(word.len() - 1),
            2 | 3 => word[at] = if word[at] == b'a' { b'b' } else { b'a' },
            4..=6 => word.swap(at, other),
            7 => random.shuffle(word),
            _ => {}
        }
        let [s1, s2, s3] = words.map(|word| String::from_utf8_lossy(&word).into_owned());
        format!("s1 = {s1:?}, s2 = {s2:?}, s3 = {s3:?}")
    }
}
