impl Solution {
    pub fn check(
        num_courses: i32,
        prerequisites: Vec<Vec<i32>>,
        answer: Vec<i32>,
        expected: Vec<i32>,
    ) -> String {
        match (expected.is_empty(), answer.is_empty()) {
            (true, true) => String::new(),
            (true, false) => "the prerequisites have a cycle, so the answer is []".into(),
            (false, true) => "got [], but the courses can be taken".into(),
            (false, false) => fault(num_courses, &prerequisites, &answer).unwrap_or_default(),
        }
    }
}

// A cases file may hold any numbers, so nothing here is sized or indexed by them.
fn fault(num_courses: i32, prerequisites: &[Vec<i32>], order: &[i32]) -> Option<String> {
    let mut places = std::collections::HashMap::new();
    for (place, &course) in order.iter().enumerate() {
        if !(0..num_courses).contains(&course) {
            return Some(format!("there is no course {course}"));
        }
        if places.insert(course, place).is_some() {
            return Some(format!("course {course} is taken twice"));
        }
    }
    if let Some(course) = (0..num_courses).find(|course| !places.contains_key(course)) {
        return Some(format!("course {course} is missing"));
    }
    prerequisites.iter().find_map(|pair| match pair[..] {
        [course, needed] if places.get(&course) < places.get(&needed) => {
            Some(format!("course {course} comes before course {needed}, which it needs"))
        }
        _ => None,
    })
}
