impl Solution {
    pub fn check(nums: Vec<i32>, answer: Vec<Vec<i32>>, _expected: Vec<Vec<i32>>) -> String {
        let broken = |subset: &Vec<i32>| {
            let fault = fault(&nums, subset)?;
            Some(format!("{subset:?}").replace(' ', "") + " " + &fault)
        };
        answer.iter().find_map(broken).unwrap_or_default()
    }
}

fn fault(nums: &[i32], subset: &[i32]) -> Option<String> {
    let count = |list: &[i32], value: i32| list.iter().filter(|&&it| it == value).count();
    subset.iter().find_map(|&value| match count(nums, value) {
        0 => Some(format!("uses {value}, which is not in `nums`")),
        has => (count(subset, value) > has)
            .then(|| format!("uses {value} more often than `nums` has it")),
    })
}
