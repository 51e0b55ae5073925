impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "ring" {
            return String::new();
        }
        let pairs: Vec<_> = (0..size).map(|course| [course, (course + 1) % size]).collect();
        format!("numCourses = {size}, prerequisites = {pairs:?}")
    }
}
