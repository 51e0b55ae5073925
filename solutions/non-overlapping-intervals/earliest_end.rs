// Of the intervals that still fit, the one that ends first leaves the most room
// for the rest. So it is always kept.
impl Solution {
    pub fn erase_overlap_intervals(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable_by_key(|interval| interval[1]);
        let (mut removed, mut free_from) = (0, i32::MIN);
        for interval in intervals {
            if interval[0] >= free_from {
                free_from = interval[1];
            } else {
                removed += 1;
            }
        }
        removed
    }
}
