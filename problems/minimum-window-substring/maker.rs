use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let (mut random, quarter) = (Random::new(1), size as usize / 4);
        match kind.as_str() {
            // The only A and the only Z are the ends of the answer. The rest of t, a quarter as
            // long as s, is taken from between them.
            "far apart" => {
                let filler = random.word(size as usize, "abcdefghijklmnopqrstuvwxyzBCDEFGH");
                let mut text: Vec<_> = filler.chars().collect();
                let mut wanted = text[2 * quarter..3 * quarter].to_vec();
                (wanted[0], wanted[1]) = ('A', 'Z');
                (text[quarter], text[4 * quarter - 5]) = ('A', 'Z');
                random.shuffle(&mut wanted);
                format!("s = {:?}, t = {:?}", String::from_iter(text), String::from_iter(wanted))
            }
            "both ends" => format!("s = \"A{}Z\", t = \"ZA\"", "m".repeat(size as usize - 2)),
            _ => String::new(),
        }
    }
}
