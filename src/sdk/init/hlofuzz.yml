name: Fuzz a pull request against its base
on:
  pull_request:
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true
permissions:
  contents: read
jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: debian:13
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git make
      - uses: actions/checkout@v4
        with:
          # The merge of the pull request, and its first parent, which is the base.
          fetch-depth: 2
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .hlofuzz/install.sh
      - run: .hlofuzz/fuzz-change.sh HEAD^1
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: hlofuzz-findings
          path: |
            hlofuzz-campaign/findings
            hlofuzz-campaign/report.html
