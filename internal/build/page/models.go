package main

import (
	"strconv"
)

// writeModels writes the Web Worker in which the page asks models, and returns
// its script's address. The bridge names the script and the script names the
// program, each by its content, so releases cannot mix.
func writeModels(out *output, program []byte) (string, error) {
	address, err := out.writeOnDemand("client.wasm", program)
	if err != nil {
		return "", err
	}
	script, err := bundleWithGo("models/worker.js", define("MODELS_PROGRAM", address))
	if err != nil {
		return "", err
	}
	return out.writeOnDemand("models.js", script) // internal/server knows it by this name
}

// define is the flag that gives a bundle a constant.
func define(name, text string) string { return "--define:" + name + "=" + strconv.Quote(text) }
