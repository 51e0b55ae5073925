const ROOM: i32 = i32::MAX;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let cell: fn(i32, i32, i32) -> i32 = match kind.as_str() {
            "one gate" => |_, _, _| ROOM,
            "many gates" => |row, col, _| if row % 2 == 0 && col % 2 == 0 { 0 } else { ROOM },
            // Every other row is a wall, with a gap at alternate ends.
            "corridor" => |row, col, last| match row % 4 {
                1 if col != last => -1,
                3 if col != 0 => -1,
                _ => ROOM,
            },
            _ => return String::new(),
        };
        let mut rooms: Vec<Vec<i32>> =
            (0..size).map(|row| (0..size).map(|col| cell(row, col, size - 1)).collect()).collect();
        rooms[0][0] = 0;
        format!("rooms = {rooms:?}")
    }
}
