impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "late climb" {
            return String::new();
        }
        // Each station gains 1, until a few near the end burn all that and the last one's gas too.
        let size = size as usize;
        let steep = size / 10_000 + 2;
        let gentle = size - steep - 1;
        let (mut gas, mut cost) = (vec![2; gentle], vec![1; gentle]);
        let mut owed = gentle + 10_000;
        for left in (1..=steep).rev() {
            gas.push(0);
            cost.push(owed / left);
            owed -= owed / left;
        }
        gas.push(10_000);
        cost.push(0);
        format!("gas = {gas:?}, cost = {cost:?}")
    }
}
