"""Generates the benchmark's crowd as a .glb: 50 creatures of 100 joints, and one animation that turns every joint."""

import math
from pathlib import Path

import numpy as np
from levels import Array, Glb, patch

RIGS, ARMS, ARM_JOINTS = 50, 9, 11
# A bone's length in metres, and the rings of 8 quads that it has.
BONE, RINGS, SIDES = 0.1, 2, 8
FRAMES = 60


def arm_direction(arm: int) -> Array:
    turn = 2 * math.pi * arm / ARMS
    return np.array([0.8 * math.cos(turn), 0.6, 0.8 * math.sin(turn)])


def arm_surface(arm: int) -> tuple[Array, Array, Array, Array, Array]:
    """Positions, normals, joints, weights and triangles. Each vertex follows the two joints nearest to it."""
    along = arm_direction(arm)
    across = np.cross(along, [0, 1, 0]) / 0.8

    def tube(u: Array, v: Array) -> Array:
        turn, radius = (2 * math.pi * u)[..., None], (0.09 - 0.08 * v)[..., None]
        return v[..., None] * along * BONE * ARM_JOINTS + radius * (np.cos(turn) * np.cross(along, across) + np.sin(turn) * across)

    points, normals, uvs, faces = patch(SIDES, tube, RINGS * ARM_JOINTS)
    place = np.clip(uvs[:, 1] * ARM_JOINTS - 0.5, 0, ARM_JOINTS - 1.001)
    joint, share, none = 1 + arm * ARM_JOINTS + place.astype(int), place % 1, np.zeros(len(place))
    return points, normals, np.stack([joint, joint + 1, none, none], axis=1), np.stack([1 - share, share, none, none], axis=1), faces


def write_crowd(path: Path) -> None:
    glb = Glb()
    points, normals, joints, weights, faces = zip(*map(arm_surface, range(ARMS)))
    attributes = {
        "POSITION": glb.accessor(np.concatenate(points), "VEC3", True),
        "NORMAL": glb.accessor(np.concatenate(normals), "VEC3"),
        "JOINTS_0": glb.accessor(np.concatenate(joints), "VEC4", stored_as=np.uint16),
        "WEIGHTS_0": glb.accessor(np.concatenate(weights), "VEC4"),
    }
    indices = glb.accessor(np.concatenate([arm + number * len(points[0]) for number, arm in enumerate(faces)]).ravel(), "SCALAR", stored_as=np.uint32)
    bound = [np.zeros(3)] + [arm_direction(arm) * BONE * step for arm in range(ARMS) for step in range(ARM_JOINTS)]
    inverse_binds = np.tile(np.eye(4), (len(bound), 1, 1))
    inverse_binds[:, 3, :3] = -np.array(bound)
    binds = glb.accessor(inverse_binds.reshape(-1, 16), "MAT4")

    seconds = np.arange(FRAMES + 1) / 30
    times = glb.accessor(seconds[:, None], "SCALAR", True)
    samplers = []
    for joint in range(len(bound)):
        half = 0.12 * np.sin(math.pi * seconds + 0.6 * joint)
        turns = np.outer(np.sin(half), [math.cos(joint // ARM_JOINTS), 0, math.sin(joint // ARM_JOINTS), 0]) + np.outer(np.cos(half), [0, 0, 0, 1])
        samplers.append({"input": times, "output": glb.accessor(turns, "VEC4")})

    channels, tops = [], []
    for rig in range(RIGS):
        root = glb.add("nodes", {"name": "body", "children": []})
        for arm in range(ARMS):
            parent = root
            for step in range(ARM_JOINTS):
                node = glb.add("nodes", {"name": f"arm{arm}_{step}", "translation": (arm_direction(arm) * BONE * min(step, 1)).tolist()})
                glb.json["nodes"][parent].setdefault("children", []).append(node)
                parent = node
        channels += [{"sampler": joint, "target": {"node": root + joint, "path": "rotation"}} for joint in range(len(bound))]
        skin = glb.add("skins", {"joints": list(range(root, root + len(bound))), "inverseBindMatrices": binds})
        mesh = glb.add("meshes", {"primitives": [{"attributes": attributes, "indices": indices}]})
        body = glb.add("nodes", {"name": f"creature{rig}", "mesh": mesh, "skin": skin})
        tops.append(glb.add("nodes", {"name": f"rig{rig}", "translation": [rig % 10 * 2.2, 0, rig // 10 * 2.2], "children": [root, body]}))
    glb.add("animations", {"name": "Writhe", "samplers": samplers, "channels": channels})
    glb.write(path, tops)
