// The commonest letter needs most - 1 rounds of n + 1 steps, and then a last
// round of the letters that tie with it. If the other tasks overflow the gaps,
// no step is idle.
impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for &task in &tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let most = *counts.iter().max().unwrap();
        let tied = counts.iter().filter(|&&count| count == most).count();
        (tasks.len() as i32).max((most - 1) * (n + 1) + tied as i32)
    }
}
