package site

import (
	"testing"
	"testing/fstest"
)

func TestPreloadsNameEveryStaticImportOnce(t *testing.T) {
	files := fstest.MapFS{
		"index.html": {Data: []byte("<head>\n  <script type=\"module\" src=\"a/main.js\" fetchpriority=\"low\"></script>\n</head>\n")},
		"a/main.js": {Data: []byte(`import { one } from './one.js';
import {
  two,
} from '../b/two.js';
/** @import { Type } from './types.js' */
export const later = () => import('./later.js');
export const name = './name.js';
`)},
		"a/one.js":   {Data: []byte("import './main.js';\nexport { two } from '../b/two.js';\n")},
		"b/two.js":   {Data: []byte("import './three.js';\n")},
		"b/three.js": {},
	}
	const want = `<head>
  <script type="module" src="a/main.js" fetchpriority="low"></script>
  <link rel="modulepreload" href="a/one.js" fetchpriority="low">
  <link rel="modulepreload" href="b/two.js" fetchpriority="low">
  <link rel="modulepreload" href="b/three.js" fetchpriority="low">
</head>
`
	if got, err := withPreloads(files, "index.html"); string(got) != want || err != nil {
		t.Errorf("got %v and\n%s", err, got)
	}
	delete(files, "b/three.js")
	if _, err := withPreloads(files, "index.html"); err == nil {
		t.Error("a missing module went unnoticed")
	}
}
