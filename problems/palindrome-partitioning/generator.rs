// Joins palindromes of a few letters, and often spoils one by a single letter.
use kata::{grown, Random};

// The largest answers are listed cases.
const MAX_PARTITIONS: usize = 80;

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut letters: Vec<u8> = (b'a'..=b'z').collect();
        // Many different pieces, of which hardly any is a palindrome. Not 16 letters, since
        // trying every set of cuts is a right solution, and doubles its work with each one.
        if size > 2 && random.one_in(2) {
            let s: String = (0..12).map(|_| char::from(random.pick(&letters))).collect();
            return format!("s = {s:?}");
        }
        let length = random.count(grown(4..=16, size));
        if random.one_in(2) {
            random.shuffle(&mut letters);
        }
        letters.truncate(random.pick(&[2, 2, 3, 3, 4, 8, 26]));

        let mut s = Vec::new();
        while s.len() < length {
            let width = random.count(1..=length - s.len());
            let mut piece: Vec<u8> = (0..width).map(|_| random.pick(&letters)).collect();
            for at in 0..width / 2 {
                piece[width - 1 - at] = piece[at];
            }
            if random.one_in(3) {
                piece[random.below(width)] = random.pick(&letters);
            }
            s.extend(piece);
        }
        if random.one_in(12) {
            s.truncate(random.count(1..=3));
        }
        while partitions(&s) > MAX_PARTITIONS {
            s[random.below(length)] = b'a' + random.below(26) as u8;
        }
        format!("s = {:?}", String::from_utf8_lossy(&s))
    }
}

fn partitions(s: &[u8]) -> usize {
    let mut ways = vec![1];
    for end in 1..=s.len() {
        let is_last_piece = |&start: &usize| s[start..end].iter().eq(s[start..end].iter().rev());
        ways.push((0..end).filter(is_last_piece).map(|start| ways[start]).sum());
    }
    ways[s.len()]
}
