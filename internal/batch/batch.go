// Package batch runs many jobs on all cores, and prints their progress and results.
package batch

import (
	"context"
	"iter"
	"runtime"
	"sync"

	"snake/internal/text"
)

// InOrder does n jobs and yields their results in order, up to the first error.
// It returns only when every job that it started has, so that none leaves a program behind.
func InOrder[T any](ctx context.Context, n int, job func(context.Context, int) (T, error)) iter.Seq2[T, error] {
	type result struct {
		value T
		err   error
	}
	run := func(ctx context.Context, i int) (r result) {
		defer text.CatchPanic(&r.err)
		r.value, r.err = job(ctx, i)
		return r
	}
	return func(yield func(T, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var workers sync.WaitGroup
		defer workers.Wait()
		defer cancel()

		// The queue keeps the order, and lets the cores run ahead of one slow job.
		const jobsAhead = 64
		queue := make(chan chan result, jobsAhead*runtime.GOMAXPROCS(0))
		cores := make(chan struct{}, runtime.GOMAXPROCS(0))
		workers.Go(func() {
			defer close(queue)
			for i := 0; i < n && ctx.Err() == nil; i++ {
				done := make(chan result, 1)
				select {
				case queue <- done:
				case <-ctx.Done():
					return
				}
				cores <- struct{}{}
				workers.Go(func() {
					done <- run(ctx, i)
					<-cores
				})
			}
		})
		for done := range queue {
			r := <-done
			if ctx.Err() != nil {
				return
			}
			wantsMore := yield(r.value, r.err)
			if !wantsMore || r.err != nil {
				return
			}
		}
	}
}
