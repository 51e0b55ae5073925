// Random pairs nearly always make a cycle. So draw them along a hidden order, and now and
// then add one that leads back, which closes a cycle or merely changes the order.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        if size > 200 || size > 100 && random.one_in(2) {
            return sparse(random.count(grown(8..=22, size)), &mut random);
        }
        let courses = random.count(grown(1..=14, size.max(20)));
        let mut order: Vec<usize> = (0..courses).collect();
        random.arrange(&mut order);

        let mut pairs = Vec::new();
        let (rarity, is_chained) = (random.count(1..=courses), random.one_in(4));
        for late in 0..courses {
            for early in late.saturating_sub(6)..late {
                if random.one_in(rarity + 1) || is_chained && early + 1 == late {
                    pairs.push([order[late], order[early]]);
                }
            }
        }
        if courses > 1 && random.one_in(2) {
            let late = random.count(1..=courses - 1);
            pairs.push([order[random.below(late)], order[late]]);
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
