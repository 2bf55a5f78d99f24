package share

import (
	"fmt"
	"strings"

	"rsc.io/qr"
)

// qrCode is a QR code as an SVG path, with one unit to a module. Its side is 0
// if the text is too long for a code.
type qrCode struct {
	side int
	path string
}

const (
	// qrMargin is the quiet zone that the standard asks for.
	qrMargin = 4
	// qrReadable is the side past which a phone struggles from across a room.
	qrReadable = 65
)

func qrCodeOf(address string) qrCode {
	code, err := qr.Encode(address, qr.L)
	if err != nil {
		return qrCode{}
	}
	var path strings.Builder
	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			from := x
			for code.Black(x, y) {
				x++
			}
			if x > from {
				fmt.Fprintf(&path, "M%d %dh%dv1H%[1]dz", from+qrMargin, y+qrMargin, x-from)
			}
		}
	}
	return qrCode{code.Size + 2*qrMargin, path.String()}
}
