// A random word is nearly always one piece. So the letters come from a narrow window that slides
// along a shuffled alphabet, which gives both cuts and chains.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut letters: Vec<char> = ('a'..='z').collect();
        random.shuffle(&mut letters);
        let (width, pace) =
            (random.count(1..=4), random.count(1..=3 * (size as usize / 100).max(1)));
        let (mut s, mut first) = (String::new(), 0);
        for _ in 0..random.count(grown(1..=22, size.max(10))) {
            s.push(letters[(first + random.below(width)) % 26]);
            first += usize::from(random.one_in(pace));
        }
        format!("s = {s:?}")
    }
}
