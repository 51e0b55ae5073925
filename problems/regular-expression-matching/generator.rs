// Writes a pattern together with a string that it matches. More often than not the string then
// has a letter added, dropped or changed, or is replaced.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let letters = random.pick(&["ab", "ab", "abc", "abz"]);
        let (mut s, mut p) = (String::new(), String::new());
        for _ in 0..random.count(grown(1..=6, size.clamp(20, 200))) {
            let symbol = if random.one_in(5) { ".".into() } else { random.word(1, letters) };
            let is_starred = random.below(5) < 2;
            let times = if is_starred { random.pick(&[0, 0, 1, 2, 3]) } else { 1 };
            s += &random.word(times, if symbol == "." { letters } else { &symbol });
            p += &symbol;
            p += if is_starred { "*" } else { "" };
        }

        let (at, letter) = (random.below(s.len()), random.word(1, letters));
        match random.below(9) {
            _ if s.is_empty() => s = letter,
            0 | 1 => s.insert_str(random.count(0..=s.len()), &letter),
            2 | 3 if s.len() > 1 => s.replace_range(at..=at, ""),
            4 | 5 => s.replace_range(at..=at, &letter),
            6 | 7 => s = random.word(at + 1, letters),
            _ => {}
        }
        format!("s = {s:?}, p = {p:?}")
    }
}
