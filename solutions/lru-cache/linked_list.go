// The map finds a node, and the ring keeps the order of use. A node with
// links both ways can be moved in O(1).
type entry struct {
	key, value   int
	older, newer *entry
}

func newEntry(key int) *entry {
	e := &entry{key: key}
	e.older, e.newer = e, e
	return e
}

func (e *entry) unlink() {
	e.older.newer = e.newer
	e.newer.older = e.older
}

type LRUCache struct {
	capacity int
	entries  map[int]*entry
	dummy    *entry // between the newest and the oldest
}

func Constructor(capacity int) LRUCache {
	return LRUCache{
		capacity: capacity,
		entries:  map[int]*entry{},
		dummy:    newEntry(-1),
	}
}

func (c *LRUCache) Get(key int) int {
	e, ok := c.entries[key]
	if !ok {
		return -1
	}
	c.use(e)
	return e.value
}

func (c *LRUCache) Put(key int, value int) {
	e, ok := c.entries[key]
	if !ok {
		e = newEntry(key)
		c.entries[key] = e
	}
	e.value = value
	c.use(e)
	if len(c.entries) > c.capacity {
		oldest := c.dummy.newer
		oldest.unlink()
		delete(c.entries, oldest.key)
	}
}

func (c *LRUCache) use(e *entry) {
	e.unlink()
	e.older, e.newer = c.dummy.older, c.dummy
	e.older.newer = e
	e.newer.older = e
}
