// Two anagrams.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let mut random = Random::new(1);
        let s = random.word(size as usize, "abcdefghijklmnopqrstuvwxyz");
        let mut s: Vec<char> = s.chars().collect();
        let mut t = s.clone();
        match kind.as_str() {
            "shuffled" => random.shuffle(&mut t),
            "opposite orders" => {
                s.sort_unstable();
                t = s.iter().rev().copied().collect();
            }
            _ => return String::new(),
        }
        format!("s = {:?}, t = {:?}", String::from_iter(s), String::from_iter(t))
    }
}
