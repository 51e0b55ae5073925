// Pick numbers in rising order, so that each combination is built once.
// Never pick one so high that too few are left to finish.
impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        pick(1, n, k, &mut Vec::new(), &mut found);
        found
    }
}

fn pick(start: i32, n: i32, needed: i32, chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    if needed == 0 {
        found.push(chosen.clone());
        return;
    }
    let highest = n - needed + 1;
    for num in start..=highest {
        chosen.push(num);
        pick(num + 1, n, needed - 1, chosen, found);
        chosen.pop();
    }
}
