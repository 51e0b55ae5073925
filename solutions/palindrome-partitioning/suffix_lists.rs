// lists[i] holds the partitions of s[i..]. Each is a palindrome followed by a
// partition of a shorter suffix, so fill the lists from the right.
impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let n = s.len();
        let mut lists: Vec<Vec<Vec<String>>> = vec![Vec::new(); n + 1];
        lists[n].push(Vec::new());
        for start in (0..n).rev() {
            for end in start + 1..=n {
                let piece = &s[start..end];
                if piece.bytes().eq(piece.bytes().rev()) {
                    let longer: Vec<_> =
                        lists[end].iter().map(|rest| prepend(piece, rest)).collect();
                    lists[start].extend(longer);
                }
            }
        }
        lists.swap_remove(0)
    }
}

fn prepend(piece: &str, rest: &[String]) -> Vec<String> {
    std::iter::once(piece.to_string()).chain(rest.iter().cloned()).collect()
}
