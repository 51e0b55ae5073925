# verdict: wrong-answer
# Keeps the follows in a list, so a user who is followed twice is read twice.
class Twitter:
    def __init__(self):
        self.clock = 0
        self.tweets, self.followed = defaultdict(list), defaultdict(list)

    def postTweet(self, userId, tweetId):
        self.clock += 1
        self.tweets[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId):
        authors = self.followed[userId] + [userId]
        recent = [tweet for author in authors for tweet in self.tweets[author][-10:]]
        return [tweet_id for _, tweet_id in sorted(recent, reverse=True)[:10]]

    def follow(self, followerId, followeeId):
        self.followed[followerId].append(followeeId)

    def unfollow(self, followerId, followeeId):
        if followeeId in self.followed[followerId]:
            self.followed[followerId].remove(followeeId)
