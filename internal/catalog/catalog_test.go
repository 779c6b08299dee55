package catalog

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/mapfile"
)

func TestAFilePastALimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big.txt")
	for want, source := range map[string]string{
		"<nil>":                 "H\n//" + strings.Repeat("a", mapfile.MaxBytes-4),
		"limit of 8 MiB":        "H\n//" + strings.Repeat("a", mapfile.MaxBytes-3),
		"limit of 100000 lines": "H" + strings.Repeat("\n", 100_001),
	} {
		os.WriteFile(path, []byte(source), 0o644)
		if _, err := File(path).Load(mapfile.Overrides{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
