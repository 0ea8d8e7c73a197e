package study

import (
	"fmt"
	"time"
)

// Clock words a duration as minutes and seconds. It rounds up, so that a countdown shows 0:00 only at the end.
func Clock(d time.Duration) string {
	seconds := (d + time.Second - 1) / time.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
