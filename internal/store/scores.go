package store

import "strings"

// Scores is all that is stored of games: the records, and the progress in campaigns.
type Scores struct {
	Version int       `json:"version"`
	Records []Record  `json:"records"`
	Cleared []Cleared `json:"cleared"`
}

func (s Scores) format() (has, newest int) { return s.Version, 2 }

// upgraded gives format 1 its runs. A run's entry was the total of its last
// level, so that total names the run.
func (s Scores) upgraded() Scores {
	has, newest := s.format()
	if has == newest {
		return s
	}
	for i, cleared := range s.Cleared {
		s.Cleared[i].Run = Run(-cleared.Total)
	}
	for _, record := range s.Records {
		for i, score := range record.Scores {
			if strings.HasPrefix(record.Settings, "level 1:") {
				record.Scores[i].Run = Run(-score.Score)
			}
		}
	}
	s.Version = newest
	return s
}
