// Unrelated strings are hardly ever anagrams. So t is s shuffled, and half of
// the time slightly spoilt.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let letters = random.pick(&["ab", "abc", "ayz", "abcdefghijklmnopqrstuvwxyz"]);
        let length = random.count(grown(1..=14, size.max(15)));
        let mut s = random.word(length, letters).into_bytes();
        let mut t = s.clone();
        let letter = random.pick(letters.as_bytes());
        match random.below(8) {
            0 => s.push(letter),
            1 => t.push(letter),
            2 | 3 => t[0] = letter,
            // The sum of the codes stays the same.
            4 if length > 1 && t[0] < b'z' && t[1] > b'a' => {
                t[0] += 1;
                t[1] -= 1;
            }
            _ => {}
        }
        random.arrange(&mut t);
        format!("s = {:?}, t = {:?}", String::from_utf8_lossy(&s), String::from_utf8_lossy(&t))
    }
}
