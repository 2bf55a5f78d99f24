package share

import "testing"

func TestAnAddressTellsWhoCanOpenIt(t *testing.T) {
	for want, hosts := range map[string][]string{
		"on this computer": {"127.0.0.1:8080", "127.8.0.2", "localhost:8080", "LOCALHOST.", "pad.localhost", "[::1]:8080", "0.0.0.0:8080", "[::ffff:7f00:1]"},
		"on this network":  {"192.168.1.20:8080", "10.0.0.5", "172.16.0.1", "172.31.9.9", "169.254.3.4", "100.64.0.1", "100.127.0.1", "[fd12::1]", "[fe80::1]", "room4:8080", "ada.local", "pad.school.internal", "pi.home.arpa"},
		"":                 {"example.org", "localhost.example.org", "10.example.org", "local.example.org", "172.32.0.1", "100.128.0.1", "203.0.113.7:8080", "[2001:db8::1]", "", "%"},
	} {
		for _, host := range hosts {
			if got := reach("http://" + host + "/pad/"); got != want {
				t.Errorf("%s: %q, want %q", host, got, want)
			}
		}
	}
}
