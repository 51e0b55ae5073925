// Pick numbers in rising order, so that each combination is built only once.
// A number stays on offer after it is picked, since it may repeat.
impl Solution {
    pub fn combination_sum(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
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
        picks.push(value);
        pick(&offer[i..], left - value, picks, found);
        picks.pop();
    }
}
