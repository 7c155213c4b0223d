//go:build !js

package runner

import (
	"strings"
	"testing"
)

func TestAlteredLeavesTheProgramAlone(t *testing.T) {
	for name, code := range map[string]string{
		"a.py": "print(int(open('/home/me/in.txt').read()) + 1)",
		"a.c":  `#include <stdio.h>` + "\n" + `int main() { int n; scanf("%d", &n); printf("%d\n", n + 1); }`,
	} {
		p := kept(t)(Build(t.Context(), saved(t, name, code)))
		altered, err := p.Altered(t.Context(), p.Language(), strings.Replace(p.Code(), "+ 1", "+ 2", 1))
		if err != nil {
			t.Fatal(err)
		}
		if got := ran(t, altered, "5", patient); got.Stdout != "7\n" || altered.Close() != nil {
			t.Errorf("%s, altered: %+v", name, got)
		}
		if got := ran(t, p, "5", patient); got.Stdout != "6\n" {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
