impl Solution {
    pub fn is_valid(x: f64, n: i32) -> bool {
        x.abs() < 100.0 && (x != 0.0 || n > 0) && x.powf(f64::from(n)).abs() <= 1e4
    }
}
