//go:build unix || windows

package runner

// What the commonest crashes mean to a learner, under either system's name.
var (
	badAccess = text{
		EN: "%s: an index out of range, or infinite recursion",
		KO: "%s: 배열 범위를 벗어났거나 재귀가 끝나지 않음",
	}
	badDivision = text{EN: "%s: a division by zero", KO: "%s: 0으로 나눔"}
	aborted     = text{
		EN: "%s: an uncaught exception, a failed assert or corrupted memory",
		KO: "%s: 처리하지 않은 예외, assert 실패 또는 메모리 손상",
	}
	trapped = text{
		EN: "%s: often a function that ends without returning its value",
		KO: "%s: 값을 반환하지 않고 끝나는 함수가 흔한 원인",
	}
)
