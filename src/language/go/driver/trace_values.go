package kata_driver

import (
	"math"
	"reflect"
	"strconv"
	"strings"
)

// Of lists within one object; and of lists and objects together, which kata's reader must bear.
const maxTracedDepth, maxTracedNesting = 8, 50

// What `container/heap` asks for.
type tracedHeap interface {
	Less(i, j int) bool
	Push(item any)
	Pop() any
}

// An object's first field has the same address as the object.
type tracedObject struct {
	address uintptr
	class   reflect.Type
}

// Each kind of node, and then its links.
var tracedShapes = [][]string{
	{"tree", "Left", "Right"}, {"random", "Next", "Random"}, {"graph", "Neighbors"}, {"list", "Next"},
}

// valueWriter writes one value for a trace. It never asks for an interface, which a field in lower
// case would refuse.
type valueWriter struct {
	strings.Builder
	room, nesting int
	// The nils in objects have room of their own, as most of a trie's links are nil.
	roomForNils, openObjects int
	objects                  map[tracedObject]bool
}

func (out *valueWriter) value(value reflect.Value, depth int) {
	for hops := 0; hops < maxTracedDepth && (value.Kind() == reflect.Pointer || value.Kind() == reflect.Interface); hops++ {
		value = value.Elem()
	}
	if !value.IsValid() && out.openObjects > 0 && out.roomForNils > 0 {
		out.roomForNils--
	} else {
		out.room--
	}
	switch kind := value.Kind(); {
	case kind == reflect.Invalid:
		out.WriteString("null")
	case kind == reflect.Bool:
		out.WriteString(strconv.FormatBool(value.Bool()))
	case kind == reflect.Uint8 && value.Uint() >= ' ' && value.Uint() <= '~':
		out.text(string(rune(value.Uint())))
	case value.CanInt():
		out.WriteString(strconv.FormatInt(value.Int(), 10))
	case value.CanUint():
		out.WriteString(strconv.FormatUint(value.Uint(), 10))
	case value.CanFloat():
		out.float(value.Float())
	case kind == reflect.String:
		out.text(value.String())
	case heapItems(value).IsValid():
		out.WriteString(`{"heap":`)
		out.items(heapItems(value).Len(), heapItems(value).Index, depth)
		out.WriteByte('}')
	case kind == reflect.Slice || kind == reflect.Array:
		out.items(value.Len(), value.Index, depth)
	case kind == reflect.Map:
		out.entries(value, depth)
	case kind == reflect.Struct:
		out.thing(value, depth)
	case kind == reflect.Func:
		out.other("<function>")
	default:
		out.other("<" + value.Type().String() + ">")
	}
}

// heapItems gives the slice of a heap, which may be the only field of a struct.
func heapItems(value reflect.Value) reflect.Value {
	items := value
	if value.Kind() == reflect.Struct && value.NumField() == 1 {
		items = value.Field(0)
	}
	if items.Kind() != reflect.Slice || value.Type().Name() == "" || !reflect.PointerTo(value.Type()).Implements(reflect.TypeFor[tracedHeap]()) {
		return reflect.Value{}
	}
	return items
}

func (out *valueWriter) float(number float64) {
	digits := strconv.FormatFloat(number, 'g', -1, 64)
	if math.IsInf(number, 0) || math.IsNaN(number) {
		out.other(digits)
	} else {
		out.WriteString(digits)
	}
}

func (out *valueWriter) other(words string) {
	out.WriteString(`{"other":`)
	out.quoted(words)
	out.WriteByte('}')
}

func (out *valueWriter) text(text string) {
	out.room -= len(text) / 8
	if len(text) <= recording.maxValues {
		out.quoted(text)
		return
	}
	out.WriteString(`{"start":`)
	out.quoted(text[:recording.maxValues])
	out.WriteByte('}')
}

func (out *valueWriter) quoted(text string) {
	out.WriteByte('"')
	for _, letter := range text {
		if letter < ' ' || letter == '"' || letter == '\\' {
			out.WriteString(`\u` + strconv.FormatInt(0x10000|int64(letter), 16)[1:])
		} else {
			out.WriteRune(letter)
		}
	}
	out.WriteByte('"')
}

func (out *valueWriter) items(count int, item func(int) reflect.Value, depth int) {
	out.WriteByte('[')
	out.nesting++
	for at := range count {
		if at > 0 {
			out.WriteByte(',')
		}
		if out.room <= 0 || depth >= maxTracedDepth || out.nesting > maxTracedNesting {
			out.WriteString(`{"more":true}`)
			break
		}
		out.value(item(at), depth+1)
	}
	out.nesting--
	out.WriteByte(']')
}

