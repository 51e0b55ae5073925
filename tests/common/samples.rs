//! Solutions, packs and a class that tests in both programs start from.

use chrono::{Days, Local};
use serde_json::{Value, json};

use crate::common::{Folder, read, reference, text};

/// Takes the least where it should take the greatest, on line 5.
pub const LARGEST: &str = "def maxSubArray(nums):
    best = here = nums[0]
    for number in nums[1:]:
        here = max(number, here + number)
        best = min(best, here)
    return best
";

/// Forgets to take its choice back.
pub const NO_POP: &str = "class Solution:
    def subsets(self, nums):
        found, path = [], []
        def grow(start):
            found.append(path[:])
            for i in range(start, len(nums)):
                path.append(nums[i])
                grow(i + 1)
        grow(0)
        return found
";

pub const STAIRS: &str = "class Solution:
    def climbStairs(self, n):
        if n < 2:
            return 1
        return self.climbStairs(n - 1) + self.climbStairs(n - 2)
";

const TOUR: &str = "signature: {name: tour, returns: int, params: [{name: what, type: string}, \
    {name: root, type: TreeNode}, {name: head, type: ListNode}]}";

/// Writes the problem `tour`, whose cases all expect 2.
pub fn write_tour(desk: &impl Folder) {
    let case = |what| {
        let input = json!({"what": what, "root": [1, null, 2], "head": [4, 5]});
        json!({"name": what, "input": input, "expected": 2})
    };
    desk.problem("tour", TOUR, &["tree", "values", "crash", "endless", "loop"].map(case));
}

/// A line for each call, in order, indented by its depth.
pub fn outline(trace: &Value) -> String {
    let (mut lines, mut depths) = (String::new(), Vec::new());
    for (id, call) in trace["calls"].as_array().unwrap().iter().enumerate() {
        assert_eq!(call["id"], id);
        depths.push(call["parent"].as_u64().map_or(0, |parent| depths[parent as usize] + 1));
        let arguments = call["arguments"].as_object().unwrap().iter();
        let arguments = Vec::from_iter(arguments.map(|(name, value)| format!("{name}={value}")));
        let (indent, function) = ("  ".repeat(depths[id]), text(&call["function"]));
        lines += &format!("\n{indent}{function}({})", arguments.join(", "));
        if call["finished"] == true {
            lines += &format!(" = {}", call["returned"]);
        }
    }
    lines
}

/// N-Queens with few sizes, so that a large budget is reached by none of them.
pub fn write_small_queens(desk: &impl Folder) {
    for file in ["problem.yaml", "cases.yaml", "statement.md"] {
        desk.write(
            &format!("pack/problems/n-queens/{file}"),
            read(&format!("problems/n-queens/{file}")),
        );
    }
    desk.write(
        "pack/problems/n-queens/sizes.yaml",
        "cases: [input: {n: 7}, input: {n: 8}, input: {n: 9}, input: {n: 10}]",
    );
    for file in ["board_scan.rs", "bitmask.rs", "bitmask.py"] {
        desk.write(&format!("pack/solutions/n-queens/{file}"), reference(file));
    }
}

pub fn write_class(desk: &impl Folder) {
    let queens = reference("bitmask.rs");
    desk.write("class/01/queens.rs", &queens)
        .write("class/01/old/queens.rs", reference("wrong/unchecked_anti_diagonal.rs"))
        .write("class/01/count.rs", read("solutions/n-queens-ii/bitmask.rs"))
        .write("class/02/queens.rs", &queens)
        .write("class/03/queens.rs", queens.replace("solve_n_queens", "solve_nqueen"))
        .write("class/=04/main.rb", "puts 1");
}

pub fn in_days(days: u64) -> String {
    (Local::now().date_naive() + Days::new(days)).to_string()
}
