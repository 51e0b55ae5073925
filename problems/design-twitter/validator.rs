#[derive(Default)]
pub struct Validator {
    tweet_ids: std::collections::HashSet<i32>,
}

impl Validator {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn post_tweet(&mut self, _user_id: i32, tweet_id: i32) -> bool {
        self.tweet_ids.insert(tweet_id)
    }

    pub fn get_news_feed(&self, _user_id: i32) -> bool {
        true
    }

    pub fn follow(&self, follower_id: i32, followee_id: i32) -> bool {
        follower_id != followee_id
    }

    pub fn unfollow(&self, follower_id: i32, followee_id: i32) -> bool {
        follower_id != followee_id
    }
}
