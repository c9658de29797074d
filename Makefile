# The front door. CMake does the building, and scripts/setup.sh installs what is missing.
#   make            build/hlofuzz and the fuzzers, with CC or else the newest Clang
#   make fuzz       TARGET="mlir jaxlib@0.6.2" ENGINE=libfuzzer|afl|blind TIME=seconds in all
#   make test       every test; a compiler that cannot be had is skipped
#   make install    PREFIX=/usr/local
#   make deb        a Debian package, in build/
#   make bench      the figures in docs/performance.md; BENCH=--short for under five minutes
#   make lint       formatters and linters
#   make generated  docs/ops.md and dict/ from the op table, and docs/bugs.md from tests/regressions

TARGET ?= builtin mlir jaxlib enzyme
ENGINE ?= libfuzzer
TIME ?= 100
PREFIX ?= /usr/local
TEST_TARGETS ?= mlir mlir@19 jaxlib enzyme enzyme@0.0.14 xla iree tosa
BENCH_TARGETS = mlir mlir@22 jaxlib@0.10.2 $(if $(filter --short,$(BENCH)),,mlir@16 mlir@19 mlir@20 mlir@21 \
	jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 enzyme@0.0.14 xla@0.10.2)

# As variables of the environment, so that no shell parses them.
export TARGET ENGINE TIME PREFIX

afl_setup = $(if $(filter afl,$(ENGINE)),afl)
afl_programs = $(if $(filter afl,$(ENGINE)),afl_fuzzers)

# make has defaults of its own for these two, which are no choice of the user's.
chosen = $(if $(filter default,$(origin $(1))),,$($(1)))
export CHOSEN_CC = $(call chosen,CC)
export CHOSEN_CXX = $(or $(call chosen,CXX),$(if $(findstring clang,$(notdir $(CHOSEN_CC))),$(subst ./,,$(dir $(CHOSEN_CC)))$(subst clang,clang++,$(notdir $(CHOSEN_CC)))))

# Configured each time, since the set-up may just have brought MLIR or AFL++.
define build
@cmake -S . -B build -G Ninja --log-level=WARNING \
	-DCMAKE_C_COMPILER="$$(scripts/newest-tool.sh clang "$$CHOSEN_CC")" \
	-DCMAKE_CXX_COMPILER="$$(scripts/newest-tool.sh clang++ "$$CHOSEN_CXX")" >/dev/null
@cmake --build build --target $(1)
endef

.PHONY: all fuzz test shipped install deb bench lint generated clean

all:
	@scripts/setup.sh build $(afl_setup)
	$(call build,all $(afl_programs))

fuzz:
	@set -f; scripts/setup.sh build $(afl_setup) target $$TARGET
	$(call build,hlofuzz hlofuzz_workers fuzz-passes $(afl_programs))
	@scripts/fuzz.sh

# A campaign shares out its time by the clock, so one seed need not give the same search twice.
test:
	@scripts/setup.sh build afl test target $(TEST_TARGETS)
	$(call build,all test_programs)
	@ctest --test-dir build --output-on-failure --no-tests=error --timeout 600 --parallel $$(nproc) \
		--repeat until-pass:3

shipped:
	@scripts/setup.sh build afl target mlir
	$(call build,all afl_fuzzers)

install: shipped
	@cmake --install build --prefix "$$PREFIX"

deb: shipped
	@scripts/setup.sh deb
	@cmake --build build --target package

bench:
	@scripts/setup.sh build afl test bench target $(BENCH_TARGETS)
	$(call build,all test_programs bench_programs)
	@PYTHONPATH=tests/e2e python3 -B bench/bench.py $(BENCH)

lint:
	@scripts/setup.sh build afl test lint target mlir
	$(call build,hlofuzz)
	@scripts/lint.sh

generated: all
	build/hlofuzz ops >docs/ops.md
	build/hlofuzz dict >dict/mlir.dict
	scripts/list_bugs.py >build/bugs.md
	mv build/bugs.md docs/bugs.md

clean:
	rm -rf build
