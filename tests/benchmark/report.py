import time


def row(measure, figure, target=""):
    print(f"| {measure} | {figure} | {target} |", flush=True)


def ms(seconds):
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def timed(function, *arguments):
    """(seconds, result)"""
    began = time.perf_counter()
    result = function(*arguments)
    return time.perf_counter() - began, result
