input: |-
  ["Twitter","postTweet","postTweet","postTweet","postTweet","follow","getNewsFeed","unfollow","getNewsFeed"]
  [[],[2,40],[1,75],[3,60],[2,12],[1,2],[1],[1,2],[1]]
tries:
  - |-
    ["Twitter","postTweet","postTweet","postTweet","postTweet","postTweet","postTweet","postTweet","postTweet","postTweet","postTweet","postTweet","getNewsFeed","follow","follow","unfollow"]
    [[],[1,0],[1,1],[1,2],[1,3],[1,4],[1,5],[1,6],[1,7],[1,8],[1,9],[1,10],[1],[1,2],[1,2],[2,1]]
approaches:
  - id: merge_newest
    show:
      - name: log
        as: table
        value: "[[it for it, _ in self.log], [it if it >= 0 else '·' for _, it in self.log]]"
        rows: "['tweet', 'previous']"
        mark: "[(0, -it) for it in times if it <= 0]"
        when: self.log
      - name: latest
        value: "{user: at for user, at in self.latest.items() if at >= 0}"
        point: {}
      - name: follows
        value: "{user: sorted(them) for user, them in self.followed.items() if them}"
        point: {}
      - {name: feed, as: list, point: {}}
    opening:
      - >-
        All tweets go into one log, so a tweet's place there is its time. Each also notes the time
        of its author's previous tweet.
      - >-
        With each user's `latest` time, that gives a chain of their tweets, newest first. A feed
        merges a few of those chains.
      - >-
        To merge, we use a heap, which always hands over its newest time. The tweets whose times are
        in it will be marked in the log.
    chapters:
      - title: Post, follow and read
        steps:
          - after: self.latest[userId] =
            when: self.log[-1][1] < 0
            say: >-
              `postTweet({userId}, {tweetId})` gets time {len(self.log) - 1}. It is the first by
              user {userId}, so it starts a chain.
          - after: self.latest[userId] =
            say: >-
              `postTweet({userId}, {tweetId})` gets time {len(self.log) - 1}. It links back to time
              {self.log[-1][1]}, and becomes the latest by user {userId}.
          - after: self.followed[followerId].add
            say: >-
              `follow({followerId}, {followeeId})` only puts {followeeId} in a set, where it cannot
              be twice. No tweets are copied.
          - after: self.followed[followerId].discard
            say: >-
              `unfollow({followerId}, {followeeId})` takes {followeeId} out of the set, if it is
              there. No feed is stored, so none needs mending.
          - after: heapify(times)
            say: >-
              `getNewsFeed({userId})` reads {"user" if len(authors) == 1 else "users"}
              {listed(sorted(authors))}: the reader, and anyone they follow. Only an author's latest
              tweet can come first, so the heap starts with just those.
          - after: heapreplace(
            when: previous >= 0
            say: >-
              The heap's newest time is {-old(times[0])}, so tweet {tweet_id} joins the feed. Its
              author's previous tweet, at time {previous}, takes its place in the heap.
          - after: heapreplace(
            say: >-
              The heap's newest time is {-old(times[0])}, so tweet {tweet_id} joins the feed. Its
              author has nothing older to offer.
          - after: return feed
            when: len(feed) == 10
            say: The feed has its ten tweets, so we stop. Anything older is never read.
          - after: return feed
            say: No chain has a tweet left, so the feed is {feed}.
    closing:
      - >-
        A feed looks at each author once, and then takes ten tweets at most. A longer log would not
        slow it down.
