impl Solution {
    pub fn is_valid(intervals: Vec<Vec<i32>>) -> bool {
        intervals.iter().all(|meeting| meeting[0] < meeting[1])
    }
}
