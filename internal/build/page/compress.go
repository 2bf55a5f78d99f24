package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os/exec"
	"strconv"
)

// Qualities of brotli.
const (
	fullQuality     = 11
	onDemandQuality = 9 // for files outside the budget: a seventh larger, in a twentieth of the time
	quickQuality    = 1
)

// Node has the reference encoder, which takes half the time of its port to Go.
const brotliScript = `
const { createBrotliCompress, constants: c } = require("node:zlib");
const params = { [c.BROTLI_PARAM_QUALITY]: Number(process.argv[1]), [c.BROTLI_PARAM_LGWIN]: 24 };
process.stdin.pipe(createBrotliCompress({ params })).pipe(process.stdout);`

func withBrotli(content []byte, quality int) ([]byte, error) {
	node := exec.Command("node", "--input-type=commonjs", "-e", brotliScript, strconv.Itoa(quality))
	node.Stdin = bytes.NewReader(content)
	return run(node)
}

func withGzip(content []byte) ([]byte, error) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(content)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}
