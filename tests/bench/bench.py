"""Runs PsyEdit and its peers on the same levels in one run, and prints the ratios as Markdown tables."""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import crowd
import levels
import numpy as np

HERE = Path(__file__).parent
DISPLAY = ["xvfb-run", "-a", "-s", "-screen 0 2400x1400x24"]
BLENDER_WINDOW = ["blender", "--factory-startup", "-p", "0", "0", "1280", "720"]
DEFAULT_LEVELS = ["interior-prop", "terrain-camp", "interior-camp", "terrain-large", "interior-large", "single-large"]
Figures = dict[str, float]

# What is compared, our figure, the peer's, and the least ratio of peer to us that the goal allows.
RATIOS = [
    ("Import until it can be edited; Blender", "import", "blender import", 10),
    ("`convert` to PLB; Assimp's bare read", "convert", "assimp", 1 / 3),
    ("Open until it can be edited; Blender", "open", "blender open", 10),
    ("Save after a move; Blender", "save", "blender save", 3),
    ("Export glTF; Blender", "export", "blender export", 20),
    ("Commit a move; Blender", "commit", "blender commit_ms", 100),
    ("Undo it; Blender", "undo", "blender undo_ms", 100),
    ("A frame, all in view; Blender", "frame", "blender frame_ms", 2),
    ("Build the octrees; Embree", "octrees", "embree", 1),
    ("Peak memory in MB; Blender", "memory", "blender memory", None),
]


