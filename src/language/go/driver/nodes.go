package kata_driver

import "reflect"

// shape holds the positions of a node's fields. A link may be a slice of them.
type shape struct {
	value int
	links []int
}

var shapes = map[reflect.Type]shape{}

// Describe names the fields that link nodes of this type, which may be the solution's own.
func Describe(node any, links ...string) {
	kind := reflect.TypeOf(node)
	pointer := reflect.PointerTo(kind)
	position := func(name string, fits func(reflect.Type) bool) int {
		field, found := kind.FieldByName(name)
		if !found || len(field.Index) > 1 || !fits(field.Type) {
			reply("ready", 0)
			stop("signature", kind.Name()+" has no field "+name+" of the website's type")
		}
		return field.Index[0]
	}
	found := shape{value: position("Val", func(it reflect.Type) bool { return it.Kind() == reflect.Int })}
	for _, name := range links {
		found.links = append(found.links, position(name, func(it reflect.Type) bool {
			return it == pointer || it.Kind() == reflect.Slice && it.Elem() == pointer
		}))
	}
	shapes[pointer] = found
}

func (in *reader) readNodes(into reflect.Value) {
	table, shape := in.integers(), shapes[into.Type()]
	if len(table) < 2 {
		if len(table) == 1 {
			into.Set(in.originals[table[0]])
		}
		return
	}
	first := len(in.originals)
	for row := 0; row < len(table); row += 2 + table[row+1] {
		in.originals = append(in.originals, reflect.New(into.Type().Elem()))
	}
	nodes := in.originals[first:]
	for _, node := range nodes {
		node.Elem().Field(shape.value).SetInt(int64(table[0]))
		targets := table[2 : 2+table[1]]
		table = table[2+len(targets):]
		for at, target := range targets {
			link := node.Elem().Field(shape.links[min(at, len(shape.links)-1)])
			if link.Kind() == reflect.Slice {
				link.Set(reflect.Append(link, nodes[target]))
			} else if target >= 0 {
				link.Set(nodes[target])
			}
		}
	}
	into.Set(nodes[0])
}

func (out *writer) writeNodes(first reflect.Value) {
	if first.IsNil() {
		out.add("null")
		return
	}
	if out.origins == nil {
		out.origins = make(map[uintptr]int, len(out.originals))
		for place, node := range out.originals {
			out.origins[node.Pointer()] = place
		}
	}
	shape, met := shapes[first.Type()], []reflect.Value{first}
	places := map[uintptr]int{0: -1, first.Pointer(): 0}
	var table []int
	var links []reflect.Value
	for next := 0; next < len(met); next++ {
		links = shape.linksOf(met[next], links[:0])
		origin, isOriginal := out.origins[met[next].Pointer()]
		if !isOriginal {
			origin = -1
		}
		table = append(table, origin, int(met[next].Elem().Field(shape.value).Int()), len(links))
		for _, link := range links {
			if _, isMet := places[link.Pointer()]; !isMet {
				places[link.Pointer()] = len(met)
				met = append(met, link)
			}
			table = append(table, places[link.Pointer()])
		}
	}
	out.write(reflect.ValueOf(table))
}

func (shape shape) linksOf(node reflect.Value, links []reflect.Value) []reflect.Value {
	for _, position := range shape.links {
		field := node.Elem().Field(position)
		if field.Kind() != reflect.Slice {
			links = append(links, field)
			continue
		}
		for at := range field.Len() {
			links = append(links, field.Index(at))
		}
	}
	return links
}
