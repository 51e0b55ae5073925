impl Solution {
    pub fn is_valid(m: i32, n: i32) -> bool {
        // The count for one row more at a time. It never falls, so stop once it is too large.
        let mut paths = 1;
        (1..i64::from(m)).all(|down| {
            paths = paths * (i64::from(n) - 1 + down) / down;
            paths <= 2_000_000_000
        })
    }
}
