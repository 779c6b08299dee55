package loop

import "snake/internal/grid"

// joinIslands splices every island that the last change made into the gap, and
// reports whether it could. The link out of keep stays as it is.
func (r *router) joinIslands(keep grid.Point) bool {
	r.joined.clear()
	for p := range r.loose() {
		r.joined.set(p)
	}
	changed := r.undo // Every island has a changed link on it.
	for {
		spliced, stranded := false, false
		for _, l := range changed {
			if !r.has(l.from) || r.joined.has(l.from) {
				continue
			}
			if r.splice(l.from, keep) {
				spliced = true
			} else {
				stranded = true
			}
		}
		if !spliced || !stranded {
			return !stranded
		}
	}
}

// splice looks round an island for a link that runs beside one of the gap,
// and crosses the two over.
//
//	a < b      a   b
//	       to  ^   v
//	p > q      p   q
func (r *router) splice(start, keep grid.Point) bool {
	loose := func(p, q grid.Point) bool { return r.joined.has(p) && r.next[p] == q && p != keep }
	for b := start; ; {
		a := r.next[b]
		for _, side := range grid.Dirs {
			p, q := r.around[a][side], r.around[b][side]
			if loose(q, p) {
				r.reverse(a)
				a, b = b, a
				p, q = q, p
			} else if !loose(p, q) {
				continue
			}
			r.relink(p, a)
			r.relink(b, q)
			for ; a != q; a = r.next[a] {
				r.joined.set(a)
			}
			return true
		}
		b = a
		if b == start {
			return false
		}
	}
}

// reverse turns an island the other way round.
func (r *router) reverse(start grid.Point) {
	for p, q := start, r.next[start]; ; {
		after := r.next[q]
		r.relink(q, p)
		if q == start {
			return
		}
		p, q = q, after
	}
}
