package judge

import "time"

// Allowed is the time that the online judge gives a language for a problem's limit.
func Allowed(language string, limit time.Duration) time.Duration {
	switch language {
	case "python", "javascript":
		return 3*limit + 2*time.Second
	case "java":
		return 2*limit + time.Second
	case "go":
		return limit + 2*time.Second
	}
	return limit
}
