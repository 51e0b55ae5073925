// Joins numbers that lie near the limits, which uniform digits seldom do.
impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        const EDGES: [&str; 10] = ["0", "00", "01", "10", "99", "100", "249", "255", "256", "300"];
        let mut random = Random(seed as u64);
        let pieces = if random.below(4) == 0 { 1 + random.below(7) } else { 4 };
        let mut s = String::new();
        for _ in 0..pieces {
            if random.below(200) < size as usize {
                s += EDGES[random.below(EDGES.len())];
            } else {
                s += &random.below(10 + 3 * size as usize).to_string();
            }
        }
        s.truncate(20);
        format!("s = {s:?}")
    }
}

// SplitMix64.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ (z >> 31)) % bound as u64) as usize
    }
}
