// A tweet's time is its index in the log, and it links to its author's
// previous tweet. A feed merges those chains with a heap of times.
const NEVER = -1; // the time of a tweet that does not exist

class Twitter {
  private readonly log: { id: number; previous: number }[] = [];
  private readonly latest = new Map<number, number>();
  private readonly followed = new Map<number, Set<number>>();

  postTweet(userId: number, tweetId: number): void {
    this.log.push({ id: tweetId, previous: this.latest.get(userId) ?? NEVER });
    this.latest.set(userId, this.log.length - 1);
  }

  getNewsFeed(userId: number): number[] {
    const authors = [userId, ...(this.followed.get(userId) ?? [])];
    const times = authors.map((author) => this.latest.get(author) ?? NEVER);
    for (let at = times.length >> 1; at >= 0; at--) sink(times, at);
    const feed: number[] = [];
    while (feed.length < 10 && times[0] !== NEVER) {
      const { id, previous } = this.log[times[0]];
      feed.push(id);
      times[0] = previous;
      sink(times, 0);
    }
    return feed;
  }

  follow(followerId: number, followeeId: number): void {
    const followed = this.followed.get(followerId) ?? new Set<number>();
    this.followed.set(followerId, followed.add(followeeId));
  }

  unfollow(followerId: number, followeeId: number): void {
    this.followed.get(followerId)?.delete(followeeId);
  }
}

// The language has no heap of its own. This moves the item at `at` down
// until neither of its children is larger.
function sink(heap: number[], at: number): void {
  for (let child = 2 * at + 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1] > heap[child]) child++;
    if (heap[at] >= heap[child]) break;
    [heap[at], heap[child]] = [heap[child], heap[at]];
    at = child;
  }
}
