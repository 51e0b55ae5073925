// Running dry rules out every start since the current one, as each was reached
// with fuel to spare or none. The start that is left works if there is enough
// gas in all.
impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let (mut start, mut tank, mut total) = (0, 0, 0);
        for (station, (taken, burnt)) in gas.iter().zip(&cost).enumerate() {
            let gain = taken - burnt;
            total += gain;
            tank += gain;
            if tank < 0 {
                (start, tank) = (station as i32 + 1, 0);
            }
        }
        if total >= 0 {
            start
        } else {
            -1
        }
    }
}
