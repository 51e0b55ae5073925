use std::collections::HashMap;

// A route exists if the tickets in and out balance, but for its two ends, and all can be reached.
impl Solution {
    pub fn is_valid(tickets: Vec<Vec<String>>) -> bool {
        let mut onward: HashMap<&str, Vec<&str>> = HashMap::new();
        let mut spare_arrivals = HashMap::from([("JFK", 1)]);
        for ticket in &tickets {
            let (from, to) = (ticket[0].as_str(), ticket[1].as_str());
            if from.len() != 3 || to.len() != 3 || from == to {
                return false;
            }
            onward.entry(from).or_default().push(to);
            *spare_arrivals.entry(from).or_default() -= 1;
            *spare_arrivals.entry(to).or_default() += 1;
        }
        let mut stack = vec!["JFK"];
        while let Some(airport) = stack.pop() {
            stack.extend(onward.remove(airport).unwrap_or_default());
        }
        onward.is_empty() && spare_arrivals.values().all(|&count| count >= 0)
    }
}
