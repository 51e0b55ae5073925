// In order of start, an interval can only meet the latest merged one. It either
// extends that, or begins the next.
impl Solution {
    pub fn merge(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        intervals.sort_unstable_by_key(|interval| interval[0]);
        let mut merged: Vec<Vec<i32>> = Vec::new();
        for next in intervals {
            match merged.last_mut() {
                Some(last) if next[0] <= last[1] => {
                    last[1] = last[1].max(next[1]);
                }
                _ => merged.push(next),
            }
        }
        merged
    }
}
