// A cell is entered from above or from the left. Before it is updated, an
// entry still counts the paths to the cell above, so one row is enough.
impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let mut paths = vec![1; n as usize];
        for _ in 1..m {
            for column in 1..paths.len() {
                paths[column] += paths[column - 1];
            }
        }
        paths[paths.len() - 1]
    }
}
