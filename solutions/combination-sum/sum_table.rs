// table[s] lists the combinations that add up to s. Bringing in one candidate
// at a time builds each of them in just one order.
impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let target = target as usize;
        let mut table: Vec<Vec<Vec<i32>>> = vec![Vec::new(); target + 1];
        table[0].push(Vec::new());
        for value in candidates {
            // Going up lets a sum build on one that already uses this value.
            for sum in value as usize..=target {
                let longer: Vec<_> = table[sum - value as usize]
                    .iter()
                    .map(|picks| [picks.as_slice(), &[value]].concat())
                    .collect();
                table[sum].extend(longer);
            }
        }
        table.swap_remove(target)
    }
}
