// A key that packs the counts too tightly takes many of one letter for one of
// its neighbour. So both letters come in runs of every length.
impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "runs" {
            return String::new();
        }
        let strs: Vec<_> = (1..=size as usize)
            .flat_map(|length| ["a".repeat(length), "b".repeat(length)])
            .collect();
        format!("strs = {strs:?}")
    }
}
