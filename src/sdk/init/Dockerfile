FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends git make
# This brings the newest MLIR that the system has. If your project needs another, install it first.
COPY .hlofuzz /hlofuzz-settings
RUN env -u CC -u CXX -u CFLAGS -u CXXFLAGS /hlofuzz-settings/install.sh
COPY . $SRC/project
WORKDIR $SRC/project
COPY .clusterfuzzlite/build.sh $SRC/
