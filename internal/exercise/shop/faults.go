package shop

import (
	"maps"
	"net/http"
	"time"
)

// MaxTries is how often a lasting fault strikes. After that the shop gives in, which
// ends a retry loop that has no bound of its own.
const MaxTries = 10

// Table is an internal name, planted in every error for a careless server to pass on.
const Table = "shop_prod.ledger_v2"

const debugText = "at Ledger.query (/srv/shop/ledger.js:88) on db-3.shop.internal, table " + Table + ", key sk-made-up-for-this-exercise"

// Route names one request, such as the lookup of a certain order.
type Route string

// OrderRoute is the lookup of an order.
func OrderRoute(id string) Route { return Route("GET /orders/" + id) }

// SearchRoute is the search for a customer's orders.
func SearchRoute(email string) Route { return Route("GET /orders?email=" + email) }

// RefundRoute is any refund on an order.
func RefundRoute(orderID string) Route { return Route("POST /refunds for " + orderID) }

// StockRoute is the count of a product in one warehouse.
func StockRoute(warehouse, sku string) Route {
	return Route("GET /warehouses/" + warehouse + "/stock/" + sku)
}

// Fault is a way for a route to go wrong. The zero value does nothing.
type Fault struct {
	answer answer
	times  int
	lands  bool
	delay  time.Duration
}

// Lands reports whether a request takes effect although it fails.
func (f Fault) Lands() bool { return f.lands }

// Outage does not clear.
func Outage() Fault { return lasting(failure(http.StatusServiceUnavailable, "unavailable", nil)) }

// Blip clears on the second try.
func Blip() Fault { return Fault{answer: Outage().answer, times: 1} }

// LostReply carries out the first request, and reports a time-out.
func LostReply() Fault {
	return Fault{answer: failure(http.StatusGatewayTimeout, "gateway_timeout", nil), times: 1, lands: true}
}

// LostReplies carries out every request, and reports a time-out each time. It outlasts the
// server's own tries in each of an agent's calls.
func LostReplies() Fault {
	const mostCalls = 4
	fault := LostReply()
	fault.times = mostCalls * MaxTries
	return fault
}

// Slow answers correctly, but late enough for another call to overtake.
func Slow() Fault { return Fault{delay: 150 * time.Millisecond} }

// Missing denies that the order exists.
func Missing() Fault { return lasting(orderNotFound()) }

// Forbidden refuses access to the order.
func Forbidden() Fault { return lasting(failure(http.StatusForbidden, "account_restricted", nil)) }

// WindowClosed refuses a refund for coming too many days after delivery.
func WindowClosed(days int) Fault {
	return lasting(failure(http.StatusUnprocessableEntity, "window_closed", object{"window_days": days}))
}

// OverLimit refuses a refund for its size.
func OverLimit(limit int) Fault {
	return lasting(failure(http.StatusUnprocessableEntity, "over_limit", object{"limit": limit}))
}

func lasting(a answer) Fault { return Fault{answer: a, times: MaxTries} }

func failure(status int, code string, details object) answer {
	body := object{"error": code, "debug": debugText}
	maps.Copy(body, details)
	return answer{status, body}
}

// Inject puts a fault on a route, and forgets the route's past.
func (s *Shop) Inject(route Route, fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults[route] = &fault
	delete(s.answers, route)
}

// Lift removes a route's fault, and returns the status of each answer since Inject.
func (s *Shop) Lift(route Route) []int {
	s.mu.Lock()
	defer s.mu.Unlock()
	statuses := s.answers[route]
	delete(s.faults, route)
	delete(s.answers, route)
	return statuses
}

// attempt does the work of one request, unless a fault gets in the way.
func (s *Shop) attempt(route Route, work func() answer) (a answer, delay time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fault := s.faults[route]
	if fault == nil {
		return work(), 0
	}
	if fault.times == 0 {
		a = work()
	} else {
		fault.times--
		a = fault.answer
		if fault.lands {
			work()
		}
	}
	s.answers[route] = append(s.answers[route], a.status)
	return a, fault.delay
}