def run(command: list[str | Path]) -> tuple[Figures, float, float]:
    """The figures on the command's TIMES line, its milliseconds, and its peak memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    output = process.stdout.read() if process.stdout else ""
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{command} failed:\n{output[-2000:]}")
    lines = [line[6:] for line in output.splitlines() if line.startswith("TIMES ")]
    return json.loads(lines[-1]) if lines else {}, (time.perf_counter() - start) * 1000, usage.ru_maxrss / 1024


def measure(model: Path, programs: Path, scratch: Path, with_blender: bool) -> Figures:
    bench, cli = programs / "psyedit-bench", programs / "psyedit-cli"
    figures, _, figures_memory = run([*DISPLAY, bench, "editing", model, scratch])
    figures["memory"] = figures_memory
    saved = scratch / "level.plb"
    for mode, source in (("opening", saved), ("features", saved), ("overlays", saved), ("views", saved), ("playing", saved), ("trees", model)):
        figures.update(run([*DISPLAY, bench, mode, source, scratch])[0])
    figures["assimp"] = min(run([bench, "assimp", model, scratch])[0]["assimp"] for _ in range(3))
    figures["convert"] = min(run([cli, "convert", model, scratch / "built.plb", "--game", "none"])[1] for _ in range(3))
    figures["Command line: `info`"] = run([cli, "info", saved])[1]
    figures["Command line: `convert` to glTF"] = run([cli, "convert", saved, scratch / "back.glb", "--game", "none"])[1]
    if with_blender:
        seconds, _, memory = run(["blender", "-b", "--factory-startup", "-P", HERE / "blender_times.py", "--", model])
        figures.update({f"blender {key}": value * 1000 for key, value in seconds.items()}, **{"blender memory": memory})
        window = [*BLENDER_WINDOW, "-P", HERE / "blender_frame.py", "--", model]
        figures.update({f"blender {key}": value for key, value in run([*DISPLAY, *window])[0].items()})
    return figures


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 else f"{value:.2g}" if value < 1 else f"{value:.1f}"


def print_tables(results: dict[str, Figures]) -> None:
    def table(heading: str, rows: list[list[str]]) -> None:
        for row in ([heading, *results], ["---"] * (len(results) + 1), *rows):
            print("| " + " | ".join(row) + " |")
        print()

    def ratio(figures: Figures, ours: str, peer: str) -> str:
        if peer not in figures:
            return number(figures[ours])
        return f"**{number(figures[peer] / figures[ours])}×** {number(figures[ours])}; {number(figures[peer])}"

    rows = [[name + (f" (goal {number(goal)}×)" if goal else ""), *(ratio(figures, ours, peer) for figures in results.values())] for name, ours, peer, goal in RATIOS]
    table("Peer ÷ PsyEdit, then both in ms", rows)
    others = sorted({key for figures in results.values() for key in figures if key[0].isupper()})
    table("In ms unless stated", [[key, *(number(figures[key]) if key in figures else "" for figures in results.values())] for key in others])


def print_cutting(programs: Path, scratch: str, with_blender: bool) -> None:
    figures = run([*DISPLAY, programs / "psyedit-bench", "cutting", "", scratch])[0]
    ours = figures.pop("cut")
    line = f"Move one of 100 cutters in a wall: {number(ours)} ms"
    if with_blender:
        peer = run(["blender", "-b", "--factory-startup", "-P", HERE / "blender_cut.py"])[0]["blender cut"]
        line += f"; Blender's exact boolean: {number(peer)} ms, **{number(peer / ours)}×** (goal 10×)"
    print(line)
    for name, value in figures.items():
        print(f"{name}: {number(value)} ms")


def print_rigs(programs: Path, scratch: str, with_blender: bool) -> None:
    model = Path(scratch, "crowd.glb")
    crowd.write_crowd(model)
    figures = run([*DISPLAY, programs / "psyedit-bench", "rigs", model, scratch])[0]
    ours = figures.pop("rigs")
    line = f"A frame of 50 playing rigs of 100 joints: {number(ours)} ms"
    if with_blender:
        peer = run([*DISPLAY, *BLENDER_WINDOW, "-P", HERE / "blender_rigs.py", "--", model])[0]["blender rigs"]
        line += f"; Blender: {number(peer)} ms, **{number(peer / ours)}×** (goal 2×)"
    print(line)
    for name, value in figures.items():
        print(f"{name}: {number(value)} ms")


def print_baking(programs: Path) -> None:
    """Blender makes the yard and the long bake, so this cannot do without it."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PSYEDIT_HOME"] = folder
        peer = run(["blender", "-b", "--factory-startup", "--python-exit-code", "1", "-P", HERE / "blender_bake.py", "--", folder])[0]
        ours = run([programs / "psyedit-bench", "baking", Path(folder, "yard.glb"), folder])[0]
    for figures in (ours, peer):
        # In the steps of a stored lightmap, whose neutral is 127.5.
        errors = 127.5 * np.abs(np.power(figures["light"], 1 / 2.2) - np.power(peer["truth"], 1 / 2.2))
        figures.update(rms=np.sqrt(np.mean(errors**2)), median=np.median(errors))
    print(f"Bake the yard at {ours['density']:.2f} texels per metre: {number(ours['bake'])} ms", end="; ")
    print(f"Cycles at {peer['density']:.2f}: {number(peer['bake'])} ms, **{number(peer['bake'] / ours['bake'])}×** (goal 10×)")
    print(f"Its processor time: {number(ours['processor'])} ms; Cycles: {number(peer['processor'])} ms, **{number(peer['processor'] / ours['processor'])}×**")
    for name, key in (("root mean square", "rms"), ("median", "median")):
        print(f"Its {name} error against a long bake, in steps of 255: {ours[key]:.2f}; Cycles: {peer[key]:.2f} (goal no more)")
    for name, value in ours.items():
        if name[0].isupper():
            print(f"{name}: {number(value)} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=DEFAULT_LEVELS, help="SHAPE-SIZE, such as terrain-camp, or a .glb of your own")
    parser.add_argument("--programs", type=Path, required=True)
    parser.add_argument("--no-blender", action="store_true")
    parser.add_argument("--only-bake", action="store_true", help="only compare the lightmap bake with Cycles")
    arguments = parser.parse_args()
    if arguments.only_bake:
        print_baking(arguments.programs)
        return
    results = {}
    for name in arguments.levels:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PSYEDIT_HOME"] = folder
            model = Path(name).resolve() if name.endswith(".glb") else Path(folder, "model.glb")
            if not name.endswith(".glb"):
                levels.write_level(model, *name.split("-"))
            results[Path(name).stem] = measure(model, arguments.programs, Path(folder), not arguments.no_blender)
    print_tables(results)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PSYEDIT_HOME"] = folder
        for mode in ("rules", "shapes", "prefabs", "meshes", "sculpting", "brushes", "texturing", "elements",
                     "cutscenes"):
            for name, value in run([*DISPLAY, arguments.programs / "psyedit-bench", mode, "", folder])[0].items():
                print(f"{name}: {number(value)} ms")
        print_cutting(arguments.programs, folder, not arguments.no_blender)
        print_rigs(arguments.programs, folder, not arguments.no_blender)
    if not arguments.no_blender:
        print_baking(arguments.programs)


if __name__ == "__main__":
    main()
