impl Solution {
    pub fn check(nums: Vec<i32>, answer: Vec<Vec<i32>>, _expected: Vec<Vec<i32>>) -> String {
        let broken = |permutation: &Vec<i32>| {
            let fault = fault(&nums, permutation)?;
            Some(format!("{permutation:?}").replace(' ', "") + " " + &fault)
        };
        answer.iter().find_map(broken).unwrap_or_default()
    }
}

fn fault(nums: &[i32], permutation: &[i32]) -> Option<String> {
    let (length, wanted) = (permutation.len(), nums.len());
    overuse(nums, permutation).or_else(|| {
        (length != wanted).then(|| format!("has length {length}, and `nums` has length {wanted}"))
    })
}

fn overuse(nums: &[i32], used: &[i32]) -> Option<String> {
    let count = |list: &[i32], value: i32| list.iter().filter(|&&it| it == value).count();
    used.iter().find_map(|&value| match count(nums, value) {
        0 => Some(format!("uses {value}, which is not in `nums`")),
        has => (count(used, value) > has)
            .then(|| format!("uses {value} more often than `nums` has it")),
    })
}
