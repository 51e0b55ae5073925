impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        let mut all = Vec::new();
        let mut chosen = Vec::new();
        Self::pick(1, n, k as usize, &mut chosen, &mut all);
        all
    }

    fn pick(from: i32, n: i32, k: usize, chosen: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        if chosen.len() == k {
            all.push(chosen.clone());
            return;
        }
        for v in from..n {
            chosen.push(v);
            Self::pick(v + 1, n, k, chosen, all);
            chosen.pop();
        }
    }
}
