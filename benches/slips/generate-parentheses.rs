impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        fn build(open: i32, close: i32, n: i32, cur: &mut String, all: &mut Vec<String>) {
            if open == n && close == n {
                all.push(cur.clone());
                return;
            }
            if open < n {
                cur.push('(');
                build(open + 1, close, n, cur, all);
                cur.pop();
            }
            if close < open {
                cur.push(')');
                build(open, close + 1, n, cur, all);
            }
        }

        let mut all = Vec::new();
        build(0, 0, n, &mut String::new(), &mut all);
        all
    }
}
