package main

// The odd names keep clear of the solution's own.
import (
	kata_fmt "fmt"
	kata_reflect "reflect"
	kata_strings "strings"
)

// kata_show prints a value as the website writes it. The links are the fields of its nodes.
func kata_show(value any, links ...string) {
	kata_fmt.Println(kata_text(kata_reflect.ValueOf(value), links))
}

func kata_text(value kata_reflect.Value, links []string) string {
	switch value.Kind() {
	case kata_reflect.Slice:
		var items []string
		for at := range value.Len() {
			items = append(items, kata_text(value.Index(at), links))
		}
		return kata_list(items)
	case kata_reflect.Pointer:
		return kata_nodes(value, links)
	case kata_reflect.String, kata_reflect.Uint8:
		return kata_fmt.Sprintf("%q", value.Interface())
	}
	return kata_fmt.Sprint(value.Interface())
}

func kata_list(items []string) string {
	return "[" + kata_strings.Join(items, ",") + "]"
}

// kata_nodes writes a list or a tree. If links meet, it writes each node with its links instead.
func kata_nodes(first kata_reflect.Value, links []string) string {
	valueOf := func(node kata_reflect.Value) string {
		if node.IsNil() {
			return "null"
		}
		return kata_fmt.Sprint(node.Elem().FieldByName("Val"))
	}
	if first.IsNil() {
		return "[]"
	}
	met, isMet := []kata_reflect.Value{first}, map[uintptr]bool{first.Pointer(): true}
	slots, rows, isTangled := []string{valueOf(first)}, []string{}, false
	for next := 0; next < len(met); next++ {
		var targets []string
		follow := func(link kata_reflect.Value) {
			targets = append(targets, valueOf(link))
			isTangled = isTangled || isMet[link.Pointer()]
			if !link.IsNil() && !isMet[link.Pointer()] {
				met, isMet[link.Pointer()] = append(met, link), true
			}
		}
		for _, name := range links {
			field := met[next].Elem().FieldByName(name)
			if field.Kind() != kata_reflect.Slice {
				follow(field)
				continue
			}
			if name == "Children" {
				targets = append(targets, "null")
			}
			for at := range field.Len() {
				follow(field.Index(at))
			}
		}
		slots = append(slots, targets...)
		rows = append(rows, valueOf(met[next])+" -> "+kata_list(targets))
	}
	if isTangled {
		return kata_strings.Join(rows, "  ")
	}
	for slots[len(slots)-1] == "null" {
		slots = slots[:len(slots)-1]
	}
	return kata_list(slots)
}
