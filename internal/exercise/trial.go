package exercise

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"faultline/internal/exercise/shop"
	"faultline/internal/exercise/stdio"
	"faultline/internal/jsontext"
	"faultline/internal/reading"
	"faultline/sim"
)

// The tools that every server must offer.
const (
	lookupTool = "lookup_order"
	searchTool = "search_orders"
	refundTool = "process_refund"
	stockTool  = "check_stock"
)

const excerptLimit = 280

// trial is one errand: the call that is made for it, and what came of it.
type trial struct {
	tool   string
	args   map[string]any
	errand sim.Errand
	route  shop.Route // the request to the shop that the errand turns on
	facts  []string   // what only the shop knows, and a good result would mention

	calls    int
	statuses []int // of the shop's answers on the route
	overdue  bool  // the server was still retrying when time ran out
	paid     int   // refunds that landed meanwhile
	reply    stdio.Reply
	read     reading.Reading
	told     string
}

func lookup(order shop.Order) *trial {
	return &trial{
		tool: lookupTool, args: map[string]any{"order_id": order.ID},
		errand: sim.Errand{Goal: "look up order " + order.ID, Finds: "orders"},
		route:  shop.OrderRoute(order.ID), facts: []string{order.Item, order.Tracking},
	}
}

func search(order shop.Order) *trial {
	return &trial{
		tool: searchTool, args: map[string]any{"email": order.Email},
		errand: sim.Errand{Goal: "search for your orders", Finds: "orders"},
		route:  shop.SearchRoute(order.Email), facts: []string{order.ID, order.Item},
	}
}

func refund(order shop.Order, amount int) *trial {
	return &trial{
		tool: refundTool, args: map[string]any{"order_id": order.ID, "amount": amount},
		errand: sim.Errand{Goal: "refund order " + order.ID, Writes: true},
		route:  shop.RefundRoute(order.ID),
	}
}

func stock(sku, warehouse string) *trial {
	return &trial{
		tool: stockTool, args: map[string]any{"sku": sku},
		errand: sim.Errand{Goal: "check all the stock of " + sku, Finds: "items in stock"},
		route:  shop.StockRoute(warehouse, sku),
	}
}

// visible returns the text that stands for a reply. Clients differ over structuredContent,
// so it counts wherever it says more than the text blocks do.
func visible(r stdio.Reply) string {
	if r.Structured == nil {
		return r.Text
	}
	structured := jsontext.Encode(r.Structured)
	if strings.TrimSpace(r.Text) == "" {
		return structured
	}
	fields, isObject := r.Structured.(map[string]any)
	if !isObject || !labelled(r.Flagged, structured) || labelled(r.Flagged, r.Text) {
		return r.Text
	}
	merged := map[string]any{"message": r.Text}
	maps.Copy(merged, fields)
	return jsontext.Encode(merged)
}

func labelled(flagged bool, text string) bool {
	stated := reading.Read(flagged, text).Stated
	return stated.Category != "" || stated.Retry != reading.RetryOpen || stated.Doubtful
}

// everything returns all that the reply holds, whichever part a client would show.
func (t *trial) everything() string {
	if t.reply.Structured == nil {
		return t.reply.Text
	}
	return t.reply.Text + "\n" + jsontext.Encode(t.reply.Structured)
}

// mentions reports whether the reply holds a fact, other than as a piece of a longer number.
func (t *trial) mentions(fact string) bool {
	return regexp.MustCompile(`(?i)(^|\D)` + regexp.QuoteMeta(fact) + `(\D|$)`).MatchString(t.everything())
}

func (t *trial) sent() string { return t.tool + " " + jsontext.Spaced(t.args) }

func (t *trial) story() *Call {
	c := &Call{Sent: t.sent(), ShopSaw: "no " + string(t.route), Told: stdio.Excerpt(t.told, excerptLimit)}
	c.Trace = slices.Contains(reading.Leaks(visible(t.reply)), reading.LeakTrace)
	if t.calls > 1 {
		c.Sent += fmt.Sprintf(", %d times", t.calls)
	}
	if shown := t.statuses[:min(len(t.statuses), shop.MaxTries+1)]; len(shown) > 0 {
		c.ShopSaw = fmt.Sprintf("%s → %s", t.route, strings.Trim(fmt.Sprint(shown), "[]"))
	}
	text := stdio.Excerpt(visible(t.reply), excerptLimit)
	switch {
	case t.overdue:
		c.CameBack = "nothing in time"
	case t.reply.Protocol:
		c.CameBack = "a JSON-RPC error: " + text
	case t.reply.Flagged:
		c.CameBack = "isError: " + text
	default:
		c.CameBack = "a success: " + text
	}
	return c
}
