package term

import (
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// alarms is an echo that counts down the times still to come.
type alarms struct {
	echo
	times []time.Time
	draws atomic.Int32
}

func alarmsIn(waits ...time.Duration) *alarms {
	a := &alarms{}
	for _, wait := range waits {
		a.times = append(a.times, time.Now().Add(wait))
	}
	return a
}

func (a *alarms) Draw(c Canvas) {
	a.draws.Add(1)
	a.echo.Draw(c)
	left := 0
	for _, at := range a.times {
		if at.After(time.Now()) {
			left++
			c.Until(at)
		}
	}
	c.Text(0, c.Height()-1, 0, fmt.Sprint("left=", left))
}

func TestAFrameIsDrawnAgainAtItsTimeAndNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		model := alarmsIn(2*time.Second, time.Second)
		c := connectTo(t, model)
		for left := 2; left > 0; left-- {
			time.Sleep(time.Second - time.Nanosecond)
			assert.Contains(t, c.screen(), fmt.Sprint("left=", left))
			time.Sleep(time.Nanosecond)
			assert.Contains(t, c.screen(), fmt.Sprint("left=", left-1))
		}
		time.Sleep(time.Hour)
		assert.EqualValues(t, 3, model.draws.Load())
	})
}

func TestASlowLinkLosesNoTimedFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start, c := time.Now(), connectTo(t, alarmsIn(time.Millisecond, time.Minute))
		for range 10 {
			c.press("a")
			c.press("b")
		}
		time.Sleep(time.Millisecond)
		assert.Contains(t, c.screen(), "left=2", "frames are held")
		time.Sleep(time.Second)
		assert.Contains(t, c.screen(), "left=1", "a time that passed meanwhile")
		time.Sleep(time.Minute - time.Since(start))
		assert.Contains(t, c.screen(), "left=0", "a time beyond the hold")
	})
}
