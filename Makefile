GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := .cache/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint
NODE_MODULES := web/node_modules/.package-lock.json
BIN := web/node_modules/.bin
WASM := GOOS=js GOARCH=wasm
FUZZ_TIME := 5m

.PHONY: run test test-go test-wasm test-web lint bench fuzz

run:
	go run .

test: test-go test-wasm test-web

test-go:
	go test ./...

# Go's WebAssembly runner fails on a large environment, so it gets only PATH.
test-wasm:
	$(WASM) go test -exec="env -i 'PATH=$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" ./engine/...

test-web: $(NODE_MODULES)
	cd web && npx playwright test --project test

lint: $(GOLANGCI_LINT) $(NODE_MODULES)
	$(GOLANGCI_LINT) run
	$(WASM) $(GOLANGCI_LINT) run ./engine/... ./wasm/...
	$(BIN)/biome ci --error-on-warnings .
	$(BIN)/tsc -p web

bench: $(NODE_MODULES)
	@go run ./engine/internal/bench
	@cd web && npx playwright test --project bench --workers 1 --reporter ./tests/support/figures.js

fuzz:
	go test -run '^$$' -fuzz FuzzRead -fuzztime $(FUZZ_TIME) ./engine/internal/paste
	go test -run '^$$' -fuzz FuzzHandle -fuzztime $(FUZZ_TIME) ./engine/internal/wire

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci --ignore-scripts --no-audit --no-fund

$(GOLANGCI_LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
