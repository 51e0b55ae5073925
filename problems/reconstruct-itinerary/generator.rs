// The tickets of a random journey among a few airports, so that a route exists and has rivals.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut airports = vec!["AAA", "AAB", "ABA", "BER", "JFJ", "JFL", "KFJ", "OSL", "ZZZ"];
        random.shuffle(&mut airports);
        let last = airports[8];
        airports.truncate(random.count(1..=5));
        airports.push("JFK");

        let flights = random.count(grown(1..=12, size.max(25)));
        let mut route = vec!["JFK"];
        while route.len() <= flights {
            route.push(random.pick(&airports));
            route.dedup();
        }
        // An airport with no way out tempts a greedy walk.
        if random.one_in(3) {
            route[flights] = last;
        }
        let mut tickets: Vec<_> = route.windows(2).collect();
        random.arrange(&mut tickets);
        format!("tickets = {tickets:?}")
    }
}
