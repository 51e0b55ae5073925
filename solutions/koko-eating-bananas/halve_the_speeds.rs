// A higher speed never takes longer, so halve the range of speeds. All below
// `low` are too slow, and `high` is always enough.
impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let (mut low, mut high) = (1, *piles.iter().max().unwrap());
        while low < high {
            let speed = low + (high - low) / 2;
            let hours_for = |pile: &i32| i64::from((pile - 1) / speed + 1);
            if piles.iter().map(hours_for).sum::<i64>() <= i64::from(h) {
                high = speed;
            } else {
                low = speed + 1;
            }
        }
        low
    }
}
