# Copyright 2026 The hlofuzz authors
# OSS-Fuzz takes this file under the Apache License, Version 2.0:
# http://www.apache.org/licenses/LICENSE-2.0

FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends libjansson-dev zip
# The same as main_repo in project.yaml.
ARG REPOSITORY=https://example.org/hlofuzz.git
RUN git clone --depth 1 "$REPOSITORY" hlofuzz
WORKDIR $SRC/hlofuzz
COPY build.sh $SRC/
