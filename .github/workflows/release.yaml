# A tag such as v1.2.3, which must be the version in CMakeLists.txt, becomes a release with Ubuntu 24.04's .deb.
name: Release

on:
  push:
    tags: ['v*']

permissions: {}

concurrency:
  group: release-${{ github.ref }}

jobs:
  package:
    name: Test and pack
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: scripts/test
      - run: scripts/check-install build
      - name: Pack, if the tag is the version
        run: |
          test "$(build/nightly-rca --version)" = "nightly-rca ${GITHUB_REF_NAME#v}"
          scripts/package dist build
          cd dist
          sha256sum -- *.deb >SHA256SUMS
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: dist
          path: dist

  publish:
    name: Publish
    needs: package
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      actions: read # to download the package
      contents: write # to make the release
    steps:
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh run download "$GITHUB_RUN_ID" --name dist --dir dist
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
