// Sorting puts equal values together. Only the first of them is tried for any
// one place in the combination, since the others would repeat its results.
impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut found = Vec::new();
        pick(&candidates, target, &mut Vec::new(), &mut found);
        found
    }
}

fn pick(offer: &[i32], left: i32, picks: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if left == 0 {
        found.push(picks.clone());
        return;
    }
    for (i, &value) in offer.iter().enumerate() {
        if value > left {
            break; // the rest are bigger still
        }
        if i > 0 && value == offer[i - 1] {
            continue;
        }
        picks.push(value);
        pick(&offer[i + 1..], left - value, picks, found);
        picks.pop();
    }
}
