// Going from the front, a car leads a new fleet if, on an empty road, it would
// arrive after the fleet ahead. Otherwise it catches that fleet.
impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<_> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();

        let (mut fleets, mut latest) = (0, 0.0);
        for (start, pace) in cars.into_iter().rev() {
            let arrival = f64::from(target - start) / f64::from(pace);
            if arrival > latest {
                fleets += 1;
                latest = arrival;
            }
        }
        fleets
    }
}
