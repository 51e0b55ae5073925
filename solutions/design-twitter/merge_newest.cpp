// A tweet's time is its index in the log, and it links to its author's
// previous tweet. A feed merges those chains with a heap of times.
class Twitter {
public:
    void postTweet(int userId, int tweetId) {
        log.push_back({tweetId, users[userId].latest});
        users[userId].latest = int(log.size()) - 1;
    }

    vector<int> getNewsFeed(int userId) {
        const User& reader = users[userId];
        vector<int> latest{reader.latest};
        for (int author : reader.followed) {
            latest.push_back(users[author].latest);
        }
        priority_queue<int> times(latest.begin(), latest.end());
        vector<int> feed;
        while (feed.size() < 10 && times.top() != NEVER) {
            Tweet tweet = log[times.top()];
            times.pop();
            feed.push_back(tweet.id);
            times.push(tweet.previous);
        }
        return feed;
    }

    void follow(int followerId, int followeeId) {
        users[followerId].followed.insert(followeeId);
    }

    void unfollow(int followerId, int followeeId) {
        users[followerId].followed.erase(followeeId);
    }

private:
    // The time of a tweet that does not exist.
    static constexpr int NEVER = -1;

    struct Tweet {
        int id;
        int previous;
    };

    struct User {
        int latest = NEVER;
        unordered_set<int> followed;
    };

    vector<Tweet> log;
    unordered_map<int, User> users;
};
