// A depth-first search that looks before it steps. fits[i] tells from which
// cells the word could be finished, from letter i on, if cells could be reused.
// No other cell is worth trying. Cells are numbered row by row.
impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let letters = board.concat();
        let mut word: Vec<char> = word.chars().collect();
        if word.iter().any(|&x| count(&word, x) > count(&letters, x)) {
            return false;
        }
        let last = word.len() - 1;
        if count(&letters, word[last]) < count(&letters, word[0]) {
            word.reverse(); // the rarer end has fewer places to start
        }

        let near = neighbours(board.len(), board[0].len());
        let mut fits = vec![vec![false; letters.len()]; word.len()];
        for i in (0..=last).rev() {
            for (cell, &letter) in letters.iter().enumerate() {
                fits[i][cell] = letter == word[i]
                    && (i == last || near[cell].iter().any(|&to| fits[i + 1][to]));
            }
        }

        let mut used = vec![false; letters.len()];
        (0..letters.len()).any(|cell| trace(cell, &fits, &near, &mut used))
    }
}

fn trace(cell: usize, fits: &[Vec<bool>], near: &[Vec<usize>], used: &mut [bool]) -> bool {
    if used[cell] || !fits[0][cell] {
        return false;
    }
    let rest = &fits[1..];
    used[cell] = true;
    let found = rest.is_empty() || near[cell].iter().any(|&to| trace(to, rest, near, used));
    used[cell] = false;
    found
}

fn count(letters: &[char], wanted: char) -> usize {
    letters.iter().filter(|&&letter| letter == wanted).count()
}

fn neighbours(rows: usize, cols: usize) -> Vec<Vec<usize>> {
    let mut near = vec![Vec::new(); rows * cols];
    for cell in 0..rows * cols {
        if cell % cols > 0 {
            near[cell].push(cell - 1);
            near[cell - 1].push(cell);
        }
        if cell >= cols {
            near[cell].push(cell - cols);
            near[cell - cols].push(cell);
        }
    }
    near
}
