name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix:
        java: [17, 25]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - run: .ci/run

  # With no bash: the library's tests, and those of what is particular to Windows.
  windows:
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn -B verify
        shell: cmd

  # With these two files a user needs only a JDK.
  release:
    if: github.ref_type == 'tag'
    needs: [verify, windows]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Attach the archive and the zip to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          archive=$(./build.sh package)
          # A tag that was made on the releases page has its release already.
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md before you upgrade."
          gh release upload "$GITHUB_REF_NAME" "$archive" "${archive%.tar.gz}.zip"
