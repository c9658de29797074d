# A corpus is an artifact that is named for its fuzzer alone, so each run has one sanitizer.
name: Fuzz in batches
on:
  workflow_dispatch:
  schedule:
    - cron: "17 2 * * *"
    - cron: "17 14 * * *"
permissions: read-all
jobs:
  batch:
    runs-on: ubuntu-latest
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c
          github-token: ${{ secrets.GITHUB_TOKEN }}
          sanitizer: ${{ github.event.schedule == '17 14 * * *' && 'undefined' || 'address' }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          language: c
          github-token: ${{ secrets.GITHUB_TOKEN }}
          sanitizer: ${{ github.event.schedule == '17 14 * * *' && 'undefined' || 'address' }}
          mode: batch
          fuzz-seconds: 3600
