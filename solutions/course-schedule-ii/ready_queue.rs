// A course is ready once all that it needs is taken. Those on a cycle wait
// for each other, and so never get into the order.
use std::collections::VecDeque;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let count = num_courses as usize;
        let (mut opens, mut waits_for) = (vec![Vec::new(); count], vec![0; count]);
        for pair in prerequisites {
            opens[pair[1] as usize].push(pair[0] as usize);
            waits_for[pair[0] as usize] += 1;
        }

        let mut ready: VecDeque<_> = (0..count).filter(|&course| waits_for[course] == 0).collect();
        let mut order = Vec::new();
        while let Some(taken) = ready.pop_front() {
            order.push(taken as i32);
            for &course in &opens[taken] {
                waits_for[course] -= 1;
                if waits_for[course] == 0 {
                    ready.push_back(course);
                }
            }
        }
        if order.len() == count {
            order
        } else {
            Vec::new()
        }
    }
}
