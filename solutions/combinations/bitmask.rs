// Every subset of 1..=n is a mask of n bits. Keep those with k bits set.
impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        (0..1u32 << n)
            .filter(|mask| mask.count_ones() == k as u32)
            .map(|mask| (1..=n).filter(|x| mask & (1 << (x - 1)) != 0).collect())
            .collect()
    }
}
