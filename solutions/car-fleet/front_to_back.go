// Going from the front, a car leads a new fleet if, on an empty road, it would
// arrive after the fleet ahead. Otherwise it catches that fleet.
func carFleet(target int, position []int, speed []int) int {
	cars := make([]int, len(position))
	for car := range cars {
		cars[car] = car
	}
	slices.SortFunc(cars, func(a, b int) int {
		return cmp.Compare(position[b], position[a])
	})

	fleets, latest := 0, 0.0
	for _, car := range cars {
		arrival := float64(target-position[car]) / float64(speed[car])
		if arrival > latest {
			fleets++
			latest = arrival
		}
	}
	return fleets
}
