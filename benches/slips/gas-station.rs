impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let supply: i32 = gas.iter().sum();
        let demand: i32 = cost.iter().sum();
        if supply < demand {
            return -1;
        }

        let mut tank = 0;
        let mut start = 0;
        for i in 0..gas.len() {
            tank += gas[i] - cost[i];
            if tank < 0 {
                tank = 0;
                start = i;
            }
        }
        start as i32
    }
}
