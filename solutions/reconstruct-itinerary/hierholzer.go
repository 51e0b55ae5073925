// An airport with no ticket left must come after all that is still unwritten.
// So fly until stuck, and write the route from its end while stepping back.
func findItinerary(tickets [][]string) []string {
	onward := map[string][]string{}
	for _, ticket := range tickets {
		onward[ticket[0]] = append(onward[ticket[0]], ticket[1])
	}
	for _, destinations := range onward {
		slices.Sort(destinations)
	}

	var route []string
	for stack := []string{"JFK"}; len(stack) > 0; {
		airport := stack[len(stack)-1]
		if destinations := onward[airport]; len(destinations) > 0 {
			stack = append(stack, destinations[0])
			onward[airport] = destinations[1:]
		} else {
			route = append(route, airport)
			stack = stack[:len(stack)-1]
		}
	}
	slices.Reverse(route)
	return route
}
