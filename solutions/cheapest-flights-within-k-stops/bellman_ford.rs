// After r rounds, each price is the cheapest with at most r flights. A round
// reads only the prices of the one before, so it adds at most one flight.
const UNREACHED: i32 = i32::MAX;

impl Solution {
    pub fn find_cheapest_price(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
        let mut price = vec![UNREACHED; n as usize];
        price[src as usize] = 0;
        for _ in 0..=k {
            let before = price.clone();
            for flight in &flights {
                let (from, to) = (flight[0] as usize, flight[1] as usize);
                // Saturating, so that an unreached city offers nothing.
                let offer = before[from].saturating_add(flight[2]);
                price[to] = price[to].min(offer);
            }
        }
        match price[dst as usize] {
            UNREACHED => -1,
            cheapest => cheapest,
        }
    }
}
