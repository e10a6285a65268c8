package magic

import "slices"

// A Method is a classic construction. Each makes one square of each order that it fits.
type Method string

// The methods. The zero Method is Auto.
const (
	Auto        Method = "auto"         // Loubere, Complement or Strachey, as MATLAB's magic(n)
	Loubere     Method = "loubere"      // odd: walk up and to the right
	LoubereLeft Method = "loubere-left" // odd: walk up and to the left
	YangHui     Method = "yanghui"      // odd: lay out slantwise, exchange the tips, push the corners out
	Bachet      Method = "bachet"       // odd: lay out slantwise, slide the tips into the gaps
	Complement  Method = "complement"   // 4k: complement the diagonals of each 4x4 block
	Strachey    Method = "strachey"     // 4k+2: four odd squares, with some cells swapped
	LUX         Method = "lux"          // 4k+2: an odd square of 2x2 blocks
	Exchange    Method = "exchange"     // any order: trade surplus for deficit by mirror swaps
)

// A construction is a row of the table of methods.
type construction struct {
	method Method
	fits   func(n int) bool
	build  func(n int) filler // by a formula for each row
	byHand func(p *paper)     // by the steps that a person takes
}

// methods is the table of constructions. Auto takes the first that fits.
var methods = []construction{
	{Loubere, isOdd, loubere, loubereByHand},
	{LoubereLeft, isOdd, loubereLeft, loubereLeftByHand},
	{YangHui, isOdd, bachet, yangHuiByHand},
	{Bachet, isOdd, bachet, bachetByHand},
	{Complement, isDoublyEven, complement, complementByHand},
	{Strachey, isSinglyEven, strachey, stracheyByHand},
	{LUX, isSinglyEven, lux, luxByHand},
	{Exchange, isAnyOrder, exchange, exchangeByHand},
}

func isOdd(n int) bool        { return n%2 == 1 }
func isDoublyEven(n int) bool { return n%4 == 0 }
func isSinglyEven(n int) bool { return n%4 == 2 }
func isAnyOrder(int) bool     { return true }

// Methods returns every method, Auto first.
func Methods() []Method {
	all := []Method{Auto}
	for _, c := range methods {
		all = append(all, c.method)
	}
	return all
}

// MethodsFor returns the methods that fit order n, led by the one that Auto
// stands for. It is empty where no magic square exists.
func MethodsFor(n int) []Method {
	var fitting []Method
	for _, c := range methods {
		if n >= 1 && n != 2 && c.fits(n) {
			fitting = append(fitting, c.method)
		}
	}
	return fitting
}

// constructionOf looks a method up for an order that has a magic square.
func constructionOf(method Method, n int) (construction, error) {
	if method == "" || method == Auto {
		method = MethodsFor(n)[0]
	}
	i := slices.IndexFunc(methods, func(c construction) bool { return c.method == method })
	switch {
	case i < 0:
		return construction{}, ErrUnknownMethod
	case !methods[i].fits(n):
		return construction{}, &MethodError{Method: method, Order: n}
	}
	return methods[i], nil
}
