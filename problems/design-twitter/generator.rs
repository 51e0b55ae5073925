// A few users, so that follows repeat and are undone, and often enough tweets to overfill a
// feed. Every feed is read at the end. Some ids run together as text, or share their low bits.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(2..=5, size.min(100)));
        let users = random.pick(&[
            [1, 2, 3, 4, 5],
            [1, 2, 3, 4, 5],
            [500, 499, 1, 2, 498],
            [1, 11, 111, 2, 12],
            [1, 257, 65, 2, 33],
        ]);
        let length = random.count(grown(3..=32, size));
        let mut ids = random.distinct(length, 0..=8 + length as i32);
        let posts_in_ten = random.pick(&[3, 5, 7]);

        let (mut calls, mut arguments) = (vec!["Twitter"], vec![vec![]]);
        while let Some(id) = ids.pop() {
            let one = random.below(count);
            let (user, other) = (users[one], users[(one + random.count(1..=count - 1)) % count]);
            let (call, given) = match (random.below(10) < posts_in_ten, random.below(6)) {
                (true, _) => ("postTweet", vec![user, id as usize]),
                (_, 0..=2) => ("follow", vec![user, other]),
                (_, 3) => ("unfollow", vec![user, other]),
                _ => ("getNewsFeed", vec![user]),
            };
            calls.push(call);
            arguments.push(given);
        }
        for &user in &users[..count] {
            calls.push("getNewsFeed");
            arguments.push(vec![user]);
        }
        format!("{calls:?} {arguments:?}")
    }
}
