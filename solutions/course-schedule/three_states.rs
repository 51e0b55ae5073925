// Only a cycle makes it impossible. A search has found one when it comes back
// to a course that is still on its path.
#[derive(Clone, Copy, PartialEq)]
enum State {
    New,
    OnPath,
    Cleared,
}

impl Solution {
    pub fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool {
        let mut needs = vec![Vec::new(); num_courses as usize];
        for pair in prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        let mut states = vec![State::New; needs.len()];
        (0..needs.len()).all(|course| can_take(course, &needs, &mut states))
    }
}

fn can_take(course: usize, needs: &[Vec<usize>], states: &mut [State]) -> bool {
    if states[course] != State::New {
        return states[course] == State::Cleared;
    }
    states[course] = State::OnPath;
    if !needs[course].iter().all(|&earlier| can_take(earlier, needs, states)) {
        return false;
    }
    states[course] = State::Cleared;
    true
}
