// The cheapest way to stand on a step is its price plus the cheaper of the
// totals one and two steps back. The top is reached in the same way, for free.
impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut two_back, mut one_back) = (0, 0);
        for price in cost {
            (two_back, one_back) = (one_back, price + two_back.min(one_back));
        }
        two_back.min(one_back)
    }
}
