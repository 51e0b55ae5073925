// In a sorted array, the median is in the middle. For an odd count, the two
// middle indices are the same.
#[derive(Default)]
pub struct MedianFinder {
    numbers: Vec<i32>,
}

impl MedianFinder {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_num(&mut self, num: i32) {
        let place = self.numbers.partition_point(|&other| other <= num);
        self.numbers.insert(place, num);
    }

    pub fn find_median(&self) -> f64 {
        let count = self.numbers.len();
        f64::from(self.numbers[(count - 1) / 2] + self.numbers[count / 2]) / 2.0
    }
}
