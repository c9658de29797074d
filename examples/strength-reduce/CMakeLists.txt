cmake_minimum_required(VERSION 3.20)
project(strength-reduce LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(MLIR REQUIRED CONFIG HINTS /usr/lib/llvm-22)

# The pass as its users get it: a plugin for mlir-opt.
add_library(StrengthReduce MODULE strength_reduce.cpp)
target_include_directories(StrengthReduce SYSTEM PRIVATE ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
if(NOT LLVM_ENABLE_RTTI)
  target_compile_options(StrengthReduce PRIVATE -fno-rtti)
endif()

# All that fuzzing adds, with fuzz.cpp.
find_package(hlofuzz REQUIRED)
hlofuzz_add_fuzzer(fuzz-strength SOURCES strength_reduce.cpp fuzz.cpp)

# A dialect of the project's own, which is learned from its tests.
hlofuzz_add_fuzzer(fuzz-fixed-point TESTS test SOURCES fixed_point.cpp fuzz_fixed_point.cpp)

option(WITH_AFL "Build a fuzzer for AFL++ too")
if(WITH_AFL)
  hlofuzz_add_fuzzer(fuzz-strength-afl ENGINE afl SOURCES strength_reduce.cpp fuzz.cpp)
endif()
