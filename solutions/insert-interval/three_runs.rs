// Some intervals end before the new one, some meet it, and the rest start after
// it. The middle run is absorbed, and the other two are copied.
impl Solution {
    pub fn insert(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
        let (mut start, mut end) = (new_interval[0], new_interval[1]);
        let mut rest = intervals.into_iter().peekable();
        let mut merged = Vec::new();
        while let Some(before) = rest.next_if(|next| next[1] < start) {
            merged.push(before);
        }
        while let Some(met) = rest.next_if(|next| next[0] <= end) {
            start = start.min(met[0]);
            end = end.max(met[1]);
        }
        merged.push(vec![start, end]);
        merged.extend(rest);
        merged
    }
}
