"""Has janref.py write what the tests of animations read.

    jan_cases.py poses FOLDER               seeded clips, and their joints' poses and world matrices in poses.json
    jan_cases.py package OUT FILE=PATH...   a package of those files, under those paths
    jan_cases.py habits OUT KEY=VALUE...    a package of clips that are all written in the given way
"""

import json
import random
import sys
from pathlib import Path

sys.dont_write_bytecode = True
import janref


def product(a, b):
    return [[sum(a[r][k] * b[k][c] for k in range(4)) for c in range(4)] for r in range(4)]


def scaling(s):
    return [[(*s, 1)[r] if r == c else 0 for c in range(4)] for r in range(4)]


def moving(t):
    return [[1, 0, 0, t[0]], [0, 1, 0, t[1]], [0, 0, 1, t[2]], [0, 0, 0, 1]]


def turning(q):
    x, y, z, w = q
    return [
        [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w), 0],
        [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w), 0],
        [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y), 0],
        [0, 0, 0, 1],
    ]


def worlds(parents, poses):
    """world(parent) · T · inverse(S(parent)) · R · S"""
    found = []
    for parent, pose in zip(parents, poses):
        world = moving(pose.translation)
        if parent >= 0:
            world = product(product(found[parent], world), scaling([1 / s for s in poses[parent].scale]))
        found.append(product(product(world, turning(pose.rotation)), scaling(pose.scale)))
    return found


def random_clip(rng, joints, last):
    def value(kind):
        low, high, size = {0: (-40, 40, 3), 2: (0.5, 1.6, 3)}.get(kind, (-1, 1, 4))
        return tuple(rng.uniform(low, high) for _ in range(size))

    tracks, parents, chain = [], [], []
    for index in range(joints):
        kinds = rng.sample([0, rng.choice([1, 3]), 2], rng.randint(0, 3))
        frames = [sorted(rng.sample(range(last + 1), rng.randint(0, 6))) for _ in kinds]
        channels = [
            janref.Channel.keyed(kind, [(f, value(kind)) for f in some]) if some else janref.Channel.constant(kind, value(kind))
            for kind, some in zip(kinds, frames)
        ]
        tracks.append(janref.Track(f"joint{index}", channels))
        del chain[rng.randint(max(1, len(chain) - 2), max(1, len(chain))) :]
        parents.append(chain[-1] if chain else -1)
        if chain:
            tracks[chain[-1]].children.append(tracks[-1])
        chain.append(index)
    return janref.Jan(janref.Header(joints, (0, 0, 0), length=last), tracks[0]), parents


def write_poses(folder):
    rng, cases = random.Random(18), []
    for number, joints in enumerate([1, 2, 9, 40, 255]):
        jan, parents = random_clip(rng, joints, 60)
        (folder / f"{number}.jan").write_bytes(janref.write_jan(jan))
        bind = [janref.Pose((index, 10, 0), janref._turn((0, 0, 1), 3 * index)) for index in range(joints)]
        for seconds, loop in [(0, False), (0.71, False), (5, False), (5.4, True)]:
            places = worlds(parents, janref.sample(jan, seconds, bind, loop))
            cases.append({"file": f"{number}.jan", "parents": parents, "seconds": seconds, "loop": loop, "worlds": places})
    (folder / "poses.json").write_text(json.dumps(cases))


def clip_with_habits(number, habits):
    """Clip 0 has a translation, two rotations and three scales, and the others fewer, so that the totals tell."""
    types = {"T": 0, "R": int(habits.get("rotation", 3)), "S": 2}
    values = {"T": (1, 2, 3), "R": (0, 0, 0, 1), "S": (1, 1, 1)}
    kinds_of_tracks = ["TRS", "RS", "S", "S"][: 4 - number % 3]
    tracks = []
    for index, kinds in enumerate(kinds_of_tracks):
        channels = [
            janref.Channel.constant(types[k], values[k]) if index == 3
            else janref.Channel.keyed(types[k], [(0, values[k]), (10 + number, values[k])])
            for k in habits.get("order", "TRS") if k in kinds
        ]
        tracks.append(janref.Track(f"secret{index}", channels))
    tracks[0].children = tracks[1:]
    counted = "".join(kinds_of_tracks[: 4 if habits.get("constants", "1") == "1" else 3])
    header = janref.Header(len(tracks), tuple(counted.count(k) for k in habits.get("totals", "TRS")))
    header.length = 10 + number + int(habits.get("past", 0))
    header.tag, header.flags = habits.get("tag", "XAJP").encode(), int(habits.get("flags", 0))
    header.mode = 1 if number % 2 else int(habits.get("mode", 0))
    return janref.write_jan(janref.Jan(header, tracks[0]))


def main(command, out, *rest):
    pairs = dict(argument.split("=", 1) for argument in rest)
    if command == "poses":
        write_poses(Path(out))
    elif command == "package":
        files = {path: (Path(out).parent / file).read_bytes() for file, path in pairs.items()}
        Path(out).write_bytes(janref.write_pkg(files))
    else:
        Path(out).write_bytes(janref.write_pkg({f"anims/secret/{n}.jan": clip_with_habits(n, pairs) for n in range(12)}))


main(*sys.argv[1:])
