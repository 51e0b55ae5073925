// A merge never lowers a number, so a triplet that is above the target
// anywhere is useless. Any other can do no harm, so merge them all.
impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let mut merged = vec![0; 3];
        for triplet in triplets {
            if triplet.iter().zip(&target).all(|(have, want)| have <= want) {
                for (best, number) in merged.iter_mut().zip(triplet) {
                    *best = number.max(*best);
                }
            }
        }
        merged == target
    }
}
