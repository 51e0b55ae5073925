// The best balance at the end of a day, in each of three states: holding a
// share, having sold one that day, and being free to buy. A sale reaches the
// free state a day late, which is the cooldown.
impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut holding, mut sold, mut free) = (-prices[0], 0, 0);
        for price in prices {
            let sold_today = holding + price;
            holding = holding.max(free - price);
            free = free.max(sold);
            sold = sold_today;
        }
        sold.max(free)
    }
}
