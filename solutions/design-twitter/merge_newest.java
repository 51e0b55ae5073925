// A tweet's time is its index in the log, and it links to its author's
// previous tweet. A feed merges those chains with a heap of times.
class Twitter {
    private static class Tweet {
        final int id;
        final int previous;

        Tweet(int id, int previous) {
            this.id = id;
            this.previous = previous;
        }
    }

    // The time of a tweet that does not exist.
    private static final int NEVER = -1;

    private final List<Tweet> log = new ArrayList<>();
    private final Map<Integer, Integer> latest = new HashMap<>();
    private final Map<Integer, Set<Integer>> followed = new HashMap<>();

    public void postTweet(int userId, int tweetId) {
        log.add(new Tweet(tweetId, latest.getOrDefault(userId, NEVER)));
        latest.put(userId, log.size() - 1);
    }

    public List<Integer> getNewsFeed(int userId) {
        // Negated, since a heap that is built at once has its least on top.
        List<Integer> starts = new ArrayList<>();
        starts.add(-latest.getOrDefault(userId, NEVER));
        for (int author : followedBy(userId)) {
            starts.add(-latest.getOrDefault(author, NEVER));
        }
        Queue<Integer> times = new PriorityQueue<>(starts);
        List<Integer> feed = new ArrayList<>();
        while (feed.size() < 10 && -times.peek() != NEVER) {
            Tweet tweet = log.get(-times.remove());
            feed.add(tweet.id);
            times.add(-tweet.previous);
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        followedBy(followerId).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        followedBy(followerId).remove(followeeId);
    }

    private Set<Integer> followedBy(int userId) {
        return followed.computeIfAbsent(userId, id -> new HashSet<>());
    }
}
