// The least recently used key is the one with the oldest stamp.
use std::collections::{BTreeMap, HashMap};

pub struct LRUCache {
    capacity: usize,
    clock: u64,
    // The value, and its latest stamp.
    entries: HashMap<i32, (i32, u64)>,
    keys_by_stamp: BTreeMap<u64, i32>,
}

impl LRUCache {
    pub fn new(capacity: i32) -> Self {
        let (entries, keys_by_stamp) = Default::default();
        Self { capacity: capacity as usize, clock: 0, entries, keys_by_stamp }
    }

    pub fn get(&mut self, key: i32) -> i32 {
        let Some(&(value, _)) = self.entries.get(&key) else { return -1 };
        self.put(key, value);
        value
    }

    pub fn put(&mut self, key: i32, value: i32) {
        self.clock += 1;
        self.keys_by_stamp.insert(self.clock, key);
        if let Some((_, stamp)) = self.entries.insert(key, (value, self.clock)) {
            self.keys_by_stamp.remove(&stamp);
        } else if self.entries.len() > self.capacity {
            let (_, oldest) = self.keys_by_stamp.pop_first().unwrap();
            self.entries.remove(&oldest);
        }
    }
}
