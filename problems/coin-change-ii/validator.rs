impl Solution {
    pub fn is_valid(amount: i32, coins: Vec<i32>) -> bool {
        // A count that saturates makes every count that it is added to saturate too.
        let amount = amount as usize;
        let mut ways = vec![0_u32; amount + 1];
        ways[0] = 1;
        for coin in coins {
            for total in coin as usize..=amount {
                ways[total] = ways[total].saturating_add(ways[total - coin as usize]);
            }
        }
        i32::try_from(ways[amount]).is_ok()
    }
}
