impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut all = vec![];
        let mut buf = String::new();
        Self::build(n, 0, 0, &mut buf, &mut all);
        all
    }

    fn build(n: i32, opened: i32, closed: i32, buf: &mut String, all: &mut Vec<String>) {
        if closed == n {
            all.push(buf.clone());
            return;
        }
        if opened < n {
            buf.push('(');
            Self::build(n, opened + 1, closed, buf, all);
            buf.pop();
        }
        if closed < opened {
            buf.push(')');
            Self::build(n, opened, closed + 1, buf, all);
        }
    }
}
