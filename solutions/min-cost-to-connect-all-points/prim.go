// Grow one tree by its cheapest link to a point outside. Only the newest point
// can make a link cheaper than those already known.
func minCostConnectPoints(points [][]int) int {
	cost := make([]int, len(points)) // of the cheapest link to the tree
	for point := range cost {
		cost[point] = math.MaxInt
	}
	isJoined := make([]bool, len(points))

	newest, total := 0, 0
	for links := 1; links < len(points); links++ {
		isJoined[newest] = true
		nearest := -1
		for point, place := range points {
			if isJoined[point] {
				continue
			}
			cost[point] = min(cost[point], distance(place, points[newest]))
			if nearest < 0 || cost[point] < cost[nearest] {
				nearest = point
			}
		}
		total += cost[nearest]
		newest = nearest
	}
	return total
}

func distance(one, other []int) int {
	dx, dy := one[0]-other[0], one[1]-other[1]
	return max(dx, -dx) + max(dy, -dy)
}
