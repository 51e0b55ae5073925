// The kinds of coin come in one at a time, so no way is counted in two orders.
// Going up through the totals lets a coin be used again.
impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let amount = amount as usize;
        let mut ways = vec![0_i32; amount + 1];
        ways[0] = 1;
        for coin in coins {
            let coin = coin as usize;
            for total in coin..=amount {
                // A count that is no part of the answer may overflow.
                ways[total] = ways[total].wrapping_add(ways[total - coin]);
            }
        }
        ways[amount]
    }
}
