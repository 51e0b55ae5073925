impl Solution {
    pub fn check(gas: Vec<i32>, cost: Vec<i32>, answer: i32, _expected: i32) -> String {
        let (start, stations) = (answer as usize, gas.len());
        if answer == -1 {
            return match gas.iter().sum::<i32>() >= cost.iter().sum() {
                true => "-1 says that no lap is possible, and there is fuel enough for one".into(),
                false => String::new(),
            };
        }
        if start >= stations {
            return format!("there is no station {answer}");
        }
        let mut tank = 0;
        for station in (start..stations).chain(0..start) {
            tank += gas[station] - cost[station];
            if tank < 0 {
                let next = (station + 1) % stations;
                return format!(
                    "starting at {start}, the fuel runs out between stations {station} and {next}"
                );
            }
        }
        String::new()
    }
}
