package queens

// A Method is a way to search.
type Method string

// The methods. The zero Method is Auto.
const (
	Auto       Method = "auto"
	Frontier   Method = "frontier"
	ClosedForm Method = "construct"
)
