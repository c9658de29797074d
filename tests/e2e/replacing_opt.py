"""mlir-opt, whose passes then make one replacement in the text: `replacing_opt.py OLD NEW ...`."""

import subprocess
import sys

old, new, *options = sys.argv[1:]
result = subprocess.run(["mlir-opt-22", *options], stdout=subprocess.PIPE, text=True, check=False)
has_pass = any(option.startswith("--pass-pipeline") for option in options)
print(result.stdout.replace(old, new) if has_pass else result.stdout, end="")
sys.exit(result.returncode)
