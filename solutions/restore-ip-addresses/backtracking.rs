// Cut one legal number off the front at a time. With k numbers to go, a branch
// is worth following only if k to 3k digits remain.
impl Solution {
    pub fn restore_ip_addresses(s: String) -> Vec<String> {
        let mut addresses = Vec::new();
        cut(&s, &mut Vec::new(), &mut addresses);
        addresses
    }
}

fn cut<'a>(rest: &'a str, parts: &mut Vec<&'a str>, found: &mut Vec<String>) {
    let to_go = 4 - parts.len();
    if rest.len() < to_go || rest.len() > 3 * to_go {
        return;
    }
    if to_go == 0 {
        found.push(parts.join("."));
        return;
    }
    let longest = if rest.starts_with('0') { 1 } else { rest.len().min(3) };
    for length in 1..=longest {
        let (part, after) = rest.split_at(length);
        if part.parse::<u8>().is_ok() {
            parts.push(part);
            cut(after, parts, found);
            parts.pop();
        }
    }
}
