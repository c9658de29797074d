# A pull request fails only on a crash that the build of its base lacks.
name: Keep a build of the linked fuzzers
on:
  push:
    branches: [main, master]
permissions: read-all
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          github-token: ${{ secrets.GITHUB_TOKEN }}
          sanitizer: address
          upload-build: true
