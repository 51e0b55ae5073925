// The first "(" and its partner split a balanced string into (inside)tail, and
// both parts are balanced. So build each answer from those with fewer pairs.
impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let n = n as usize;
        let mut table = vec![vec![String::new()]];
        for pairs in 1..=n {
            let mut strings = Vec::new();
            for enclosed in 0..pairs {
                for inside in &table[enclosed] {
                    for tail in &table[pairs - 1 - enclosed] {
                        strings.push(["(", inside, ")", tail].concat());
                    }
                }
            }
            table.push(strings);
        }
        table.swap_remove(n)
    }
}
