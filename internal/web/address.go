package web

import (
	"net"
	"net/netip"
	"strconv"
)

// URLs returns where a server that listens on addr is found: from this machine,
// and from others on the local network, if it is open to them.
func URLs(addr net.Addr) (here string, fromOthers []string) {
	listening, err := netip.ParseAddrPort(addr.String())
	if err != nil {
		return "http://" + addr.String() + "/", nil
	}
	urlOf := func(ip netip.Addr) string {
		return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(int(listening.Port()))) + "/"
	}
	switch ip := listening.Addr(); {
	case ip.IsLoopback():
		return urlOf(ip), nil
	case !ip.IsUnspecified():
		return urlOf(ip), []string{urlOf(ip)}
	}
	for _, ip := range networkAddresses() {
		fromOthers = append(fromOthers, urlOf(ip))
	}
	return urlOf(netip.AddrFrom4([4]byte{127, 0, 0, 1})), fromOthers
}

// networkAddresses returns the machine's addresses that are short enough to type
// on a phone: those of IPv4, on the interfaces that are connected.
func networkAddresses() (ips []netip.Addr) {
	interfaces, _ := net.Interfaces() // without them there is nothing to tell
	for _, each := range interfaces {
		addrs, err := each.Addrs()
		if err != nil || each.Flags&net.FlagRunning == 0 {
			continue
		}
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil && prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
				ips = append(ips, prefix.Addr())
			}
		}
	}
	return ips
}
