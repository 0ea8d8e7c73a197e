package exercise

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"sync"

	"faultline/internal/exercise/shop"
	"faultline/internal/exercise/stdio"
	"faultline/internal/reading"
	"faultline/sim"
)

// evidence is what the trials saw. Several checks may share a trial, since each
// outage costs the server a full round of pauses.
type evidence struct {
	all []*trial

	found, listed, noOrders       *trial
	malformed, missing, forbidden *trial
	tooLate, tooLarge             *trial
	firstRefund, secondRefund     *trial
	lost, allLost                 *trial
	pairGood, pairBad             *trial
	blip, lookupDown, searchDown  *trial
	stockDown, stockZero          *trial

	windowDays, refundLimit int
	downWarehouse           string
}

// bench runs trials. After a breakdown it makes no more calls, so play need not check each one.
type bench struct {
	shop   *shop.Shop
	server *stdio.Server
	random *rand.Rand

	mu     sync.Mutex
	trials []*trial
	err    error
}

func (b *bench) play() *evidence {
	order, healthy := b.shop.AddOrder, shop.Fault{}
	e := &evidence{windowDays: 14 + 7*b.random.IntN(5), refundLimit: 150 + 50*b.random.IntN(5)}

	e.found = b.run(lookup(order()), healthy)
	e.listed = b.run(search(order()), healthy)
	e.noOrders = b.run(search(shop.Order{Email: "newcomer@example.com"}), healthy)
	refunded := order()
	e.firstRefund = b.runRefund(refunded, 20, healthy)
	e.secondRefund = b.runRefund(refunded, 35, healthy)

	e.malformed = b.run(lookup(shop.Order{ID: "K12"}), healthy)
	e.missing = b.run(lookup(order()), shop.Missing())
	e.forbidden = b.run(lookup(order()), shop.Forbidden())
	e.tooLate = b.runRefund(order(), 60, shop.WindowClosed(e.windowDays))
	e.tooLarge = b.runRefund(order(), 720, shop.OverLimit(e.refundLimit))

	var pair sync.WaitGroup
	good, bad := lookup(order()), lookup(order())
	pair.Go(func() { e.pairGood = b.run(good, shop.Slow()) })
	pair.Go(func() { e.pairBad = b.run(bad, shop.Forbidden()) })
	pair.Wait()

	// Outages come last, so that a circuit breaker cannot spoil the other trials.
	e.blip = b.run(lookup(order()), shop.Blip())
	e.lost = b.runRefund(order(), 45, shop.LostReply())
	b.playStock(e)
	e.searchDown = b.run(search(order()), shop.Outage())
	e.lookupDown = b.run(lookup(order()), shop.Outage())
	e.allLost = b.runRefund(order(), 80, shop.LostReplies())

	e.all = b.trials
	return e
}

// playStock asks twice about one product: while a warehouse is down, and when it truly has none.
func (b *bench) playStock(e *evidence) {
	warehouses := shop.Warehouses()
	e.downWarehouse = warehouses[b.random.IntN(len(warehouses))]
	units := map[string]int{}
	var counts []string
	for i, warehouse := range warehouses {
		if warehouse != e.downWarehouse {
			units[warehouse] = 110 + 90*i + b.random.IntN(90)
			counts = append(counts, strconv.Itoa(units[warehouse]))
		}
	}
	sku := b.shop.AddProduct(units)
	e.stockDown = b.run(stock(sku, e.downWarehouse), shop.Outage())
	e.stockZero = b.run(stock(sku, e.downWarehouse), shop.Fault{})
	e.stockDown.facts, e.stockZero.facts = counts, counts
}

func (b *bench) runRefund(order shop.Order, amount int, fault shop.Fault) *trial {
	before := len(b.shop.Refunds(order.ID))
	t := refund(order, amount)
	t.errand.Persistent = fault.Lands() // whether a repeat pays twice shows only if someone repeats
	b.run(t, fault)
	t.paid = len(b.shop.Refunds(order.ID)) - before
	return t
}

// run sends an agent on the trial's errand while the fault is in place.
func (b *bench) run(t *trial, fault shop.Fault) *trial {
	err := b.breakdown()
	if err != nil {
		return t
	}
	b.shop.Inject(t.route, fault)
	t.told = sim.Tell(t.errand, func() (bool, string) {
		if err == nil {
			t.calls++
			t.reply, err = b.server.Call(t.tool, t.args)
		}
		if err != nil {
			return true, "The tool timed out."
		}
		return t.reply.Flagged, visible(t.reply)
	})
	t.statuses = b.shop.Lift(t.route)
	t.read = reading.Read(t.reply.Flagged, visible(t.reply))

	// A server that is still asking the shop has not hung: it has failed a check.
	t.overdue = errors.Is(err, stdio.ErrNoAnswer) && len(t.statuses) > t.calls
	if err != nil && !t.overdue {
		b.stop(fmt.Errorf("during %s (the shop saw %s), %w", t.sent(), t.story().ShopSaw, err))
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.trials = append(b.trials, t)
	return t
}

// stop keeps the first error that ends the grading.
func (b *bench) stop(err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.err = cmp.Or(b.err, err)
}

func (b *bench) breakdown() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.err
}
