GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := .cache/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint
ACTIONLINT_VERSION := v1.7.12
ACTIONLINT := .cache/actionlint-$(ACTIONLINT_VERSION)/actionlint
NODE_MODULES := web/node_modules/.package-lock.json
BIN := web/node_modules/.bin
WASM := GOOS=js GOARCH=wasm
FUZZ_TIME := 5m
TARGETS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

.PHONY: run dist test test-go test-wasm test-web lint bench fuzz

run:
	go run .

dist:
	go run ./web/site/internal/dist $(TARGETS)

test: test-go test-wasm test-web

test-go:
	go test -timeout 30m ./...

# Only the tests of what could differ in WebAssembly. Go's runner for it fails on a large environment, so it gets only PATH.
test-wasm:
	$(WASM) go test -run '^TestPortable' -exec="env -i 'PATH=$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" \
		./engine/internal/judge ./engine/internal/wire ./engine/internal/problems/...

test-web: $(NODE_MODULES)
	cd web && npx playwright test --project test

lint: $(GOLANGCI_LINT) $(ACTIONLINT) $(NODE_MODULES)
	$(GOLANGCI_LINT) run
	$(WASM) $(GOLANGCI_LINT) run ./engine/... ./wasm/...
	$(ACTIONLINT) .github/workflows/*.yml
	$(BIN)/biome ci --error-on-warnings .
	$(BIN)/tsc -p web

bench: $(NODE_MODULES)
	@go run ./engine/internal/tools/bench
	@go run ./engine/internal/tools/mutants
	@go run ./engine/internal/tools/faults
	@cd web && npx playwright test --project bench --workers 1 --reporter ./tests/support/figures.js

fuzz:
	go test -run '^$$' -fuzz FuzzRead -fuzztime $(FUZZ_TIME) ./engine/internal/paste
	go test -run '^$$' -fuzz FuzzHandle -fuzztime $(FUZZ_TIME) ./engine/internal/wire

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci --ignore-scripts --no-audit --no-fund

$(GOLANGCI_LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)
