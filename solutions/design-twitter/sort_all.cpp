// Each tweet has a time. A feed sorts all that the reader may see.
class Twitter {
public:
    void postTweet(int userId, int tweetId) {
        ++clock;
        tweets[userId].push_back({clock, tweetId});
    }

    vector<int> getNewsFeed(int userId) {
        vector<Tweet> visible = tweets[userId];
        for (int author : followed[userId]) {
            visible.insert(visible.end(), tweets[author].begin(), tweets[author].end());
        }
        sort(visible.begin(), visible.end(),
             [](Tweet one, Tweet other) { return one.time > other.time; });
        vector<int> feed;
        for (size_t i = 0; i < 10 && i < visible.size(); ++i) feed.push_back(visible[i].id);
        return feed;
    }

    void follow(int followerId, int followeeId) {
        followed[followerId].insert(followeeId);
    }

    void unfollow(int followerId, int followeeId) {
        followed[followerId].erase(followeeId);
    }

private:
    struct Tweet {
        int time;
        int id;
    };

    int clock = 0;
    unordered_map<int, vector<Tweet>> tweets;
    unordered_map<int, unordered_set<int>> followed;
};
