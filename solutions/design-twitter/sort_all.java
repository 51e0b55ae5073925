// Each tweet has a time. A feed sorts all that the reader may see.
class Twitter {
    private static class Tweet {
        final int time;
        final int id;

        Tweet(int time, int id) {
            this.time = time;
            this.id = id;
        }
    }

    private int clock = 0;
    private final Map<Integer, List<Tweet>> tweets = new HashMap<>();
    private final Map<Integer, Set<Integer>> followed = new HashMap<>();

    public void postTweet(int userId, int tweetId) {
        clock++;
        tweetsOf(userId).add(new Tweet(clock, tweetId));
    }

    public List<Integer> getNewsFeed(int userId) {
        List<Tweet> visible = new ArrayList<>(tweetsOf(userId));
        for (int author : followedBy(userId)) visible.addAll(tweetsOf(author));
        visible.sort((one, other) -> Integer.compare(other.time, one.time));
        List<Integer> feed = new ArrayList<>();
        for (int i = 0; i < Math.min(10, visible.size()); i++) feed.add(visible.get(i).id);
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        followedBy(followerId).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        followedBy(followerId).remove(followeeId);
    }

    private List<Tweet> tweetsOf(int userId) {
        return tweets.computeIfAbsent(userId, id -> new ArrayList<>());
    }

    private Set<Integer> followedBy(int userId) {
        return followed.computeIfAbsent(userId, id -> new HashSet<>());
    }
}
