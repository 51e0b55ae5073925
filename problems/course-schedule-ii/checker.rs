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

fn fault(num_courses: i32, prerequisites: &[Vec<i32>], order: &[i32]) -> Option<String> {
    let mut places = vec![None; num_courses as usize];
    for (place, &course) in order.iter().enumerate() {
        match places.get_mut(course as usize) {
            None => return Some(format!("there is no course {course}")),
            Some(Some(_)) => return Some(format!("course {course} is taken twice")),
            Some(slot) => *slot = Some(place),
        }
    }
    if let Some(course) = places.iter().position(Option::is_none) {
        return Some(format!("course {course} is missing"));
    }
    let place = |course: i32| places.get(course as usize);
    let pair = prerequisites.iter().find(|pair| place(pair[0]) < place(pair[1]))?;
    Some(format!("course {} comes before course {}, which it needs", pair[0], pair[1]))
}
