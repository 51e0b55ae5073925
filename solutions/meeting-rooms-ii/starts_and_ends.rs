// Each end frees a room for one later start, and it does not matter whose end
// it is. A start that finds no such end opens a room.
impl Solution {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        let mut starts: Vec<_> = intervals.iter().map(|pair| pair[0]).collect();
        let mut ends: Vec<_> = intervals.iter().map(|pair| pair[1]).collect();
        starts.sort_unstable();
        ends.sort_unstable();

        let (mut rooms, mut next_end) = (0, 0);
        for start in starts {
            if ends[next_end] <= start {
                next_end += 1;
            } else {
                rooms += 1;
            }
        }
        rooms
    }
}
