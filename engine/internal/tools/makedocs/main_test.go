package main

import (
	"os"
	"strings"
	"testing"
)

func TestThePageIsUpToDate(t *testing.T) {
	saved, err := os.ReadFile(path)
	if err != nil || strings.ReplaceAll(string(saved), "\r\n", "\n") != page() {
		t.Errorf("docs/problems.md is stale (%v); run go generate ./engine/internal/tools/makedocs", err)
	}
}
