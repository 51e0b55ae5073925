// A tweet's time is its index in the log, and it links to its author's
// previous tweet. A feed merges those chains with a heap of times.

const NEVER = -1; // the time of a tweet that does not exist

class Twitter {
  /** @type {{ id: number, previous: number }[]} */
  log = [];
  /** @type {Map<number, number>} */
  latest = new Map();
  /** @type {Map<number, Set<number>>} */
  followed = new Map();

  /**
   * @param {number} userId
   * @param {number} tweetId
   */
  postTweet(userId, tweetId) {
    this.log.push({ id: tweetId, previous: this.latest.get(userId) ?? NEVER });
    this.latest.set(userId, this.log.length - 1);
  }

  /**
   * @param {number} userId
   * @return {number[]}
   */
  getNewsFeed(userId) {
    const authors = [userId, ...(this.followed.get(userId) ?? [])];
    const times = authors.map((author) => this.latest.get(author) ?? NEVER);
    for (let at = times.length >> 1; at >= 0; at--) sink(times, at);
    const feed = [];
    while (feed.length < 10 && times[0] !== NEVER) {
      const { id, previous } = this.log[times[0]];
      feed.push(id);
      times[0] = previous;
      sink(times, 0);
    }
    return feed;
  }

  /**
   * @param {number} followerId
   * @param {number} followeeId
   */
  follow(followerId, followeeId) {
    const followed = this.followed.get(followerId) ?? new Set();
    this.followed.set(followerId, followed.add(followeeId));
  }

  /**
   * @param {number} followerId
   * @param {number} followeeId
   */
  unfollow(followerId, followeeId) {
    this.followed.get(followerId)?.delete(followeeId);
  }
}

// The language has no heap of its own. This moves the item at `at` down
// until neither of its children is larger.
function sink(heap, at) {
  for (let child = 2 * at + 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1] > heap[child]) child++;
    if (heap[at] >= heap[child]) break;
    [heap[at], heap[child]] = [heap[child], heap[at]];
    at = child;
  }
}
