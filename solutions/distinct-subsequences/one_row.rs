// ways[k] counts the ways to spell the first k letters of t with the part of s
// read so far. Going backwards keeps one letter of s from being used twice.
impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0_i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (at, wanted) in t.bytes().enumerate().rev() {
                if wanted == letter {
                    // A count that is no part of the answer may overflow.
                    ways[at + 1] = ways[at + 1].wrapping_add(ways[at]);
                }
            }
        }
        ways[t.len()]
    }
}
