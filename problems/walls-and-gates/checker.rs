impl Solution {
    pub fn check(rooms: Vec<Vec<i32>>, answer: Vec<Vec<i32>>, _expected: Vec<Vec<i32>>) -> String {
        fault(&rooms, &answer).unwrap_or_default()
    }
}

// Only the right answer has each room one step further than its nearest neighbour.
fn fault(rooms: &[Vec<i32>], answer: &[Vec<i32>]) -> Option<String> {
    if !answer.iter().map(Vec::len).eq(rooms.iter().map(Vec::len)) {
        return Some("`rooms` has changed its shape".into());
    }
    let mut cells =
        (0..rooms.len()).flat_map(|row| (0..rooms[0].len()).map(move |column| (row, column)));
    let misplaced = cells.clone().find_map(|(row, column)| {
        let (was, now) = (rooms[row][column], answer[row][column]);
        let kind = match was {
            -1 if now != was => "wall",
            0 if now != was => "gate",
            1.. if now < 1 => "room",
            _ => return None,
        };
        Some(format!("the {kind} at [{row}][{column}] now holds {now}"))
    });
    misplaced.or_else(|| {
        cells.find_map(|(row, column)| {
            let (now, up, left) =
                (answer[row][column], row.wrapping_sub(1), column.wrapping_sub(1));
            let around = [(up, column), (row + 1, column), (row, left), (row, column + 1)];
            let steps =
                around.into_iter().filter_map(|(down, across)| answer.get(down)?.get(across));
            let nearest = *steps.filter(|&&steps| steps >= 0).min().unwrap_or(&i32::MAX);
            let fault = match nearest {
                _ if now < 1 || now == nearest.saturating_add(1) => return None,
                i32::MAX => "no neighbour leads to a gate".into(),
                0 => "it is next to a gate".into(),
                _ => format!("the least of its neighbours holds {nearest}"),
            };
            Some(format!("the room at [{row}][{column}] holds {now}, although {fault}"))
        })
    })
}
