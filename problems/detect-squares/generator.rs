// Scattered points make no squares. So they lie on a grid of a few lines, which may be spread
// out or pushed against the edges.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let last = random.pick(&[1, 2, 2, 3]);
        let stride = random.pick(&[1, 1, 1, 2, 7, 1000 / last]);
        let room = 1000 - last * stride;
        let starts = [0, 0, room.min(3), room];
        let (left, bottom) = (random.pick(&starts), random.pick(&starts));

        let length = random.count(grown(5..=26, size));
        let (mut calls, mut arguments) = (vec!["DetectSquares"], vec![vec![]]);
        for at in 0..length {
            let is_query = at + 2 >= length || random.one_in(5);
            calls.push(if is_query { "count" } else { "add" });
            let x = left + stride * random.int(0..=last);
            arguments.push(vec![[x, bottom + stride * random.int(0..=last)]]);
        }
        format!("{calls:?} {arguments:?}")
    }
}
