// Choose a value for each place, not a position in nums. Equal numbers are
// then a single choice, and no permutation is built twice.
impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let runs = nums.chunk_by(|a, b| a == b);
        let mut search = Search {
            n: nums.len(),
            left: runs.map(|run| (run[0], run.len())).collect(),
            order: Vec::new(),
            found: Vec::new(),
        };
        search.arrange();
        search.found
    }
}

struct Search {
    n: usize,
    left: Vec<(i32, usize)>, // each value, and its unused copies
    order: Vec<i32>,
    found: Vec<Vec<i32>>,
}

impl Search {
    fn arrange(&mut self) {
        if self.order.len() == self.n {
            self.found.push(self.order.clone());
            return;
        }
        for i in 0..self.left.len() {
            let (value, copies) = self.left[i];
            if copies == 0 {
                continue;
            }
            self.left[i] = (value, copies - 1);
            self.order.push(value);
            self.arrange();
            self.order.pop();
            self.left[i] = (value, copies);
        }
    }
}
