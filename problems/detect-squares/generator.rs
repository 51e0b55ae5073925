// Scattered points make no squares. So they lie on a grid of a few lines, which may be spread
// out or pushed against the edges. Sometimes it is split between two opposite edges, where a
// key such as x * 1000 + y, or a look past the edge, mixes points up.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let last = random.pick(&[1, 2, 2, 3]);
        let stride = random.pick(&[1, 1, 1, 2, 7, 1000 / last]);
        let room = 1000 - last * stride;
        let starts = [0, 0, room.min(3), room];
        let mut lines = [random.pick(&starts), random.pick(&starts)]
            .map(|start| Vec::from_iter((0..=last).map(|at| start + stride * at)));
        if random.one_in(4) {
            let start = random.pick(&[0, 3, 998]);
            lines = [vec![start, start + 1, start + 2], vec![0, 1000, random.pick(&[1, 999])]];
            random.shuffle(&mut lines);
        }

        let length = random.count(grown(5..=26, size));
        let (mut calls, mut arguments) = (vec!["DetectSquares"], vec![vec![]]);
        for at in 0..length {
            let is_query = at + 2 >= length || random.one_in(5);
            calls.push(if is_query { "count" } else { "add" });
            arguments.push(vec![[random.pick(&lines[0]), random.pick(&lines[1])]]);
        }
        format!("{calls:?} {arguments:?}")
    }
}
