package mapfile

import "time"

// A Difficulty scales the tick.
type Difficulty struct {
	Name    string
	PerCent time.Duration
}

var (
	Normal       = Difficulty{"normal", 100}
	Difficulties = []Difficulty{{"easy", 150}, Normal, {"hard", 70}}
)

// Apply changes the settings themselves, so records and replays need to know
// nothing of difficulty.
func (d Difficulty) Apply(s *Settings) {
	if s.Tick == 0 {
		return
	}
	for _, span := range []*time.Duration{&s.Tick, &s.Speedup, &s.Fastest} {
		*span = min((*span * d.PerCent / 100).Round(time.Millisecond), slowestTick)
	}
}