func (out *valueWriter) tagged(tag string, items []reflect.Value, depth int) {
	out.WriteString(`{"` + tag + `":`)
	out.items(len(items), func(at int) reflect.Value { return items[at] }, depth)
	out.WriteByte('}')
}

// entries writes a map. One whose values are empty is Go's set.
func (out *valueWriter) entries(table reflect.Value, depth int) {
	tag, flat := "hashed", []reflect.Value{}
	if table.Type().Elem().Size() == 0 {
		tag = "set"
	}
	for entry := table.MapRange(); len(flat) <= 2*out.room+1 && entry.Next(); {
		flat = append(flat, entry.Key())
		if tag != "set" {
			flat = append(flat, entry.Value())
		}
	}
	out.tagged(tag, flat, depth)
}

func (out *valueWriter) thing(value reflect.Value, depth int) {
	if links := shapeOfNode(value); links != nil {
		out.WriteString(`{"` + links[0] + `":[`)
		out.table(value, links[1:], depth)
		out.WriteString("]}")
		return
	}
	if value.Type() == reflect.TypeFor[strings.Builder]() && value.FieldByName("buf").IsValid() {
		out.text(string(value.FieldByName("buf").Bytes()))
		return
	}
	if value.Type().String() == "list.List" {
		out.tagged("queue", listItems(value, out.room+1), depth)
		return
	}
	if home := value.Type().PkgPath(); home != "main" && home != "" {
		out.other("<" + value.Type().Name() + ">")
		return
	}
	out.object(value)
}

// listItems gives the first values of a `container/list`.
func listItems(list reflect.Value, most int) []reflect.Value {
	items, element := []reflect.Value{}, list.FieldByName("root")
	for range min(most, int(list.FieldByName("len").Int())) {
		element = element.FieldByName("next").Elem()
		items = append(items, element.FieldByName("Value"))
	}
	return items
}

func (out *valueWriter) object(value reflect.Value) {
	if value.CanAddr() && value.Type().Size() > 0 {
		object := tracedObject{value.Addr().Pointer(), value.Type()}
		if out.objects[object] {
			out.other("<" + value.Type().Name() + " again>")
			return
		}
		if out.objects == nil {
			out.objects = map[tracedObject]bool{}
		}
		out.objects[object] = true
	}
	out.WriteString(`{"object":[`)
	out.quoted(value.Type().Name())
	out.nesting++
	out.openObjects++
	for at := range value.NumField() {
		if out.room <= 0 || out.nesting > maxTracedNesting {
			out.WriteString(`,{"more":true}`)
			break
		}
		out.WriteString(`,"` + value.Type().Field(at).Name + `",`)
		out.value(value.Field(at), 0)
	}
	out.nesting--
	out.openObjects--
	out.WriteString("]}")
}

func shapeOfNode(value reflect.Value) []string {
	typeOf := func(name string) reflect.Type {
		field, _ := value.Type().FieldByName(name)
		return field.Type
	}
	if typeOf("Val") == nil || typeOf("Prev") != nil || typeOf("Key") != nil {
		return nil
	}
	link := reflect.PointerTo(value.Type())
	for _, shape := range tracedShapes {
		fits := true
		for _, name := range shape[1:] {
			fits = fits && (typeOf(name) == link || name == "Neighbors" && typeOf(name) == reflect.SliceOf(link))
		}
		if fits {
			return shape
		}
	}
	return nil
}

func (out *valueWriter) table(first reflect.Value, links []string, depth int) {
	met, places := []reflect.Value{first}, map[uintptr]int{0: -1}
	if first.CanAddr() {
		places[first.Addr().Pointer()] = 0
	}
	follow := func(link reflect.Value) {
		if _, isMet := places[link.Pointer()]; !isMet {
			places[link.Pointer()] = len(met)
			met = append(met, link.Elem())
		}
		out.WriteString("," + strconv.Itoa(places[link.Pointer()]))
	}
	for at := 0; at < len(met) && out.room >= 0 && depth < maxTracedDepth; at++ {
		if at > 0 {
			out.WriteByte(',')
		}
		out.WriteByte('[')
		out.value(met[at].FieldByName("Val"), depth+1)
		for _, name := range links {
			field := met[at].FieldByName(name)
			if field.Kind() == reflect.Pointer {
				follow(field)
				continue
			}
			for index := range field.Len() {
				follow(field.Index(index))
			}
		}
		out.WriteByte(']')
	}
}
