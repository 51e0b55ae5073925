// Some coin comes last. So the fewest coins for a total is one more than the
// fewest for that total less a coin, whichever coin makes it least.
impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        // `None` is a total that cannot be made.
        let mut fewest = vec![Some(0)];
        for total in 1..=amount {
            let fitting = coins.iter().filter(|&&coin| coin <= total);
            let rests = fitting.map(|coin| (total - coin) as usize);
            let best = rests.filter_map(|rest| fewest[rest]).min();
            fewest.push(best.map(|count| count + 1));
        }
        fewest[amount as usize].unwrap_or(-1)
    }
}
