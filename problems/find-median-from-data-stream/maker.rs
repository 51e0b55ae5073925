// Each number is the lowest so far, and every eighth call asks for the median.
impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "falling" {
            return String::new();
        }
        let (mut calls, mut arguments) = (vec!["MedianFinder"], String::from("[]"));
        for at in 1..=size {
            if at % 8 == 0 {
                calls.push("findMedian");
                arguments += ",[]";
            } else {
                calls.push("addNum");
                arguments += &format!(",[{}]", size / 2 - at);
            }
        }
        format!("{calls:?} [{arguments}]")
    }
}
