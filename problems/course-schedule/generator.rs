// Pairs that follow a hidden order have no cycle. Half of the time, close one: walk along
// the pairs for a while, and lead back to the start.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        if size > 200 || size > 100 && random.one_in(2) {
            return sparse(random.count(grown(8..=22, size)), &mut random);
        }
        let courses = random.count(grown(1..=10, size.max(30)));
        let mut order: Vec<usize> = (0..courses).collect();
        random.arrange(&mut order);

        let (mut pairs, rarity) = (Vec::new(), random.count(2..=5));
        for (place, &course) in order.iter().enumerate() {
            for &needed in &order[..place] {
                if random.one_in(rarity) {
                    pairs.push([course, needed]);
                }
            }
        }
        if random.one_in(2) {
            let start = if pairs.is_empty() { order[0] } else { random.pick(&pairs)[0] };
            let (start, steps) =
                if random.one_in(6) { (random.below(courses), 0) } else { (start, courses) };
            let mut end = start;
            for _ in 0..steps {
                end = pairs.iter().rfind(|pair| pair[0] == end).map_or(end, |pair| pair[1]);
                if random.one_in(5) {
                    break;
                }
            }
            pairs.push([end, start]);
        }
        random.arrange(&mut pairs);
        format!("numCourses = {courses}, prerequisites = {pairs:?}")
    }
}

// A large tree of needs with a few more pairs. One that leads back may close a long cycle.
fn sparse(courses: usize, random: &mut Random) -> String {
    let (order, mut pairs) = (random.order(courses), random.hard_tree(courses));
    for _ in 0..random.pick(&[0, 0, 3, courses]) {
        let pair = random.pair(courses);
        pairs.extend(Some(pair).filter(|pair| !pairs.contains(pair)));
    }
    if random.one_in(2) {
        let (low, high) = random.pair(courses);
        pairs.insert(random.count(0..=pairs.len()), (high, low));
    }
    let is_turned = random.one_in(2);
    let written = |(a, b): (usize, usize)| {
        if is_turned {
            [order[a], order[b]]
        } else {
            [order[b], order[a]]
        }
    };
    let pairs = Vec::from_iter(pairs.into_iter().map(written));
    format!("numCourses = {courses}, prerequisites = {pairs:?}")
}
