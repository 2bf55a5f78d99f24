package site

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func release(name string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, file := range []string{"index.html", "index.html.gz", "service-worker.js", Licences, "assets/" + name + ".js", "assets/" + name + ".css"} {
		files[file] = &fstest.MapFile{Data: []byte(name)}
	}
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
}

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	found := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		found[name] = string(text)
		return err
	}))
	return found
}

func TestExportReplacesOnlyItsOwnFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	must(t, Export(release("one"), dir))
	write(t, dir, "CNAME", "mine")
	write(t, dir, "assets/photo.js", "mine")
	write(t, dir, "assets/one.css", "edited")
	must(t, Export(release("two"), dir))

	got := contents(t, dir)
	if strings.Contains(got[receiptName], "one.") {
		t.Errorf("the receipt still claims the old release:\n%s", got[receiptName])
	}
	delete(got, receiptName)
	want := map[string]string{
		"index.html": "two", "service-worker.js": "two", Licences: "two", "assets/two.js": "two", "assets/two.css": "two",
		"CNAME": "mine", "assets/photo.js": "mine", "assets/one.css": "edited",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestExportWritesNothingIfAFileIsInTheWay(t *testing.T) {
	for name, c := range map[string]struct {
		exported    bool
		file, named string
	}{
		"someone's page":    {false, "index.html", "index.html"},
		"an edited page":    {true, "index.html", "index.html"},
		"a folder":          {false, "service-worker.js/notes", "service-worker.js"},
		"a file for assets": {false, "assets", "assets"},
		"a strange receipt": {false, receiptName, receiptName},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			if c.exported {
				must(t, Export(release("one"), dir))
			}
			write(t, dir, c.file, "mine")
			before := contents(t, dir)
			if err := Export(release("two"), dir); err == nil || !strings.Contains(err.Error(), c.named) {
				t.Errorf("got %v, want an error naming %s", err, c.named)
			}
			if diff := cmp.Diff(before, contents(t, dir)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestExportStaysInsideItsFolder(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "site")
	write(t, parent, "outside/notes", "mine")
	write(t, dir, receiptName, string(receipt{entryFor("../outside/notes", []byte("mine")): true}.text()))
	must(t, Export(release("one"), dir))

	must(t, os.RemoveAll(filepath.Join(dir, "assets")))
	must(t, os.Symlink("../outside", filepath.Join(dir, "assets")))
	if Export(release("two"), dir) == nil {
		t.Error("exported through a link that leaves the folder")
	}
	if diff := cmp.Diff(map[string]string{"notes": "mine"}, contents(t, filepath.Join(parent, "outside"))); diff != "" {
		t.Error(diff)
	}
}

func TestExportHoldsTheManual(t *testing.T) {
	dir, files := t.TempDir(), release("one")
	files["manual/a.html"], files["manual/a.html.br"] = files["index.html"], files["index.html"]
	must(t, Export(files, dir))
	if got := contents(t, dir); got["manual/a.html"] != "one" || got["manual/a.html.br"] != "" {
		t.Errorf("want the page, and not its compressed copy: %v", got)
	}
}
