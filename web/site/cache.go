package site

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// The cache has a shelf for each kind of build, and on it an entry for each version.
// The system frees a lock when its process dies, so no crash leaves one held.
const (
	shelfLock = "lock"       // Held while an entry is claimed or removed.
	useLock   = "use.lock"   // Shared by all who use the entry.
	buildLock = "build.lock" // Held by the one who builds it.
	builtName = "built"      // A build gets this name only when it is whole.

	temporaryPrefix = "noripan-cache-"
)

// A recipe makes a build, using an empty scratch folder, and returns where in it the build is.
type recipe func(ctx context.Context, scratch string) (string, error)

// A cache builds each thing once for all servers, and keeps what it hands out until it is closed.
type cache struct {
	root string // Empty if the user has no cache folder.

	mutex     sync.Mutex
	held      []*flock.Flock
	temporary string // Stands in for a root that cannot be written.
}

func userCache() *cache {
	dir, err := os.UserCacheDir()
	if err != nil {
		return &cache{}
	}
	return &cache{root: filepath.Join(dir, "noripan")}
}

// get returns the folder of a build, which it makes if nobody has yet.
func (c *cache) get(ctx context.Context, kind, key string, build recipe) (string, error) {
	entry, err := c.claim(kind, key)
	if err != nil {
		return "", err
	}
	built := filepath.Join(entry, builtName)
	if exists(built) {
		return built, nil
	}
	building := flock.New(filepath.Join(entry, buildLock))
	if _, err := building.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return "", err
	}
	defer func() { _ = building.Close() }()
	if exists(built) {
		return built, nil
	}

	scratches := filepath.Join(entry, "scratch")
	_ = os.RemoveAll(scratches)
	defer func() { _ = os.RemoveAll(scratches) }()
	// The name is new, as the tools of a killed server may still be writing to the old one.
	scratch, err := newFolder(scratches, "")
	if err != nil {
		return "", err
	}
	made, err := build(ctx, scratch)
	if err != nil {
		return "", err
	}
	if err := os.Rename(made, built); err != nil {
		return "", err
	}
	prune(filepath.Dir(entry))
	return built, nil
}

// claim returns an entry's folder, safe from pruning.
func (c *cache) claim(kind, key string) (string, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.root != "" {
		entry := filepath.Join(c.root, kind, key)
		if c.hold(entry) == nil || exists(filepath.Join(entry, builtName)) {
			return entry, nil
		}
	}
	if c.temporary == "" {
		sweepTemporary()
		// Others can write there too, so the name must not be guessable.
		dir, err := newFolder(os.TempDir(), temporaryPrefix)
		if err != nil {
			return "", fmt.Errorf(Say(
				"neither the cache nor the temporary folder can be written (%w)",
				"캐시 폴더와 임시 폴더 어디에도 쓸 수 없습니다 (%w)"), err)
		}
		c.temporary = dir
		if err := c.use(dir); err != nil {
			return "", err
		}
	}
	entry := filepath.Join(c.temporary, kind, key)
	return entry, c.hold(entry)
}

func (c *cache) hold(entry string) error {
	unlock, err := lockShelf(filepath.Dir(entry))
	if err != nil {
		return err
	}
	defer unlock()
	if err := os.MkdirAll(entry, 0o700); err != nil {
		return err
	}
	if err := c.use(entry); err != nil {
		return err
	}
	// The time orders the pruning. Setting it also proves that the entry can be written.
	return os.Chtimes(entry, time.Now(), time.Now())
}

func (c *cache) use(dir string) error {
	lock := flock.New(filepath.Join(dir, useLock))
	c.held = append(c.held, lock)
	return lock.RLock()
}

func (c *cache) close() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, lock := range c.held {
		_ = lock.Close()
	}
	if c.temporary != "" {
		_ = os.RemoveAll(c.temporary) // What stays is swept by a later start.
	}
}

func lockShelf(shelf string) (unlock func(), err error) {
	if err := os.MkdirAll(shelf, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(shelf, shelfLock))
	return func() { _ = lock.Close() }, lock.Lock()
}

func newFolder(parent, prefix string) (string, error) {
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return "", err
	}
	return os.MkdirTemp(parent, prefix)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// fingerprint names a build after its sources and whatever else it depends on.
func fingerprint(sources sourceFiles, more string) string {
	sum := sha256.New()
	sum.Write([]byte(more))
	for _, file := range sources {
		sum.Write(fmt.Appendf(nil, "\n%s %d\n", file.name, len(file.data)))
		sum.Write(file.data)
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}
