// A random word is almost never on a random board. So use few letters, and read the
// word off a walk. Half of the time the walk breaks one rule, or the word is altered.
use kata::{grown, Random};

type Cell = (usize, usize);

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let (rows, cols) = shape(&mut random, size);
        let letters = letters(&mut random, rows * cols);
        let board: Vec<Vec<char>> =
            (0..rows).map(|_| (0..cols).map(|_| random.pick(&letters)).collect()).collect();

        let longest = (rows * cols).min(15);
        let length = if random.one_in(3) { longest } else { random.count(1..=longest) };
        let mut walk = Vec::new();
        // A walk may box itself in, so a long one takes a few tries.
        for _ in 0..8 {
            let mut other = vec![(random.below(rows), random.below(cols))];
            extend(&mut other, length, (rows, cols), &mut random);
            if other.len() > walk.len() {
                walk = other;
            }
        }
        let flaw = random.below(12);
        if flaw < 5 {
            walk.truncate(random.count(1..=walk.len()).min(14));
            walk.push(forbidden_step(&walk, (rows, cols), &mut random));
            extend(&mut walk, length, (rows, cols), &mut random);
        }

        let mut word: Vec<char> = walk.iter().map(|&(r, c)| board[r][c]).collect();
        let at = if random.one_in(2) { word.len() - 1 } else { random.below(word.len()) };
        match flaw {
            5 => word[at] = random.pick(&letters),
            6 => word[at] = (word[at] as u8 ^ b' ') as char, // the other case
            7 => word.swap(0, at),
            8 if word.len() < 15 => word.insert(at, word[at]),
            _ => {}
        }
        let board: Vec<Vec<String>> =
            board.iter().map(|row| row.iter().map(char::to_string).collect()).collect();
        format!("board = {board:?}, word = {:?}", String::from_iter(word))
    }
}

fn shape(random: &mut Random, size: i32) -> Cell {
    let side = *grown(3..=6, size).end();
    let long = if random.one_in(4) { side } else { random.count(2..=side) };
    match random.below(10) {
        0 => (1, random.count(1..=6)),
        1 => (random.count(1..=6), 1),
        2..=5 => (long, random.count(2..=side)),
        _ => (random.count(2..=side), long),
    }
}

// A letter that is listed twice is drawn twice as often.
fn letters(random: &mut Random, cells: usize) -> Vec<char> {
    let all: Vec<char> = ('a'..='z').chain('A'..='Z').collect();
    let mut letters = match random.below(8) {
        0 => return all,
        1 | 2 => {
            let letter = random.pick(&all);
            vec![letter, (letter as u8 ^ b' ') as char]
        }
        3 => vec!['a', 'z', 'A', 'Z'],
        _ => (0..random.count(2..=3)).map(|_| random.pick(&all)).collect(),
    };
    // On a large board of nearly one letter, a plain search takes seconds.
    if cells <= 12 && random.one_in(3) {
        letters.extend([letters[0]; 2]);
    } else if cells > 12 && letters[0] == letters[1] {
        letters = all;
    }
    letters
}

fn extend(walk: &mut Vec<Cell>, length: usize, (rows, cols): Cell, random: &mut Random) {
    while walk.len() < length {
        let (r, c) = walk[walk.len() - 1];
        let mut steps = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
        random.shuffle(&mut steps);
        match steps.iter().find(|&&(r, c)| r < rows && c < cols && !walk.contains(&(r, c))) {
            Some(&step) => walk.push(step),
            None => return,
        }
    }
}

// Onto a used cell, round an edge, into the next or the last row, or along a diagonal.
fn forbidden_step(walk: &[Cell], (rows, cols): Cell, random: &mut Random) -> Cell {
    let (r, c) = walk[walk.len() - 1];
    let beside = |&&(row, col): &&Cell| row.abs_diff(r) + col.abs_diff(c) == 1;
    let used: Vec<Cell> = walk.iter().filter(beside).copied().collect();
    let (up, down) = ((r + rows - 1) % rows, (r + 1) % rows);
    let (left, right) = ((c + cols - 1) % cols, (c + 1) % cols);
    match random.below(7) {
        0..=2 if !used.is_empty() => random.pick(&used),
        3 if r == 0 || down == 0 => (if r == 0 { up } else { down }, c),
        4 if c == 0 || right == 0 => (r, if c == 0 { left } else { right }),
        5 if c == 0 => (up, left),
        5 => (down, right),
        _ => (random.pick(&[up, down]), random.pick(&[left, right])),
    }
}
