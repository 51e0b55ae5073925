// A tweet's time is its index in the log, and it links to its author's
// previous tweet. A feed merges those chains with a heap of times.
use std::collections::{BinaryHeap, HashMap, HashSet};

struct Tweet {
    id: i32,
    previous: Option<usize>,
}

#[derive(Default)]
pub struct Twitter {
    log: Vec<Tweet>,
    latest: HashMap<i32, usize>,
    followed: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        let previous = self.latest.insert(user_id, self.log.len());
        self.log.push(Tweet { id: tweet_id, previous });
    }

    pub fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let followed = self.followed.get(&user_id).into_iter().flatten();
        let authors = followed.chain([&user_id]);
        let latest = authors.filter_map(|author| self.latest.get(author));
        let mut times: BinaryHeap<usize> = latest.copied().collect();
        let mut feed = Vec::new();
        while feed.len() < 10 {
            let Some(time) = times.pop() else { break };
            feed.push(self.log[time].id);
            times.extend(self.log[time].previous);
        }
        feed
    }

    pub fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.followed.entry(follower_id).or_default().insert(followee_id);
    }

    pub fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.followed.entry(follower_id).or_default().remove(&followee_id);
    }
}
