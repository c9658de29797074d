name: Run the linked fuzzers in batches
on:
  workflow_dispatch:
  schedule:
    - cron: "17 2 * * *"
permissions: read-all
jobs:
  batch:
    runs-on: ubuntu-latest
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          github-token: ${{ secrets.GITHUB_TOKEN }}
          sanitizer: address
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          language: c++
          github-token: ${{ secrets.GITHUB_TOKEN }}
          sanitizer: address
          mode: batch
          fuzz-seconds: 3600
