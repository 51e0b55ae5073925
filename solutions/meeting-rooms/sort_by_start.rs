// In order of start, any clash shows between two neighbours.
impl Solution {
    pub fn can_attend_meetings(mut intervals: Vec<Vec<i32>>) -> bool {
        intervals.sort_unstable_by_key(|meeting| meeting[0]);
        intervals.windows(2).all(|pair| pair[0][1] <= pair[1][0])
    }
}
