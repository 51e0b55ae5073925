// Does the rest of the pattern match the rest of the string? A starred symbol
// is skipped, or takes one letter and stays. Each pair of positions is decided
// only once.
type Memo = [Vec<Option<bool>>];

impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let mut memo = vec![vec![None; p.len() + 1]; s.len() + 1];
        matches(s.as_bytes(), p.as_bytes(), &mut memo)
    }
}

// Both slices are ends of the input, so their lengths tell the positions.
fn matches(s: &[u8], p: &[u8], memo: &mut Memo) -> bool {
    if let Some(known) = memo[s.len()][p.len()] {
        return known;
    }
    let fits = |symbol: u8| !s.is_empty() && (symbol == s[0] || symbol == b'.');
    let result = match p {
        [] => s.is_empty(),
        [symbol, b'*', rest @ ..] => {
            let skips = matches(s, rest, memo);
            skips || (fits(*symbol) && matches(&s[1..], p, memo))
        }
        [symbol, rest @ ..] => fits(*symbol) && matches(&s[1..], rest, memo),
    };
    memo[s.len()][p.len()] = Some(result);
    result
}
