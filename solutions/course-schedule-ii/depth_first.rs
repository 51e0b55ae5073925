// A course is added once all that it needs has been added. Meeting one that
// is still on the path closes a cycle.
#[derive(Clone, Copy)]
enum State {
    New,
    OnPath,
    Taken,
}

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let mut needs = vec![Vec::new(); num_courses as usize];
        for pair in prerequisites {
            needs[pair[0] as usize].push(pair[1] as usize);
        }
        let (mut states, mut order) = (vec![State::New; needs.len()], Vec::new());
        let is_possible =
            (0..needs.len()).all(|course| take(course, &needs, &mut states, &mut order));
        if is_possible {
            order
        } else {
            Vec::new()
        }
    }
}

fn take(course: usize, needs: &[Vec<usize>], states: &mut [State], order: &mut Vec<i32>) -> bool {
    match states[course] {
        State::OnPath => return false,
        State::Taken => return true,
        State::New => states[course] = State::OnPath,
    }
    let is_possible = needs[course].iter().all(|&earlier| take(earlier, needs, states, order));
    states[course] = State::Taken;
    order.push(course as i32);
    is_possible
}
