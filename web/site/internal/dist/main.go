// Command dist writes what is published into ./dist: the static site, and for each
// OS/ARCH argument an archive with both commands and that site. Run it from the module's root.
package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/noripan/noripan/web/site/internal/notices"
)

const out = "dist"

var (
	site     = filepath.Join(out, "site")
	commands = []string{".", "./engine/cmd/noripan-judge"}
)

func main() {
	if err := publish(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func publish(targets []string) error {
	if err := os.RemoveAll(out); err != nil {
		return err
	}
	if err := exportSite(); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, archive, err := archiveFor(target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

// exportSite refuses a site without its packages, which -export only warns of.
func exportSite() error {
	if err := runGo(nil, "run", "-trimpath", ".", "-export", site); err != nil {
		return err
	}
	data, err := os.ReadFile(filepath.Join(site, "packages", "status.json"))
	if err != nil {
		return err
	}
	var status struct{ State string }
	if err := json.Unmarshal(data, &status); err != nil {
		return err
	}
	if status.State != "ready" {
		return errors.Join(errors.New("a release needs the npm packages"), os.RemoveAll(out))
	}
	fmt.Println(site)
	return nil
}

func archiveFor(target string) (name string, archive []byte, err error) {
	system, processor, _ := strings.Cut(target, "/")
	env := append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0")
	stage, err := os.MkdirTemp(out, "stage-")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(stage) }()
	if err := runGo(env, append([]string{"build", "-trimpath", "-ldflags=-s -w", "-o", stage}, commands...)...); err != nil {
		return "", nil, err
	}
	licences, err := notices.Of(context.Background(), ".", env, commands...)
	if err != nil {
		return "", nil, err
	}

	top := "noripan-" + system + "-" + processor
	programs, err := membersOf(stage, top, 0o755)
	if err != nil {
		return "", nil, err
	}
	pages, err := membersOf(site, top+"/site", 0o644)
	if err != nil {
		return "", nil, err
	}
	members := append(append(programs, member{top + "/" + notices.File, 0o644, licences}), pages...)
	if system == "windows" {
		archive, err = zipped(members)
		return top + ".zip", archive, err
	}
	archive, err = tarred(members)
	return top + ".tar.gz", archive, err
}

func runGo(env []string, args ...string) error {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = env, os.Stderr
	return command.Run()
}
