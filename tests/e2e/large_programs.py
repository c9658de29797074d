"""Programs that grow in one way each, for the tests of limits and for the benchmark."""

from collections.abc import Callable

T = "tensor<2xi32>"
HUGE = "tensor<1000000x1000000xf32>"


def repeated(pattern: str, count: int, separator: str = "\n") -> str:
    """With `$i` counting from 0, and `$j` from 1."""
    return separator.join(
        pattern.replace("$i", str(i)).replace("$j", str(i + 1)) for i in range(count)
    )


def main_of(body: str, result: str = "%v0", attributes: str = "") -> str:
    return f"func.func @main(%v0: {T}) -> {T} {attributes} {{\n{body}\nreturn {result} : {T}\n}}\n"


def chain(count: int) -> str:
    return main_of(repeated(f"%v$j = stablehlo.add %v$i, %v0 : {T}", count), f"%v{count}")


def long_line(count: int) -> str:
    return chain(count).replace("\n", " ")


def folds(count: int) -> str:
    sums = repeated(f"%c$j = stablehlo.add %c$i, %c0 : {T}", count)
    return main_of(f"%c0 = stablehlo.constant dense<[1, 2]> : {T}\n{sums}", f"%c{count}")


def regions(count: int) -> str:
    reduce = (
        "%s$j = stablehlo.reduce(%c init: %s0) applies stablehlo.add across dimensions = [0]"
        f" : ({T}, tensor<i32>) -> tensor<i32>"
    )
    return main_of(
        f"%c = stablehlo.constant dense<[1, 2]> : {T}\n"
        f"%s0 = stablehlo.constant dense<0> : tensor<i32>\n{repeated(reduce, count // 4)}\n"
        f"%r = stablehlo.broadcast_in_dim %s{count // 4}, dims = [] : (tensor<i32>) -> {T}",
        "%r",
    )


def expansions(count: int) -> str:
    gather = (
        '%v$j = "stablehlo.gather"(%v$i, %at) {slice_sizes = array<i64: 1>, dimension_numbers ='
        " #stablehlo.gather<operand_batching_dims = [0], start_indices_batching_dims = [0],"
        f" index_vector_dim = 1>}} : ({T}, tensor<2x0xi32>) -> {T}"
    )
    at = "%at = stablehlo.constant dense<> : tensor<2x0xi32>"
    return main_of(f"{at}\n{repeated(gather, count // 4)}", f"%v{count // 4}")


def entries(count: int, visibility: str = "") -> str:
    body = f"%y = stablehlo.negate %x : {T}\nreturn %y : {T}"
    return repeated(f"func.func {visibility} @f$i(%x: {T}) -> {T} {{\n{body}\n}}", count // 2)


def calls(count: int) -> str:
    each = repeated(f"%v$j = func.call @f$i(%v$i) : ({T}) -> {T}", count // 2)
    return entries(count, "private") + "\n" + main_of(each, f"%v{count // 2}")


def blocks(count: int) -> str:
    jumps = repeated(f"cf.br ^b$i(%v$i : {T})\n^b$i(%v$j: {T}):", count)
    return main_of(jumps, f"%v{count}")


def switch(count: int) -> str:
    edges = repeated(f"$i: ^end(%v0 : {T})", count, ", ")
    head = f"%n = arith.constant 7 : i32\ncf.switch %n : i32, [default: ^end(%v0 : {T}), {edges}]"
    return main_of(f"{head}\n^end(%r: {T}):", "%r")


def results(count: int) -> str:
    types = repeated(T, count, ", ")
    arguments = repeated(f"%a$i: {T} {{a.number = $i}}", count, ", ")
    barrier = f"stablehlo.optimization_barrier {repeated('%a$i', count, ', ')} : {types}"
    return (
        f"func.func @main({arguments}) -> ({types}) {{\n%r:{count} = {barrier}\n"
        f"return {repeated('%r#$i', count, ', ')} : {types}\n}}\n"
    )


def attributes(count: int) -> str:
    fields, flags = repeated("a.n$i = $i", count, ", "), repeated("n$i", count, ", ")
    return main_of(
        "", attributes=f"attributes {{{fields}, a.s = #a.s<{fields}>, a.f = #a.f<{flags}>}}"
    )


def aliases(count: int) -> str:
    uses = repeated("%v$j = stablehlo.add %v$i, %v0 {a.n = #n$i} : !t$i loc(#at$i)", count)
    return (
        repeated(f"#n$i = $i\n!t$i = {T}\n", count, "")
        + main_of(uses, f"%v{count}")
        + repeated('#at$i = loc("a.py":$i:1)', count)
    )


def blobs(count: int) -> str:
    uses = repeated(f"%c$i = stablehlo.constant dense_resource<b$i> : {T}", count)
    data = repeated('  b$i: "0x040000000100000002000000"', count, ",\n")
    return main_of(uses, "%c0") + f"{{-#\ndialect_resources: {{ builtin: {{\n{data}\n}} }}\n#-}}\n"


def chunks(count: int) -> str:
    return repeated(chain(10), count // 10, "// -----\n")


def nested_calls(calls: int, regions: int) -> str:
    """Each function calls the next from within so many regions."""
    scalar = "tensor<i32>"
    opening = repeated('%r$i = "stablehlo.map"(%a$i) ({\n^entry(%a$j: S):', regions)
    closing = "".join(
        f"stablehlo.return %r{depth + 1} : S\n}}) {{dimensions = array<i64>}} : (S) -> S\n"
        for depth in reversed(range(regions))
    )
    call = f"%r{regions} = func.call @f$j(%a{regions}) : (S) -> S"
    function = f"func.func @f$i(%a0: S) -> S {{\n{opening}\n{call}\n{closing}return %r0 : S\n}}"
    last = f"func.func @f{calls}(%a0: S) -> S {{\nreturn %a0 : S\n}}\n"
    return f"{repeated(function, calls)}\n{last}".replace("S", scalar).replace("@f0(", "@main(")


def huge_splat(count: int = 1) -> str:
    sums = repeated(f"%v$j = stablehlo.add %v$i, %v0 : {HUGE}", count)
    return (
        f"func.func @main() -> {HUGE} {{\n%v0 = stablehlo.constant dense<1.0> : {HUGE}\n"
        f"{sums}\nreturn %v{count} : {HUGE}\n}}\n"
    )


GROWING: list[Callable[[int], str]] = [
    chain,
    long_line,
    folds,
    regions,
    expansions,
    entries,
    calls,
    blocks,
    switch,
    results,
    attributes,
    aliases,
    blobs,
    chunks,
]
