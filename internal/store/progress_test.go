package store

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAFolderInAnotherCaseIsOneCampaignIfTheDiskSaysSo(t *testing.T) {
	dir := t.TempDir()
	upper, lower := filepath.Join(dir, "Lv"), filepath.Join(dir, "lv")
	os.Mkdir(upper, 0o755)
	isOneFolder := os.IsExist(os.Mkdir(lower, 0o755))
	var scores Scores
	scores.Clear(Cleared{Campaign: upper, Level: "1.txt"})
	if won := scores.Progress(Cleared{Campaign: lower, Level: "1.txt"}).Won; won != isOneFolder {
		t.Errorf("won is %v, want %v", won, isOneFolder)
	}
}
