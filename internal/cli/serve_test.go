package cli

import (
	"net"
	"strings"
	"testing"
)

func TestWhereServeListens(t *testing.T) {
	for _, test := range []struct {
		addr string
		lan  bool
		want string
	}{
		{"127.0.0.1:8080", false, "127.0.0.1:8080"},
		{":9000", false, "127.0.0.1:9000"},
		{"９０００", false, "127.0.0.1:9000"},
		{"http://localhost:9000/", false, "127.0.0.1:9000"},
		{"[::1]:0", false, "[::1]:0"},
		{"192.0.2.7", false, "192.0.2.7:8080"},
		{"127.0.0.1:8080", true, ":8080"},
		{":9000", true, ":9000"},
		{"192.0.2.7:81", true, "192.0.2.7:81"},
	} {
		host, port, err := listenAddress(test.addr, test.lan)
		if got := net.JoinHostPort(host, port); err != nil || got != test.want {
			t.Errorf("--addr %s --lan=%v: got %s, %v; want %s", test.addr, test.lan, got, err, test.want)
		}
	}
}

func TestPortInUse(t *testing.T) {
	first, err := listen(t.Context(), loopback, "0")
	if err != nil {
		t.Fatal(err)
	}
	defer first.Close()
	_, port, _ := net.SplitHostPort(first.Addr().String())
	if _, err := listen(t.Context(), loopback, port); err == nil || !strings.Contains(err.Error(), "port "+port+" is already in use") {
		t.Errorf("got %v", err)
	}
}
