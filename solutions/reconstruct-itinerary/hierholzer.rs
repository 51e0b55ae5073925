// An airport with no ticket left must come after all that is still unwritten.
// So fly until stuck, and write the route from its end while stepping back.
use std::collections::HashMap;

impl Solution {
    pub fn find_itinerary(mut tickets: Vec<Vec<String>>) -> Vec<String> {
        tickets.sort_unstable();
        let mut onward: HashMap<&str, Vec<&str>> = HashMap::new();
        // Backwards, so that each airport's smallest destination ends up last.
        for ticket in tickets.iter().rev() {
            onward.entry(&ticket[0]).or_default().push(&ticket[1]);
        }

        let (mut stack, mut route) = (vec!["JFK"], Vec::new());
        while let Some(&airport) = stack.last() {
            match onward.get_mut(airport).and_then(Vec::pop) {
                Some(destination) => stack.push(destination),
                None => route.extend(stack.pop().map(String::from)),
            }
        }
        route.reverse();
        route
    }
}
