package view

import "snake/internal/grid"

// A look is how one cell is drawn. With no glyph it is the array's own byte.
type look struct {
	glyph string
	style Style
}

// A Theme is a table of looks. Every glyph has the same width in CJK locales as
// in others, and differs from the rest by shape, not by colour alone.
type Theme struct {
	Name   string
	width  int // Columns a cell. Two make it square.
	cells  [firstMark]look
	snakes [grid.MaxSnakes]snakeLook
	edge   look // A blank on an edge with no wall.
	path   look // A blank that a pilot means to enter.
	crash  look
}

type snakeLook struct {
	heads                           [len(grid.Dirs)]string
	body, tail                      string
	headStyle, bodyStyle, tailStyle Style
}

func (t *Theme) String() string { return t.Name }

var Themes = []*Theme{&ASCII, &Blocks, &Emoji}

var ASCII = Theme{
	Name: "ascii", width: 1,
	cells: [firstMark]look{
		grid.Food:        {style: Bad},
		grid.FastFood:    {style: Bad},
		grid.SlowFood:    {style: Style{colour: "1;38;5;31"}},
		grid.PatrolUp:    {style: Accent},
		grid.PatrolRight: {style: Accent},
		grid.PatrolDown:  {style: Accent},
		grid.PatrolLeft:  {style: Accent},
		grid.Key:         {style: keyStyle},
		grid.Lock:        {style: keyStyle},
	},
	snakes: [...]snakeLook{
		{headStyle: Good, bodyStyle: Style{colour: "32"}, tailStyle: Style{colour: "32"}},
		{headStyle: Style{colour: "1;38;5;166"}, bodyStyle: Style{colour: "38;5;166"}, tailStyle: Style{colour: "38;5;166"}},
		{headStyle: Style{colour: "1;38;5;33"}, bodyStyle: Style{colour: "38;5;33"}, tailStyle: Style{colour: "38;5;33"}},
		{headStyle: Style{colour: "1;38;5;133"}, bodyStyle: Style{colour: "38;5;133"}, tailStyle: Style{colour: "38;5;133"}},
	},
	path:  look{".", pathStyle},
	crash: look{style: crashStyle},
}

// These are mid-tones, which stand out on white and on black.
var (
	crashStyle  = Style{colour: "1;38;5;231;48;5;160", mono: "7", fills: true}
	patrolStyle = Style{colour: "1;38;5;231;48;5;126", fills: true}
	keyStyle    = Style{colour: "1;38;5;172"}
	portalStyle = Style{colour: "1;38;5;231;48;5;25", fills: true}
	dotStyle    = Style{colour: "38;5;244"}
	pathStyle   = Style{colour: "38;5;31"}
)

// inked takes two of the 256 colours. Alike, they make a block of a glyph that is a pattern without colour.
func inked(ink, background string) Style {
	return Style{colour: "38;5;" + ink + ";48;5;" + background, fills: true}
}

var Blocks = Theme{
	Name: "blocks", width: 2,
	cells: [firstMark]look{
		grid.Wall:        {"░░", inked("103", "60")},
		grid.Food:        {"◖◗", Style{colour: "1;38;5;197"}},
		grid.FastFood:    {"!!", inked("16", "220")},
		grid.SlowFood:    {"~~", inked("16", "81")},
		grid.Key:         {"o-", keyStyle},
		grid.Lock:        {"[]", inked("16", "178")},
		grid.PatrolUp:    {"^^", patrolStyle},
		grid.PatrolRight: {">>", patrolStyle},
		grid.PatrolDown:  {"vv", patrolStyle},
		grid.PatrolLeft:  {"<<", patrolStyle},
	},
	snakes: [...]snakeLook{
		{[...]string{"▴▴", "▸▸", "▾▾", "◂◂"}, "⣿⣿", "▪▪", inked("16", "41"), inked("35", "35"), inked("35", "29")},
		{[...]string{"▵▵", "▹▹", "▿▿", "◃◃"}, "▚▚", "▫▫", inked("16", "214"), inked("172", "208"), inked("214", "166")},
		{[...]string{"C^", "C>", "Cv", "<C"}, "▮▮", "∙∙", inked("16", "75"), inked("27", "33"), inked("75", "26")},
		{[...]string{"D^", "D>", "Dv", "<D"}, "▐▐", "◦◦", inked("16", "177"), inked("97", "134"), inked("177", "91")},
	},
	edge:  look{"∙ ", dotStyle},
	path:  look{"◦ ", pathStyle},
	crash: look{"><", crashStyle},
}

var Emoji = Theme{
	Name: "emoji", width: 2,
	cells: [firstMark]look{
		grid.Wall:        {glyph: "🧱"},
		grid.Food:        {glyph: "🍎"},
		grid.FastFood:    {glyph: "🍭"},
		grid.SlowFood:    {glyph: "🐌"},
		grid.Key:         {glyph: "🔑"},
		grid.Lock:        {glyph: "🔒"},
		grid.PatrolUp:    {"^^", patrolStyle},
		grid.PatrolRight: {">>", patrolStyle},
		grid.PatrolDown:  {"vv", patrolStyle},
		grid.PatrolLeft:  {"<<", patrolStyle},
	},
	snakes: [...]snakeLook{
		{heads: [...]string{"⏫", "⏩", "⏬", "⏪"}, body: "🟩", tail: "🌱"},
		{heads: [...]string{"👆", "👉", "👇", "👈"}, body: "🔶", tail: "🔸"},
		{heads: [...]string{"C^", "C>", "Cv", "<C"}, body: "🔵", tail: "💧"},
		{heads: [...]string{"D^", "D>", "Dv", "<D"}, body: "💜", tail: "🌸"},
	},
	edge:  look{"∙ ", dotStyle},
	path:  look{"◦ ", pathStyle},
	crash: look{glyph: "💥"},
}

// fitting picks square cells for a game in real time, where speed should look
// the same both ways, if they fit and will show.
func (f *Frame) fitting(s *Scene) *Theme {
	m := s.Game.Map()
	if s.Unicode && s.Game.Tick() > 0 && m.Cols*Blocks.width <= f.cols && m.Rows+textRows <= f.rows {
		return &Blocks
	}
	return &ASCII
}
