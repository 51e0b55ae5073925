// A step is reached from one of the two below it, so its count of ways is the
// sum of theirs. No older count is needed.
impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        // The ways to reach the floor, and step 1.
        let (mut below, mut here) = (1, 1);
        for _ in 1..n {
            (below, here) = (here, below + here);
        }
        here
    }
}
