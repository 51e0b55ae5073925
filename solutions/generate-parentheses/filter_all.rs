// A number of 2n bits is a string of parentheses, with 1 for "(" and 0 for
// ")". Try them all, and keep the balanced ones.
impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let length = 2 * n;
        (0..1u64 << length)
            .filter(|&bits| is_balanced(decode(bits, length)))
            .map(|bits| decode(bits, length).collect())
            .collect()
    }
}

fn decode(bits: u64, length: i32) -> impl Iterator<Item = char> {
    (0..length).map(move |i| if (bits >> i) & 1 == 1 { '(' } else { ')' })
}

fn is_balanced(text: impl Iterator<Item = char>) -> bool {
    let mut depth = 0;
    for c in text {
        depth += if c == '(' { 1 } else { -1 };
        if depth < 0 {
            return false;
        }
    }
    depth == 0
}
