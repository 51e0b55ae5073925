// A sale today earns most if the share was bought at the lowest price so far.
impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut cheapest, mut best) = (i32::MAX, 0);
        for price in prices {
            cheapest = cheapest.min(price);
            best = best.max(price - cheapest);
        }
        best
    }
}
