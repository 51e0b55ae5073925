cases:
  - name: the example
    input:
      calls: [Twitter, postTweet, postTweet, postTweet, getNewsFeed, follow, getNewsFeed, getNewsFeed, unfollow, getNewsFeed]
      arguments: [[], [8, 40], [3, 75], [8, 12], [3], [3, 8], [3], [8], [3, 8], [3]]
    expected: [null,null,null,null,[75],null,[12,75,40],[12,40],null,[75]]
  - name: users never seen
    input:
      calls: [Twitter, getNewsFeed, unfollow, follow, getNewsFeed]
      arguments: [[], [4], [6, 7], [4, 9], [4]]
    expected: [null,[],null,null,[]]
  - name: followed twice
    input:
      calls: [Twitter, follow, follow, postTweet, getNewsFeed, unfollow, getNewsFeed]
      arguments: [[], [2, 5], [2, 5], [5, 33], [2], [2, 5], [2]]
    expected: [null,null,null,null,[33],null,[]]
  - name: not passed along
    input:
      calls: [Twitter, follow, follow, postTweet, postTweet, getNewsFeed, getNewsFeed]
      arguments: [[], [1, 2], [2, 3], [3, 30], [2, 20], [1], [2]]
    expected: [null,null,null,null,null,[20],[20,30]]
    graded: true
  - name: both limits
    input:
      calls: [Twitter, postTweet, postTweet, follow, follow, getNewsFeed, getNewsFeed]
      arguments: [[], [500, 10000], [1, 0], [500, 1], [1, 500], [500], [1]]
    expected: [null,null,null,null,null,[0,10000],[0,10000]]
    graded: true
  - name: ids that run together
    input:
      calls: [Twitter, postTweet, postTweet, follow, getNewsFeed, unfollow, getNewsFeed]
      arguments: [[], [3, 6], [13, 7], [1, 13], [11], [11, 3], [1]]
    expected: [null,null,null,null,[],null,[7]]
    graded: true
  - name: an old tweet comes back
    input:
      calls: [Twitter, postTweet, follow, postTweet, postTweet, postTweet, postTweet, postTweet, postTweet, postTweet, postTweet, postTweet, postTweet, postTweet, getNewsFeed, getNewsFeed, unfollow, getNewsFeed]
      arguments: [[], [1, 99], [1, 2], [2, 1], [2, 2], [2, 3], [2, 4], [2, 5], [2, 6], [2, 7], [2, 8], [2, 9], [2, 10], [2, 11], [1], [2], [1, 2], [1]]
    expected: [null,null,null,null,null,null,null,null,null,null,null,null,null,null,[11,10,9,8,7,6,5,4,3,2],[11,10,9,8,7,6,5,4,3,2],null,[99]]
    graded: true
  - {name: everyone is followed, make: many authors, size: 499, graded: true}
  - {name: a long history, make: long history, size: 25000, graded: true}
