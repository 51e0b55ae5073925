// Bit i of a mask says whether to cut after letter i. Try every mask, and keep
// those whose pieces are all palindromes.
impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let masks = 0..1u32 << (s.len() - 1);
        masks.filter_map(|mask| palindromes(&s, mask)).collect()
    }
}

fn palindromes(s: &str, mask: u32) -> Option<Vec<String>> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for end in 1..=s.len() {
        if end == s.len() || mask & (1 << (end - 1)) != 0 {
            let piece = &s[start..end];
            if piece.bytes().ne(piece.bytes().rev()) {
                return None;
            }
            pieces.push(piece);
            start = end;
        }
    }
    Some(pieces.into_iter().map(String::from).collect())
}
