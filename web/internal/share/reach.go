package share

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// localEndings are the last labels of names that the public DNS never resolves.
var localEndings = []string{"local", "lan", "home", "internal", "localdomain"}

// reach says who alone can open a page's address. It is empty if, for all that the address tells, anyone can.
func reach(page string) string {
	const computer, network = "on this computer", "on this network"
	address, err := url.Parse(page)
	if err != nil || address.Host == "" {
		return ""
	}
	host := strings.TrimSuffix(strings.ToLower(address.Hostname()), ".")
	if ip, err := netip.ParseAddr(host); err == nil {
		// 100.64.0.0/10 is what carriers and private meshes number their own networks with.
		switch ip = ip.Unmap(); {
		case ip.IsLoopback(), ip.IsUnspecified():
			return computer
		case ip.IsPrivate(), ip.IsLinkLocalUnicast(), ip.Is4() && ip.As4()[0] == 100 && ip.As4()[1]>>6 == 1:
			return network
		}
		return ""
	}
	switch ending := host[strings.LastIndex(host, ".")+1:]; {
	case ending == "localhost":
		return computer
	case ending == host, slices.Contains(localEndings, ending), strings.HasSuffix(host, ".home.arpa"):
		return network
	}
	return ""
}
