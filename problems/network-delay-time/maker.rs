use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let (n, times) = match kind.as_str() {
            "chain" => (size, ahead(size, 1, |_| 100)),
            "band" => (size, ahead(size, 4, |gap| 2 * gap - 1)),
            // For these two, the size is the number of links.
            "dense" => {
                let n = (2..=size).find(|n| n * (n - 1) / 2 >= size).unwrap_or(2);
                (n, ahead(n, n, |gap| (2 * gap - 1).min(100)))
            }
            "crowded" => {
                let mut random = Random::new(1);
                let pairs = random.distinct(size as usize, 0..=100 * 99 - 1);
                let link = |pair: i32| {
                    let from = pair % 100;
                    [from + 1, (from + pair / 100 + 1) % 100 + 1, random.int(0..=100)]
                };
                (100, pairs.into_iter().map(link).collect())
            }
            _ => return String::new(),
        };
        format!("times = {times:?}, n = {n}, k = 1")
    }
}

// Links to the next `reach` nodes. The farthest come first, which is the least helpful order.
fn ahead(n: i32, reach: i32, delay: fn(i32) -> i32) -> Vec<[i32; 3]> {
    let mut times = Vec::new();
    for from in (1..n).rev() {
        times.extend((1..=reach.min(n - from)).rev().map(|gap| [from, from + gap, delay(gap)]));
    }
    times
}
