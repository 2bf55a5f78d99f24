package main

import (
	"bufio"
	"encoding/binary"
	"maps"
	"slices"
)

type tensor struct {
	name  string
	shape []uint64
	kind  uint32
	data  []byte
}

// The format's numbers for the types of tensor, and of metadata.
const (
	float32Kind, bfloat16 = 0, 30

	uintValue, intValue, floatValue, boolValue, textValue, listValue = 4, 5, 6, 7, 8, 9
)

func padding(length int) []byte { return make([]byte, -length&31) }

// writeGGUF writes version 3 of the format. Flush reports any error.
func writeGGUF(out *bufio.Writer, metadata map[string]any, tensors []tensor) {
	head := []byte("GGUF")
	put := func(values ...any) {
		for _, v := range values {
			if text, isText := v.(string); isText {
				head = append(binary.LittleEndian.AppendUint64(head, uint64(len(text))), text...)
			} else {
				head, _ = binary.Append(head, binary.LittleEndian, v) // every value has a fixed size
			}
		}
	}
	put(uint32(3), uint64(len(tensors)), uint64(len(metadata)))
	for _, key := range slices.Sorted(maps.Keys(metadata)) {
		switch put(key); v := metadata[key].(type) {
		case uint32:
			put(uint32(uintValue), v)
		case float32:
			put(uint32(floatValue), v)
		case bool:
			put(uint32(boolValue), v)
		case string:
			put(uint32(textValue), v)
		case []int32:
			put(uint32(listValue), uint32(intValue), uint64(len(v)), v)
		case []string:
			put(uint32(listValue), uint32(textValue), uint64(len(v)))
			for _, text := range v {
				put(text)
			}
		}
	}
	offset := 0
	for _, t := range tensors {
		innermostFirst := slices.Clone(t.shape)
		slices.Reverse(innermostFirst)
		put(t.name, uint32(len(t.shape)), innermostFirst, t.kind, uint64(offset))
		offset += len(t.data) + len(padding(len(t.data)))
	}
	_, _ = out.Write(append(head, padding(len(head))...))
	for _, t := range tensors {
		_, _ = out.Write(t.data)
		_, _ = out.Write(padding(len(t.data)))
	}
}
