// Step through the combinations in sorted order: raise the rightmost number
// that has room, and restart those after it as low as they can go.
impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        let highest: Vec<i32> = (n - k + 1..=n).collect();
        let mut chosen: Vec<i32> = (1..=k).collect();
        let mut found = vec![chosen.clone()];
        while let Some(at) = (0..chosen.len()).rfind(|&i| chosen[i] < highest[i]) {
            chosen[at] += 1;
            for i in at + 1..chosen.len() {
                chosen[i] = chosen[i - 1] + 1;
            }
            found.push(chosen.clone());
        }
        found
    }
}
