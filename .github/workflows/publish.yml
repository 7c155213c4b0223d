# A push to main publishes the site to Pages; a tag such as v1.2.3 publishes the archives to a release.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

concurrency: publish-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      # The checkout belongs to another user than the container's.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # Firefox refuses a home folder that belongs to another user, too.
      - run: chown root "$HOME" && .ci/run

  build:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - if: github.ref_type == 'branch'
        run: make dist TARGETS=
      - if: github.ref_type == 'branch'
        uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site
      - if: github.ref_type == 'tag'
        run: make dist
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: archives
          path: |
            dist/noripan-*
            dist/SHA256SUMS

  pages:
    if: github.ref_type == 'branch'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: archives
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes noripan-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
