# verdict: wrong-answer
# Delivers a tweet to those who follow at that moment, though a feed depends on whom the reader
# follows when it is read.
class Twitter:
    def __init__(self):
        self.feeds, self.followers = defaultdict(list), defaultdict(set)

    def postTweet(self, userId, tweetId):
        for reader in self.followers[userId] | {userId}:
            self.feeds[reader].append(tweetId)

    def getNewsFeed(self, userId):
        return self.feeds[userId][-10:][::-1]

    def follow(self, followerId, followeeId):
        self.followers[followeeId].add(followerId)

    def unfollow(self, followerId, followeeId):
        self.followers[followeeId].discard(followerId)
