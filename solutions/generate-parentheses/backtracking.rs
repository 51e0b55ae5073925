// Count the "(" and ")" still to be written. A ")" may come only while more of
// them are left, which means a pair is open. So no branch is a dead end.
impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut found = Vec::new();
        grow(n, n, &mut String::new(), &mut found);
        found
    }
}

fn grow(opens: i32, closes: i32, text: &mut String, found: &mut Vec<String>) {
    if closes == 0 {
        found.push(text.clone());
        return;
    }
    if opens > 0 {
        text.push('(');
        grow(opens - 1, closes, text, found);
        text.pop();
    }
    if closes > opens {
        text.push(')');
        grow(opens, closes - 1, text, found);
        text.pop();
    }
}
