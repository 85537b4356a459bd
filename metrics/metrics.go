// Package metrics holds the figures that --metrics serves. None of them names
// a person, a table or a die.
package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

var (
	Sessions = promauto.NewGauge(prometheus.GaugeOpts{
		Name: "undercup_sessions", Help: "Open SSH sessions.",
	})
	Tables = promauto.NewGauge(prometheus.GaugeOpts{
		Name: "undercup_tables", Help: "Open tables.",
	})
	Moves = promauto.NewCounter(prometheus.CounterOpts{
		Name: "undercup_moves_total", Help: "Moves made, by people and by bots.",
	})
	MoveSeconds = promauto.NewHistogram(prometheus.HistogramOpts{
		Name: "undercup_move_seconds", Help: "Time from a move reaching its table until it is stored.",
		Buckets: prometheus.ExponentialBuckets(0.0005, 2, 12),
	})
	Refusals = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "undercup_refusals_total", Help: "Requests refused, by the limit that they met.",
	}, []string{"limit"})
	StoreErrors = promauto.NewCounter(prometheus.CounterOpts{
		Name: "undercup_store_errors_total", Help: "Writes that the database failed.",
	})
)
