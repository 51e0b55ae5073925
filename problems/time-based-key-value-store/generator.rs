// Few keys, so that their histories grow, and questions at or beside the times that were set.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let keys = &["a", "b", "a1"][..random.count(1..=3)];
        let start = random.pick(&[0, 0, 95, 9_999_920]);
        let mut now = start;
        let (mut calls, mut arguments) = (vec!["TimeMap"], String::from("[]"));
        let count = random.count(grown(2..=24, size));
        for at in 1..=count {
            let key = random.pick(keys);
            // Mostly `set` at first, and only `get` at the end.
            if random.below(count) >= at {
                now += random.int(1..=3);
                let length = random.count(1..=2);
                calls.push("set");
                arguments += &format!(",[{key:?},{:?},{now}]", random.word(length, "abxz09"));
            } else {
                calls.push("get");
                arguments += &format!(",[{key:?},{}]", random.int(start.max(1)..=now + 2));
            }
        }
        format!("{calls:?} [{arguments}]")
    }
}
