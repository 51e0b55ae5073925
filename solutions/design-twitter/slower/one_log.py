# A feed reads back through everyone's tweets, until it has ten that the reader may see.
from collections import defaultdict
from itertools import islice


class Twitter:
    def __init__(self) -> None:
        self.log: list[tuple[int, int]] = []
        self.followed: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.log.append((userId, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        authors = self.followed[userId] | {userId}
        visible = (tweet_id for author, tweet_id in reversed(self.log) if author in authors)
        return list(islice(visible, 10))

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followed[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followed[followerId].discard(followeeId)
