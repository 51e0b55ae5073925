class Twitter {
    private static class Tweet {
        int id;
        int time;
        Tweet older;

        Tweet(int id, int time, Tweet older) {
            this.id = id;
            this.time = time;
            this.older = older;
        }
    }

    private final Map<Integer, Tweet> latest;
    private final Map<Integer, Set<Integer>> following;
    private int clock;

    public Twitter() {
        latest = new HashMap<>();
        following = new HashMap<>();
        clock = 0;
    }

    public void postTweet(int userId, int tweetId) {
        Tweet t = new Tweet(tweetId, clock, latest.get(userId));
        latest.put(userId, t);
    }

    public List<Integer> getNewsFeed(int userId) {
        PriorityQueue<Tweet> heap = new PriorityQueue<>((a, b) -> b.time - a.time);
        if (latest.containsKey(userId)) heap.add(latest.get(userId));
        for (int other : following.getOrDefault(userId, Collections.emptySet())) {
            if (latest.containsKey(other)) heap.add(latest.get(other));
        }
        List<Integer> feed = new ArrayList<>();
        while (!heap.isEmpty() && feed.size() < 10) {
            Tweet t = heap.poll();
            feed.add(t.id);
            if (t.older != null) heap.add(t.older);
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        following.computeIfAbsent(followerId, k -> new HashSet<>()).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        if (following.containsKey(followerId)) {
            following.get(followerId).remove(followeeId);
        }
    }
}
