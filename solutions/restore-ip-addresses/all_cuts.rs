// Three dots go into three of the gaps between digits. Try every such choice.
impl Solution {
    pub fn restore_ip_addresses(s: String) -> Vec<String> {
        let mut addresses = Vec::new();
        for a in 1..s.len() {
            for b in a + 1..s.len() {
                for c in b + 1..s.len() {
                    let parts = [&s[..a], &s[a..b], &s[b..c], &s[c..]];
                    if parts.into_iter().all(is_octet) {
                        addresses.push(parts.join("."));
                    }
                }
            }
        }
        addresses
    }
}

fn is_octet(part: &str) -> bool {
    let padded = part.len() > 1 && part.starts_with('0');
    part.len() <= 3 && !padded && part.parse::<u8>().is_ok()
}
