// With every gate queued at the start, cells leave the queue in order of their
// distance to the nearest one. So a room's first number is its last.
use std::collections::VecDeque;

const GATE: i32 = 0;
const ROOM: i32 = i32::MAX;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, cols) = (rooms.len(), rooms[0].len());
        let mut queue: VecDeque<_> = (0..rows)
            .flat_map(|row| (0..cols).map(move |col| (row, col)))
            .filter(|&(row, col)| rooms[row][col] == GATE)
            .collect();
        while let Some((row, col)) = queue.pop_front() {
            for (r, c) in beside(row, col) {
                if r < rows && c < cols && rooms[r][c] == ROOM {
                    rooms[r][c] = rooms[row][col] + 1;
                    queue.push_back((r, c));
                }
            }
        }
    }
}

// A step off the top or the left wraps round to a number that is too large.
fn beside(row: usize, col: usize) -> [(usize, usize); 4] {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [(up, col), (row + 1, col), (row, left), (row, col + 1)]
}
