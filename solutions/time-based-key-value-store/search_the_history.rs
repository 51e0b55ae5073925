// Times only rise, so each key's history is sorted as it grows. Find its
// first entry that is too late, and take the one before.
use std::collections::HashMap;

#[derive(Default)]
pub struct TimeMap {
    histories: HashMap<String, Vec<(i32, String)>>,
}

impl TimeMap {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn set(&mut self, key: String, value: String, timestamp: i32) {
        self.histories.entry(key).or_default().push((timestamp, value));
    }

    pub fn get(&self, key: String, timestamp: i32) -> String {
        let Some(history) = self.histories.get(&key) else {
            return String::new();
        };
        match history.partition_point(|(time, _)| *time <= timestamp) {
            0 => String::new(),
            too_late => history[too_late - 1].1.clone(),
        }
    }
}
