impl Solution {
    pub fn is_valid(gas: Vec<i32>, cost: Vec<i32>) -> bool {
        if gas.len() != cost.len() {
            return false;
        }
        let gain = |station: usize| i64::from(gas[station] - cost[station]);
        if (0..gas.len()).map(gain).sum::<i64>() < 0 {
            return true;
        }
        // A lap loses nothing, so a start works if it needs no fuel to get to the end of a second.
        let (mut needed, mut starts) = (0, 0);
        for at in (0..2 * gas.len()).rev() {
            needed = (needed - gain(at % gas.len())).max(0);
            starts += i32::from(at < gas.len() && needed == 0);
        }
        starts <= 1
    }
}
