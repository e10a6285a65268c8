package magic

// La Loubère's walk (the Siamese method, 罗伯法), for odd orders.
//
// Put 1 in the middle of the top row. Put each next number one cell up and to
// the right, as if opposite edges were joined. When that cell is taken, go one
// cell down instead.
//
// The walk is blocked after every n numbers, so the high digit of a number
// counts the times that it was blocked, and the low digit the steps since.
// Solving for both at a given cell yields any row without walking.

func loubere(n int) filler {
	high := digit{perRow: 1, perCol: 1, origin: (n + 1) / 2}
	low := digit{perRow: 1, perCol: 2, origin: 1}
	return linear(n, high, low)
}

// loubereLeft walks up and to the left: column c becomes column n-1-c.
func loubereLeft(n int) filler {
	high := digit{perRow: 1, perCol: -1, origin: (n - 1) / 2}
	low := digit{perRow: 1, perCol: -2, origin: -1}
	return linear(n, high, low)
}
