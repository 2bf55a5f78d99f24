//go:build !js

package client

import "net/http"

// Native is a client over Go's own HTTP.
func Native() *Client {
	return &Client{HTTP: &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}}
}
