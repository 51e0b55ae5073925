impl Solution {
    pub fn is_valid(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> bool {
        let mut seen = std::collections::HashSet::new();
        let is_flight = |flight: &Vec<i32>| {
            let (from, to) = (flight[0], flight[1]);
            from != to && from.max(to) < n && flight[2] >= 1 && seen.insert((from, to))
        };
        src != dst
            && src.max(dst).max(k) < n
            && flights.len() as i32 <= n * (n - 1) / 2
            && flights.iter().all(is_flight)
    }
}
