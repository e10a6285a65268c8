package magicview

import (
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/magic"
)

// MethodName is what people call a method.
func MethodName(method magic.Method) i18n.Message {
	return i18n.Message{ID: "magic.method." + string(method)}
}

// MethodOrders says which orders a method is for.
func MethodOrders(method magic.Method) i18n.Message {
	return i18n.Message{ID: "magic.orders." + string(method)}
}

// SquareName is what people call a square of the kind, which may be the zero one.
func SquareName(kind magic.Kind) i18n.Message {
	if kind == "" {
		return i18n.M("magic.square.any")
	}
	return i18n.Message{ID: "magic.square." + string(kind)}
}
