package sshtest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// Build compiles undercup into dist/test, once for each process, and returns
// the program's path. UNDERCUP_TEST_BINARY names one to use instead, such as
// a release.
func Build() (string, error) { return build() }

var build = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("UNDERCUP_TEST_BINARY"); path != "" {
		return filepath.Abs(path)
	}
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", fmt.Errorf("go env: %w", err)
	}
	root := filepath.Dir(strings.TrimSpace(string(module)))
	// A lasting place spares linking the program again when nothing has changed.
	folder := filepath.Join(root, "dist", "test")
	if err := errors.Join(noteSources(root), os.MkdirAll(folder, 0o755)); err != nil {
		return "", err
	}
	// Linked beside its place, the program arrives whole, by a rename.
	install := exec.Command("go", "install", "-buildvcs=false", "undercup")
	install.Env = append(os.Environ(), "GOBIN="+folder, "GOTMPDIR="+folder)
	if output, err := install.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go install: %w\n%s", err, output)
	}
	return exec.LookPath(filepath.Join(folder, "undercup"))
})

// noteSources lists the module's folders, because go test reuses a result
// until something changes that the test itself has looked at.
func noteSources(root string) error {
	return filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains([]string{".git", "dist", "data"}, entry.Name()) {
			return fs.SkipDir
		}
		return err
	})
}
