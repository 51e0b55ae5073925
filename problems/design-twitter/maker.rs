// User 1 follows the others. Feeds are read between the later tweets, so they keep changing,
// except in "old news", where those tweets are by users whom nobody follows.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let (followed, tweets, feeds) = match kind.as_str() {
            "long history" | "old news" => (24, size * 2 / 5, size * 3 / 5 - 24),
            "many authors" => (size, size * 3 / 2, size / 2),
            _ => return String::new(),
        };
        let mut random = Random::new(1);
        let (mut calls, mut arguments) = (vec!["Twitter"], vec![vec![]]);
        for followee in 2..=followed + 1 {
            calls.push("follow");
            arguments.push(vec![1, followee]);
        }
        let mut ids: Vec<_> = (0..tweets).collect();
        random.shuffle(&mut ids);
        let (late, mut read) = (tweets / 5, 0);
        for (posted, id) in (1..).zip(ids) {
            let is_stranger = kind == "old news" && posted > tweets / 4;
            let author = random.int(1..=followed + 1) + if is_stranger { 100 } else { 0 };
            calls.push("postTweet");
            arguments.push(vec![author, id]);
            while read * late < feeds * (posted + late - tweets) {
                calls.push("getNewsFeed");
                arguments.push(vec![1]);
                read += 1;
            }
        }
        format!("{calls:?} {arguments:?}")
    }
}
