// The map finds a node, and the ring keeps the order of use. A node with
// links both ways can be moved in O(1).
use std::collections::HashMap;

// Links are indices into one vector, which spares `Rc` and `RefCell`.
#[derive(Default)]
struct Entry {
    key: i32,
    value: i32,
    older: usize,
    newer: usize,
}

// Between the newest and the oldest.
const DUMMY: usize = 0;

pub struct LRUCache {
    capacity: usize,
    places: HashMap<i32, usize>,
    ring: Vec<Entry>,
}

impl LRUCache {
    pub fn new(capacity: i32) -> Self {
        Self { capacity: capacity as usize, places: HashMap::new(), ring: vec![Entry::default()] }
    }

    pub fn get(&mut self, key: i32) -> i32 {
        let Some(&at) = self.places.get(&key) else { return -1 };
        self.make_newest(at);
        self.ring[at].value
    }

    pub fn put(&mut self, key: i32, value: i32) {
        let at = self.places.get(&key).copied().unwrap_or_else(|| self.free_place());
        self.places.insert(key, at);
        (self.ring[at].key, self.ring[at].value) = (key, value);
        self.make_newest(at);
    }

    // A new entry, or in a full cache the oldest.
    fn free_place(&mut self) -> usize {
        if self.places.len() < self.capacity {
            let at = self.ring.len();
            self.ring.push(Entry { older: at, newer: at, ..Entry::default() });
            return at;
        }
        let oldest = self.ring[DUMMY].newer;
        self.places.remove(&self.ring[oldest].key);
        oldest
    }

    fn make_newest(&mut self, at: usize) {
        self.join(self.ring[at].older, self.ring[at].newer);
        self.join(self.ring[DUMMY].older, at);
        self.join(at, DUMMY);
    }

    fn join(&mut self, older: usize, newer: usize) {
        self.ring[older].newer = newer;
        self.ring[newer].older = older;
    }
}
