// A random word is almost never on a random board. So use few letters, read the
// word off a walk, and often make it a near miss.
impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random(seed as u64);
        let size = size as usize;
        let rows = 1 + random.below((2 + size / 15).min(6));
        let cols = 1 + random.below((2 + size / 15).min(6));
        let letters = &['a', 'b', 'c', 'A', 'z', 'Z'][..2 + random.below(1 + size / 25)];
        let board: Vec<Vec<char>> = (0..rows)
            .map(|_| (0..cols).map(|_| letters[random.below(letters.len())]).collect())
            .collect();

        let length = 1 + random.below((3 + size / 6).min(15));
        let may_reuse = random.below(4) == 0;
        let mut walk = vec![(random.below(rows), random.below(cols))];
        while walk.len() < length {
            let (r, c) = walk[walk.len() - 1];
            let steps: Vec<_> =
                [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]
                    .into_iter()
                    .filter(|&(r, c)| {
                        r < rows && c < cols && (may_reuse || !walk.contains(&(r, c)))
                    })
                    .collect();
            if steps.is_empty() {
                break;
            }
            walk.push(steps[random.below(steps.len())]);
        }

        let mut word: Vec<char> = walk.iter().map(|&(r, c)| board[r][c]).collect();
        let at = random.below(word.len());
        match random.below(4) {
            0 => word[at] = letters[random.below(letters.len())],
            1 => word.swap(0, at),
            _ => {}
        }
        let board: Vec<Vec<String>> =
            board.iter().map(|row| row.iter().map(char::to_string).collect()).collect();
        format!("board = {board:?}, word = {:?}", String::from_iter(word))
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
