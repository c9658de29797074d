"""oss-fuzz/build.sh keeps OSS-Fuzz's contract, for one engine and one sanitizer.

Usage: oss_fuzz_test.py libfuzzer|afl address|undefined
"""

import configparser
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from driver import ROOT
from installed import must

UNDEFINED = (
    "array-bounds,bool,builtin,enum,float-divide-by-zero,function,integer-divide-by-zero,null,"
    "return,returns-nonnull-attribute,shift,signed-integer-overflow,unreachable,vla-bound,vptr"
)
SANITIZERS = {
    "address": "-fsanitize=address -fsanitize-address-use-after-scope",
    "undefined": f"-fsanitize={UNDEFINED},unsigned-integer-overflow "
    f"-fno-sanitize-recover={UNDEFINED}",
}
ENGINES = {
    "libfuzzer": ("clang-22", "clang++-22", "-fsanitize=fuzzer-no-link", "-fsanitize=fuzzer"),
    "afl": ("afl-clang-fast", "afl-clang-fast++", "", "/usr/lib/afl/libAFLDriver.a"),
}
FUZZERS = {"libfuzzer": ["choices", "passes", "reader"], "afl": ["choices", "reader"]}
RUNS = 300


def build(scratch, engine, sanitizer):
    c, cxx, coverage, library = ENGINES[engine]
    # OSS-Fuzz has -O1, which takes four times as long to build.
    flags = f"-O0 -fno-omit-frame-pointer -gline-tables-only {SANITIZERS[sanitizer]} {coverage}"
    folders = {name: scratch / name.lower() for name in ["SRC", "WORK", "OUT"]}
    for folder in folders.values():
        folder.mkdir()
    (folders["SRC"] / "hlofuzz").symlink_to(ROOT)
    variables = {"CC": c, "CXX": cxx, "CFLAGS": flags, "CXXFLAGS": flags, **folders}
    variables |= {"LIB_FUZZING_ENGINE": library, "FUZZING_ENGINE": engine, "SANITIZER": sanitizer}
    variables["PATH"] = os.environ["PATH"]
    subprocess.run([ROOT / "oss-fuzz/build.sh"], env=variables, cwd=scratch, check=True)
    (folders["SRC"] / "hlofuzz").unlink()
    folders["WORK"].rename(scratch / "gone")
    return folders["OUT"].rename(scratch / "moved")


def run_libfuzzer(fuzzer, seeds, dictionary, options):
    flags = [f"-{name}={value}" for name, value in options.items()]
    flags += [f"-dict={path}" for path in dictionary]
    said = must(fuzzer, *flags, "-seed=1", f"-runs={RUNS}", seeds, cwd=seeds.parent)
    return int(re.search(r"DONE +cov: (\d+)", said)[1])


def run_afl(fuzzer, seeds, dictionary, _options):
    out = seeds.with_suffix(".out")
    switches = ["NO_UI", "NO_AFFINITY", "SKIP_CPUFREQ", "I_DONT_CARE_ABOUT_MISSING_CRASHES"]
    flags = ["-i", seeds, "-o", out, "-m", "none", "-t", 60000, "-s", 1, "-E", RUNS]
    flags += [f"-x{path}" for path in dictionary]
    must("afl-fuzz", *flags, "--", fuzzer, env={f"AFL_{name}": "1" for name in switches})
    assert not list(out.glob("default/crashes/id*")), f"{fuzzer.name} crashed"
    return int(re.search(r"edges_found *: (\d+)", (out / "default/fuzzer_stats").read_text())[1])


def check(scratch, out, name, engine, sanitizer):
    fuzzer, seeds = out / f"fuzz-{name}", scratch / name
    libraries = set(re.findall(r"\blib([\w+]+)\.so", must("ldd", fuzzer)))
    assert libraries <= {"c", "m", "resolv", "gcc_s", "stdc++"}, libraries
    # A call, since one runtime holds the handlers of both.
    check_call = {"address": "__asan_report_load", "undefined": "__ubsan_handle_"}[sanitizer]
    assert check_call in must("objdump", "--disassemble=verify_module", fuzzer)
    with zipfile.ZipFile(f"{fuzzer}_seed_corpus.zip") as archive:
        assert archive.namelist()
        archive.extractall(seeds)
    dictionary = list(out.glob(f"{fuzzer.name}.dict"))
    assert dictionary or name == "choices"
    options = configparser.ConfigParser()
    options.read_string(Path(f"{fuzzer}.options").read_text())
    runner = run_libfuzzer if engine == "libfuzzer" else run_afl
    edges = runner(fuzzer, seeds, dictionary, options["libfuzzer"])
    assert edges > 1000, f"{fuzzer.name} reached only {edges} edges"
    print(f"{fuzzer.name} under {engine} and {sanitizer}: {edges} edges")


def main(engine, sanitizer):
    with tempfile.TemporaryDirectory() as folder:
        out = build(Path(folder), engine, sanitizer)
        programs = sorted(path.name for path in out.iterdir() if os.access(path, os.X_OK))
        assert programs == [f"fuzz-{name}" for name in FUZZERS[engine]], programs
        for name in FUZZERS[engine]:
            check(Path(folder), out, name, engine, sanitizer)


if __name__ == "__main__":
    main(*sys.argv[1:])
