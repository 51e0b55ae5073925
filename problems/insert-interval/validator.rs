impl Solution {
    pub fn is_valid(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> bool {
        intervals.iter().chain([&new_interval]).all(|interval| interval[0] <= interval[1])
            && intervals.windows(2).all(|pair| pair[0][1] < pair[1][0])
    }
}
