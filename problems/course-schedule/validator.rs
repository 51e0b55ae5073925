impl Solution {
    pub fn is_valid(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        prerequisites.iter().flatten().all(|&course| course < num_courses)
    }
}
