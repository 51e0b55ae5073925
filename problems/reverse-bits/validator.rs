impl Solution {
    pub fn is_valid(n: i32) -> bool {
        n % 2 == 0
    }
}
