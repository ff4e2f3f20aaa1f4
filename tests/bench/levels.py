"""Generates the benchmark's levels as .glb files, in metres, with objects named part0, part1 and so on."""

import json
import math
import struct
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

Array = np.ndarray
# Positions, normals, UVs, triangles and the object's translation.
Part = tuple[Array, Array, Array, Array, list[float]]

# Triangles, objects and materials.
SIZES = {"prop": (2_000, 4, 2), "camp": (100_000, 500, 40), "large": (1_000_000, 5_000, 40)}


def patch(side: int, place: Callable[[Array, Array], Array], rows: int | None = None) -> tuple[Array, Array, Array, Array]:
    """A smooth surface of 2 × side × rows triangles over the unit square. It has as many rows as `side` unless told."""
    rows = rows or side
    u, v = np.meshgrid(np.arange(side + 1) / side, np.arange(rows + 1) / rows)
    points = place(u, v)
    normals = np.cross(np.gradient(points, axis=0), np.gradient(points, axis=1))
    normals /= np.maximum(np.linalg.norm(normals, axis=2, keepdims=True), 1e-12)
    corner = (np.arange(rows)[:, None] * (side + 1) + np.arange(side)).ravel()
    below = corner + side + 1
    triangles = np.stack([corner, below, corner + 1, corner + 1, below, below + 1], axis=1).reshape(-1, 3)
    return points.reshape(-1, 3), normals.reshape(-1, 3), np.stack([u, v], axis=2).reshape(-1, 2), triangles


def ground(u: Array, v: Array, x: float, z: float, width: float) -> Array:
    east, south = x + u * width, z + v * width
    return np.stack([u * width, 6 * np.sin(east / 23) * np.cos(south / 31) + 0.6 * np.sin(east / 3.1 + south / 4.3), v * width], axis=2)


def terrain(triangles: int, objects: int) -> Iterator[Part]:
    side, row = round(math.sqrt(triangles / objects / 2)), math.ceil(math.sqrt(objects))
    for index in range(objects):
        x, z = index % row * side * 0.8, index // row * side * 0.8
        yield *patch(side, lambda u, v: ground(u, v, x, z, side * 0.8)), [x, 0, z]


def single(triangles: int, objects: int) -> Iterator[Part]:
    return terrain(triangles, 1)


def interior(triangles: int, objects: int) -> Iterator[Part]:
    """Storeys of rooms. Each has a floor and two walls of two triangles each, and is crowded with lumpy furniture."""
    random = np.random.default_rng(1)
    per_room, shell = min(20, objects), 3
    side, row = round(math.sqrt(triangles / objects * per_room / (per_room - shell) / 2)), math.ceil((objects / per_room) ** (1 / 3))
    for index in range(objects):
        room, slot = divmod(index, per_room)
        origin = np.array([room % row * 10, room // row // row * 4, room // row % row * 10], dtype=float)
        if slot < shell:
            axes = np.array([[[10, 0, 0], [0, 0, 10]], [[0, 4, 0], [10, 0, 0]], [[0, 0, 10], [0, 4, 0]]][slot])
            yield *patch(1, lambda u, v: u[..., None] * axes[0] + v[..., None] * axes[1]), origin.tolist()
            continue
        size, lumps = random.uniform(0.3, 1.2, 3), random.integers(2, 6)

        def lump(u: Array, v: Array) -> Array:
            turn, tilt = u * 2 * math.pi, (0.02 + 0.96 * v) * math.pi
            radius = np.sin(tilt) * (1 + 0.2 * np.sin(lumps * turn))
            return np.stack([radius * np.cos(turn), 1 - np.cos(tilt), radius * np.sin(turn)], axis=2) * size

        yield *patch(side, lump), (origin + [random.uniform(1, 9), 0, random.uniform(1, 9)]).tolist()


SHAPES = {"terrain": terrain, "interior": interior, "single": single}


def png(seed: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = np.random.default_rng(seed).integers(120, 256, (16, 16, 3), dtype=np.uint8).repeat(8, 0).repeat(8, 1)
    pixels = zlib.compress(b"".join(b"\0" + row.tobytes() for row in rows))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 128, 128, 8, 2, 0, 0, 0)) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


class Glb:
    """A .glb in the making. Each method but `write` returns the index of what it added."""

    def __init__(self) -> None:
        self.json: dict[str, Any] = {}
        self.binary = bytearray()

    def add(self, key: str, entry: dict[str, Any]) -> int:
        self.json.setdefault(key, []).append(entry)
        return len(self.json[key]) - 1

    def view(self, data: bytes) -> int:
        index = self.add("bufferViews", {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data)})
        self.binary.extend(data + b"\0" * (-len(data) % 4))
        return index

    def accessor(self, values: Array, kind: str, bounded: bool = False, stored_as: type = np.float32) -> int:
        stored = values.astype(stored_as)
        bounds = {"min": stored.min(0).tolist(), "max": stored.max(0).tolist()} if bounded else {}
        component = {np.uint16: 5123, np.uint32: 5125, np.float32: 5126}[stored_as]
        return self.add("accessors", {"bufferView": self.view(stored.tobytes()), "componentType": component, "count": len(stored), "type": kind, **bounds})

    def write(self, path: Path, top_nodes: list[int]) -> None:
        self.json.update(asset={"version": "2.0"}, scene=0, scenes=[{"nodes": top_nodes}], buffers=[{"byteLength": len(self.binary)}])
        text = json.dumps(self.json, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        header = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(self.binary), len(text), b"JSON")
        path.write_bytes(header + text + struct.pack("<I4s", len(self.binary), b"BIN\0") + self.binary)


def write_level(path: Path, shape: str, size: str) -> None:
    triangles, objects, materials = SIZES[size]
    glb = Glb()
    for index in range(materials):
        look: dict[str, Any] = {"baseColorFactor": [0.3 + index % 3 * 0.2, 0.3 + index % 5 * 0.1, 0.2 + index % 7 * 0.1, 1]}
        if shape == "interior":
            image = glb.add("images", {"bufferView": glb.view(png(index)), "mimeType": "image/png", "name": f"image{index}"})
            look["baseColorTexture"] = {"index": glb.add("textures", {"source": image})}
        glb.add("materials", {"name": f"material{index}", "pbrMetallicRoughness": look})
    for index, (points, normals, uvs, faces, translation) in enumerate(SHAPES[shape](triangles, objects)):
        attributes = {"POSITION": glb.accessor(points, "VEC3", True), "NORMAL": glb.accessor(normals, "VEC3"), "TEXCOORD_0": glb.accessor(uvs, "VEC2")}
        primitive = {"attributes": attributes, "indices": glb.accessor(faces.ravel(), "SCALAR", stored_as=np.uint32), "material": index % materials}
        glb.add("nodes", {"name": f"part{index}", "mesh": glb.add("meshes", {"primitives": [primitive]}), "translation": translation})
    glb.write(path, list(range(len(glb.json["nodes"]))))
