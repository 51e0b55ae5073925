# verdict: wrong-answer
# Takes a larger id to mean a newer tweet.
class Twitter:
    def __init__(self):
        self.tweets, self.followed = defaultdict(list), defaultdict(set)

    def postTweet(self, userId, tweetId):
        self.tweets[userId].append(tweetId)

    def getNewsFeed(self, userId):
        authors = self.followed[userId] | {userId}
        recent = [tweet for author in authors for tweet in self.tweets[author][-10:]]
        return sorted(recent, reverse=True)[:10]

    def follow(self, followerId, followeeId):
        self.followed[followerId].add(followeeId)

    def unfollow(self, followerId, followeeId):
        self.followed[followerId].discard(followeeId)
