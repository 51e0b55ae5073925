// Another point in the query's column fixes one side. The square then lies to
// its left or to its right, and the copies of its corners multiply.
use std::collections::HashMap;

#[derive(Default)]
pub struct DetectSquares {
    // For each x, the number of copies at each y.
    columns: HashMap<i32, HashMap<i32, i32>>,
}

impl DetectSquares {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, point: Vec<i32>) {
        let column = self.columns.entry(point[0]).or_default();
        *column.entry(point[1]).or_default() += 1;
    }

    pub fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let Some(column) = self.columns.get(&x) else { return 0 };
        let mut ways = 0;
        for (&other_y, &copies) in column {
            let side = other_y - y;
            if side == 0 {
                continue;
            }
            for other_x in [x - side, x + side] {
                let pairs = self.at(other_x, y) * self.at(other_x, other_y);
                ways += copies * pairs;
            }
        }
        ways
    }

    fn at(&self, x: i32, y: i32) -> i32 {
        let copies = self.columns.get(&x).and_then(|column| column.get(&y));
        copies.copied().unwrap_or(0)
    }
}
