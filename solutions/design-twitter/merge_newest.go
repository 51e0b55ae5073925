// A tweet's time is its index in the log, and it links to its author's
// previous tweet. A feed merges those chains with a heap of times.
type Twitter struct {
	log      []tweet
	latest   map[int]int
	followed map[int]map[int]bool
}

type tweet struct{ id, previous int }

// The log starts with a dummy, so a missing key gives a time that no tweet has.
const never = 0

func Constructor() Twitter {
	return Twitter{
		log:      []tweet{{}},
		latest:   map[int]int{},
		followed: map[int]map[int]bool{},
	}
}

func (t *Twitter) PostTweet(userId int, tweetId int) {
	t.log = append(t.log, tweet{tweetId, t.latest[userId]})
	t.latest[userId] = len(t.log) - 1
}

func (t *Twitter) GetNewsFeed(userId int) []int {
	times := maxHeap{t.latest[userId]}
	for author := range t.followed[userId] {
		times = append(times, t.latest[author])
	}
	heap.Init(&times)
	var feed []int
	for len(feed) < 10 && times[0] != never {
		newest := t.log[times[0]]
		feed = append(feed, newest.id)
		times[0] = newest.previous
		heap.Fix(&times, 0)
	}
	return feed
}

func (t *Twitter) Follow(followerId int, followeeId int) {
	if t.followed[followerId] == nil {
		t.followed[followerId] = map[int]bool{}
	}
	t.followed[followerId][followeeId] = true
}

func (t *Twitter) Unfollow(followerId int, followeeId int) {
	delete(t.followed[followerId], followeeId)
}

// maxHeap has the five methods that container/heap needs to keep it in order.
type maxHeap []int

func (h maxHeap) Len() int           { return len(h) }
func (h maxHeap) Less(i, j int) bool { return h[i] > h[j] }
func (h maxHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *maxHeap) Push(item any)     { *h = append(*h, item.(int)) }

func (h *maxHeap) Pop() any {
	last := len(*h) - 1
	item := (*h)[last]
	*h = (*h)[:last]
	return item
}
