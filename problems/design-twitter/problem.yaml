schema: 1
title: Design Twitter
difficulty: medium
tags: [design, hash map, heap, linked list]
pattern: k-way merge
leetcode: 355
topic: heap
lists: [neetcode150]
order: 6
importance: 2
prerequisites: [merge-k-sorted-lists]

signature:
  class: Twitter
  methods:
    - name: postTweet
      params:
        - {name: userId, type: int}
        - {name: tweetId, type: int}
      returns: void
    - name: getNewsFeed
      params:
        - {name: userId, type: int}
      returns: list<int>
    - name: follow
      params:
        - {name: followerId, type: int}
        - {name: followeeId, type: int}
      returns: void
    - name: unfollow
      params:
        - {name: followerId, type: int}
        - {name: followeeId, type: int}
      returns: void
overflow: error
random_inputs: 1000
random_scale: 8
constraints:
  calls: {length: [2, 30001]}
  userId: {min: 1, max: 500}
  tweetId: {min: 0, max: 10000}
  followerId: {min: 1, max: 500}
  followeeId: {min: 1, max: 500}

hints:
  - A tweet's id does not say how new it is. What must you store with it, and what for each user?
  - Each user's tweets are already in order of time. A feed is the start of a merge of those lists.
  - >-
    Put the newest tweet of the reader, and of each user they follow, in a max-heap by time. Ten
    times, pop one and push the tweet that its author posted before it.

edge_cases:
  - A feed holds the reader's own tweets, even if they follow nobody.
  - Following someone brings in their earlier tweets too, and unfollowing takes all of them out.
  - Following twice must not show a tweet twice, and one unfollow undoes it.
  - Any call may name a user who has not been seen before.
  - Ids come in any order, and 0 is one of them.

questions:
  - question: What is the best complexity?
    answer: >-
      O(f) for a feed, where the reader follows f users, and O(1) for the other calls. The space is
      O(n) after n calls.
  - question: Why is the feed O(f), and not O(f log f)?
    answer: >-
      A heap is built from f items at once in O(f), and only ten pops and pushes follow. Pushing the
      items one at a time is O(f log f), which is also fine in an interview.
  - question: Must I keep every tweet?
    answer: >-
      No. A feed can never reach past the ten newest of any user, so older ones may go, as long as
      tweets cannot be deleted.

follow_ups:
  - question: Feeds are read far more often than tweets are posted. What would you change?
    answer: >-
      Store each user's feed, and add a new tweet to the feed of every follower. Reading is then
      O(1), but posting costs a step for each follower, and a follow or an unfollow must rebuild a
      feed.
  - question: And if one user has millions of followers?
    answer: Do not copy that user's tweets. Merge them into the stored feed when it is read.
  - question: How would you give the next page of a feed?
    answer: >-
      Have the reader send the time of the last tweet they saw. Keep each user's tweets in an array,
      find that time by binary search, and merge from there.

variables:
  n: the number of calls
  f: how many users the reader follows

expected_time: O(f)

approaches:
  - id: sort_all
    idea: Gather every tweet that the reader may see, and sort them by time.
    steps:
      - Stamp each tweet with a counter, and add it to its author's list.
      - Keep a set of the users that each user follows.
      - For a feed, sort the tweets of the reader and of those users, and take the ten newest.
    time: O(n log n)
    space: O(n)
    why: Every feed sorts the whole history.
    time_why: Nearly all the calls so far may have been tweets that the reader can see.
    space_why: The tweets and the sets.
    too_slow: true
  - id: merge_newest
    idea: Merge the authors' tweets with a heap, newest first, and stop at ten.
    steps:
      - >-
        Add each tweet to one log, so that its index is its time. Link it to its author's previous
        tweet.
      - Keep each user's latest time, and a set of the users they follow.
      - For a feed, build a max-heap of the latest times of the reader and those users.
      - >-
        Take the top, and put the tweet that it links to in its place. Stop at ten, or when none is
        left.
    time: O(f)
    space: O(n)
    why: A feed looks at one tweet of each author, and ten more.
    time_why: >-
      Building the heap is O(f), and the ten steps are O(log f) each. The other calls are O(1).
    space_why: Each call stores at most one tweet or one follow.
