impl Solution {
    pub fn is_valid(intervals: Vec<Vec<i32>>, _queries: Vec<i32>) -> bool {
        intervals.iter().all(|interval| interval[0] <= interval[1])
    }
}
