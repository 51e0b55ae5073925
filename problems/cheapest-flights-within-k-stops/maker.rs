impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let (n, flights, k) = match kind.as_str() {
            "chain" => (size, ahead(size, 1, |_| 10_000), size - 2),
            "chain too long" => (size, ahead(size, 1, |_| 10_000), size - 3),
            // Short hops are the cheaper way, so every stop that is allowed is worth making.
            "all ahead" => (size, ahead(size, size, |gap| gap * gap), size / 2),
            "band" => (size, ahead(size, 4, |gap| gap * gap), size - 2),
            // The size is the number of flights. Fares tie, so no city is queued twice in a round.
            "dense" => {
                let n = (2..=size).find(|n| n * (n - 1) / 2 >= size).unwrap_or(2);
                (n, ahead(n, n, |gap| gap), 8)
            }
            "circles" => {
                let mut flights = ahead(size - 1, 5, |gap| gap);
                flights.extend(flights.clone().iter().map(|&[from, to, fare]| [to, from, fare]));
                (size, flights, size - 1)
            }
            _ => return String::new(),
        };
        format!("n = {n}, flights = {flights:?}, src = 0, dst = {}, k = {k}", n - 1)
    }
}

// Flights from each city to the next `reach` cities.
fn ahead(n: i32, reach: i32, fare: fn(i32) -> i32) -> Vec<[i32; 3]> {
    let mut flights = Vec::new();
    for from in 0..n {
        flights.extend((1..=reach.min(n - 1 - from)).map(|gap| [from, from + gap, fare(gap)]));
    }
    flights
}
