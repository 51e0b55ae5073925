// The first piece is any prefix that is a palindrome. Cut each one off in
// turn, and do the same with what is left.
impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        cut(&s, &mut Vec::new(), &mut found);
        found
    }
}

fn cut<'a>(text: &'a str, pieces: &mut Vec<&'a str>, found: &mut Vec<Vec<String>>) {
    if text.is_empty() {
        found.push(pieces.iter().copied().map(String::from).collect());
        return;
    }
    for end in 1..=text.len() {
        let (piece, rest) = text.split_at(end);
        if piece.bytes().eq(piece.bytes().rev()) {
            pieces.push(piece);
            cut(rest, pieces, found);
            pieces.pop();
        }
    }
}
