//! `add`, and the file that an added problem starts in.

use crate::support::*;

const FILE: &str = "// 9001. Sum of a List\n// Easy\n// Input: nums = [1,2]\n// Output: 3\n\
    // Constraints:\n// 1 <= nums.length <= 105\n\
    impl Solution { pub fn sum_all(nums: Vec<i32>) -> i32 { nums.iter().sum() } }";

#[test]
fn an_added_problem_is_in_the_home_and_starts_in_the_current_folder() {
    let desk = Desk::new();
    let added = desk.write("a.rs", FILE).kata("add a.rs --format json");
    assert_eq!(added.exits(0).json()["problem"], "sum-of-a-list");
    desk.kata("add a.rs").exits(2).says(&["left as it is"]);
    desk.kata("add a.rs --id=").exits(2);
    desk.kata("add a.rs --id second").exits(0);
    assert!(desk.path(".home/pack/problems/second/problem.yaml").exists());
    for ending in ["rs", "py", "java", "cpp", "js", "go", "ts"] {
        desk.kata(&format!("start sum-of-a-list --lang {ending}")).exits(0);
        assert!(desk.path(&format!("sum_of_a_list.{ending}")).exists(), "{ending}");
    }
}
