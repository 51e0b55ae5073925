# A tweet's time is its index in the log, and it links to its author's
# previous tweet. A feed merges those chains with a heap of times.
from collections import defaultdict
from heapq import heapify, heapreplace

NEVER = -1  # the time of a tweet that does not exist


class Twitter:
    def __init__(self) -> None:
        self.log: list[tuple[int, int]] = []  # the id, and the previous time
        self.latest: dict[int, int] = defaultdict(lambda: NEVER)
        self.followed: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.log.append((tweetId, self.latest[userId]))
        self.latest[userId] = len(self.log) - 1

    def getNewsFeed(self, userId: int) -> list[int]:
        authors = self.followed[userId] | {userId}
        times = [-self.latest[author] for author in authors]  # a max-heap
        heapify(times)
        feed: list[int] = []
        while len(feed) < 10 and -times[0] != NEVER:
            tweet_id, previous = self.log[-times[0]]
            feed.append(tweet_id)
            heapreplace(times, -previous)
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followed[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followed[followerId].discard(followeeId)
