impl Solution {
    pub fn merge(intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut sorted = intervals;
        sorted.sort_by_key(|iv| iv[0]);

        let mut merged: Vec<Vec<i32>> = Vec::new();
        for iv in sorted {
            match merged.last_mut() {
                Some(last) if iv[0] <= last[1] => {
                    last[1] = iv[1];
                }
                _ => merged.push(iv),
            }
        }
        merged
    }
}
