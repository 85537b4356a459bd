package term

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestEveryFrameIsUnpackedAsItWasKept(t *testing.T) {
	cells := rapid.SampledFrom([]cell{0, cellOf('a', 0), cellOf('a', 1), cellOf(' ', 255), cellOf(tail, 2), cellOf(firstOfClusters, 255)})
	lengths := rapid.SampledFrom([]int{1, 1, 2, 3, mostDrawn.Width + 1, mostDrawn.Width * mostDrawn.Height})
	run := rapid.Custom(func(t *rapid.T) []cell {
		return slices.Repeat([]cell{cells.Draw(t, "cell")}, lengths.Draw(t, "length"))
	})
	rapid.Check(t, func(t *rapid.T) {
		var shown packed
		for _, runs := range rapid.SliceOfN(rapid.SliceOfN(run, 1, 12), 1, 4).Draw(t, "frames") {
			want := slices.Concat(runs...)
			kept, got := frame{cells: slices.Clone(want)}, frame{cells: make([]cell, len(want))}
			shown.keep(&kept)
			clear(kept.cells) // Another session draws on it next.
			shown.unpack(&got)
			require.Equal(t, want, got.cells)
		}
	})
}
