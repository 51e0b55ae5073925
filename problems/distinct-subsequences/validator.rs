impl Solution {
    pub fn is_valid(s: String, t: String) -> bool {
        // A count that saturates makes every count that it is added to saturate too.
        let mut ways = vec![0_u32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (at, wanted) in t.bytes().enumerate().rev() {
                if wanted == letter {
                    ways[at + 1] = ways[at + 1].saturating_add(ways[at]);
                }
            }
        }
        i32::try_from(ways[t.len()]).is_ok()
    }
}
