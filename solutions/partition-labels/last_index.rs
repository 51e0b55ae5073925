// A piece must reach the last copy of each of its letters. Cut as soon as the
// walk has caught up with the farthest of those.
impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let mut last = [0; 26];
        for (at, letter) in s.bytes().enumerate() {
            last[usize::from(letter - b'a')] = at;
        }
        let mut lengths = Vec::new();
        let (mut start, mut end) = (0, 0);
        for (at, letter) in s.bytes().enumerate() {
            end = end.max(last[usize::from(letter - b'a')]);
            if at == end {
                lengths.push((end - start + 1) as i32);
                start = end + 1;
            }
        }
        lengths
    }
}
