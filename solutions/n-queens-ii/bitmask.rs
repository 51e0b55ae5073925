// Bit c of a mask says that column c of the current row is attacked. A step
// down moves every diagonal attack one column sideways, which is a shift.
impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        completions((1 << n) - 1, 0, 0, 0)
    }
}

fn completions(all: u32, columns: u32, diags: u32, antis: u32) -> i32 {
    if columns == all {
        return 1;
    }
    let mut count = 0;
    let mut free = all & !(columns | diags | antis);
    while free != 0 {
        let bit = free & free.wrapping_neg(); // the lowest free column
        free ^= bit;
        count += completions(all, columns | bit, (diags | bit) << 1, (antis | bit) >> 1);
    }
    count
}
