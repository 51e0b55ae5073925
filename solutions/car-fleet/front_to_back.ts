// Going from the front, a car leads a new fleet if, on an empty road, it would
// arrive after the fleet ahead. Otherwise it catches that fleet.
function carFleet(target: number, position: number[], speed: number[]): number {
  const cars = [...position.keys()].sort((a, b) => position[b] - position[a]);
  let fleets = 0;
  let latest = 0;
  for (const car of cars) {
    const arrival = (target - position[car]) / speed[car];
    if (arrival > latest) {
      fleets++;
      latest = arrival;
    }
  }
  return fleets;
}
