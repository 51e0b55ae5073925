impl Solution {
    pub fn is_valid(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        prerequisites.iter().all(|pair| pair[0] != pair[1] && pair[0].max(pair[1]) < num_courses)
    }
}
