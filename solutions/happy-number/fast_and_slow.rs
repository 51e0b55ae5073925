// The steps always end in a cycle, where a fast walker catches a slow one.
// If n is happy, that cycle is just 1.
impl Solution {
    pub fn is_happy(n: i32) -> bool {
        let (mut slow, mut fast) = (n, step(n));
        while slow != fast {
            (slow, fast) = (step(slow), step(step(fast)));
        }
        slow == 1
    }
}

fn step(mut number: i32) -> i32 {
    let mut total = 0;
    while number > 0 {
        total += (number % 10).pow(2);
        number /= 10;
    }
    total
}
