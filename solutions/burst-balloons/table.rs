// best[left][right] is the most for the balloons strictly between those two.
// The one that goes last has the two ends as its neighbours, and until then
// keeps its two sides apart.
impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let values = [vec![1], nums, vec![1]].concat();
        let count = values.len();
        let mut best = vec![vec![0; count]; count];
        for width in 2..count {
            for left in 0..count - width {
                let right = left + width;
                let ends = values[left] * values[right];
                let coins = (left + 1..right).map(|last| {
                    let sides = best[left][last] + best[last][right];
                    sides + ends * values[last]
                });
                best[left][right] = coins.max().unwrap_or(0);
            }
        }
        best[0][count - 1]
    }
}
