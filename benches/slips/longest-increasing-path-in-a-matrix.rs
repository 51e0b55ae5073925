impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (h, w) = (matrix.len(), matrix[0].len());
        let mut cache = vec![vec![0; w]; h];
        let mut answer = 0;
        for r in 0..h {
            for c in 0..w {
                answer = answer.max(longest_from(&matrix, &mut cache, r, c));
            }
        }
        answer
    }
}

fn longest_from(m: &Vec<Vec<i32>>, cache: &mut Vec<Vec<i32>>, r: usize, c: usize) -> i32 {
    if cache[r][c] != 0 {
        return cache[r][c];
    }
    let mut len = 1;
    for (dr, dc) in [(0i32, 1i32), (1, 0), (0, -1), (-1, 0)] {
        let (nr, nc) = (r as i32 + dr, c as i32 + dc);
        if nr < 0 || nc < 0 || nr >= m.len() as i32 || nc >= m[0].len() as i32 {
            continue;
        }
        let (nr, nc) = (nr as usize, nc as usize);
        if m[nr][nc] > m[r][c] {
            len = len.max(1 + longest_from(m, cache, nr, nc));
        }
    }
    len
}
