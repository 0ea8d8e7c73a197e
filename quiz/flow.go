package quiz

import "math"

// network solves minimum-cost flow by successive shortest paths. Edge i^1 is the reverse of edge i.
type network struct {
	nodes map[string]int
	edges []edge
}

type edge struct{ from, to, room, cost int }

func (n *network) node(name string) int {
	if _, ok := n.nodes[name]; !ok {
		n.nodes[name] = len(n.nodes)
	}
	return n.nodes[name]
}

// link adds an edge and returns its index.
func (n *network) link(from, to string, room, cost int) int {
	a, b := n.node(from), n.node(to)
	n.edges = append(n.edges, edge{a, b, room, cost}, edge{b, a, 0, -cost})
	return len(n.edges) - 2
}

func (n *network) full(edge int) bool { return n.edges[edge].room == 0 }

// push sends one unit along the cheapest path that has room, and reports whether there was one.
func (n *network) push(source, sink string) bool {
	start, end := n.node(source), n.node(sink)
	cost, via := make([]int, len(n.nodes)), make([]int, len(n.nodes))
	for i := range cost {
		cost[i] = math.MaxInt
	}
	cost[start] = 0
	for improved := true; improved; {
		improved = false
		for i, e := range n.edges {
			if e.room > 0 && cost[e.from] != math.MaxInt && cost[e.from]+e.cost < cost[e.to] {
				cost[e.to], via[e.to], improved = cost[e.from]+e.cost, i, true
			}
		}
	}
	if cost[end] == math.MaxInt {
		return false
	}
	for at := end; at != start; at = n.edges[via[at]].from {
		n.edges[via[at]].room--
		n.edges[via[at]^1].room++
	}
	return true
}
