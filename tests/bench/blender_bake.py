"""Bakes the lightmap of a yard with Cycles, and finds the true light at points of it with a long bake.

blender -b --factory-startup -P blender_bake.py -- FOLDER

It writes the yard to FOLDER/yard.glb, and the density and the points to FOLDER/yard.json. It prints milliseconds, and the
light of both bakes at each point, as JSON.
"""

import json
import math
import random
import sys
import time
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector

np.bool = bool  # Blender 3.4's exporter still uses this alias.
LIGHTMAP_SIDE, SAMPLES, BOUNCES = 1024, 64, 2
POINTS_SIDE, LONG_SAMPLES = 64, 2048
# Blender's usual sun and sky, both π times as bright, so that a surface that faces the sun has a light of 1.
SUN, SKY, REFLECTANCE = math.pi, 0.16, 0.8
# A point's place, its normal, and where it is on the lightmap.
Point = tuple[Vector, Vector, Vector]


def make_boxes() -> np.ndarray:
    """The centre and size of each. The last is the ground."""
    rng, boxes = random.Random(1), []
    for _ in range(200):
        height = rng.uniform(1, 5)
        boxes.append([(rng.uniform(-24, 24), rng.uniform(-24, 24), height / 2), (rng.uniform(0.5, 3), rng.uniform(0.5, 3), height)])
    return np.array([*boxes, [(0, 0, -0.1), (50, 50, 0.2)]])


def make_yard(boxes: np.ndarray) -> bpy.types.Object:
    for centre, size in boxes:
        bpy.ops.mesh.primitive_cube_add(size=1, location=centre, scale=size)
    bpy.ops.object.select_all(action="SELECT")
    bpy.ops.object.join()
    bpy.ops.object.transform_apply()
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.smart_project(island_margin=0.003)
    bpy.ops.object.mode_set(mode="OBJECT")
    return bpy.context.object


def make_sky() -> bpy.types.World:
    """As in PsyEdit, it fades to half below the horizon."""
    world = bpy.data.worlds.new("sky")
    world.use_nodes, world.cycles.sampling_method = True, "NONE"
    nodes, link = world.node_tree.nodes, world.node_tree.links.new
    direction, axes, fade = (nodes.new("ShaderNode" + kind) for kind in ("TexCoord", "SeparateXYZ", "MapRange"))
    for name, value in {"From Min": -1 / 8, "From Max": 0, "To Min": SKY / 2, "To Max": SKY}.items():
        fade.inputs[name].default_value = value
    link(direction.outputs["Generated"], axes.inputs[0])
    link(axes.outputs["Z"], fade.inputs["Value"])
    link(fade.outputs[0], nodes["Background"].inputs["Color"])
    return world


def make_matte(material: bpy.types.Material) -> None:
    material.use_nodes = True
    nodes = material.node_tree.nodes
    matte = nodes.new("ShaderNodeBsdfDiffuse")
    matte.inputs["Color"].default_value = material.diffuse_color
    material.node_tree.links.new(matte.outputs[0], nodes["Material Output"].inputs["Surface"])
    nodes.active = nodes.new("ShaderNodeTexImage")


def triangles_of(mesh: bpy.types.Mesh) -> list[tuple[bpy.types.MeshLoopTriangle, list[Vector]]]:
    """Each with its corners on the lightmap, in texels."""
    mesh.calc_loop_triangles()
    return [(face, [mesh.uv_layers[0].data[loop].uv * LIGHTMAP_SIDE for loop in face.loops]) for face in mesh.loop_triangles]


def texels_per_metre(mesh: bpy.types.Mesh) -> float:
    faces = triangles_of(mesh)
    return math.sqrt(sum(abs((b - a).cross(c - a)) / 2 for _, (a, b, c) in faces) / sum(face.area for face, _ in faces))


def pick_points(mesh: bpy.types.Mesh, boxes: np.ndarray) -> list[Point]:
    """Spread evenly over all that can be seen from above the ground, a millimetre off the surface."""
    rng, faces, points = random.Random(2), triangles_of(mesh), []
    for face, texels in rng.choices(faces, [face.area for face, _ in faces], k=4 * POINTS_SIDE**2):
        low, high = sorted((rng.random(), rng.random()))
        a, b, c = (mesh.vertices[index].co for index in face.vertices)
        place = a * low + b * (high - low) + c * (1 - high) + face.normal * 0.001
        if place.z > 0 and not (np.abs(boxes[:, 0] - place) < boxes[:, 1] / 2 + 0.0005).all(axis=1).any():
            points.append((place, face.normal.copy(), texels[0] * low + texels[1] * (high - low) + texels[2] * (1 - high)))
    return points[: POINTS_SIDE**2]


def make_specks(points: list[Point], material: bpy.types.Material) -> bpy.types.Object:
    """A tiny square at each point, which fills one texel and is in the way of no ray."""
    corners, mesh = [(0, 0), (1, 0), (1, 1), (0, 1)], bpy.data.meshes.new("specks")
    places = [place + normal.to_track_quat("Z", "Y") @ Vector((x - 0.5, y - 0.5, 0)) * 0.001 for place, normal, _ in points for x, y in corners]
    mesh.from_pydata(places, [], np.arange(len(places)).reshape(-1, 4).tolist())
    texels = [(index % POINTS_SIDE + x, index // POINTS_SIDE + y) for index in range(len(points)) for x, y in corners]
    mesh.uv_layers.new().data.foreach_set("uv", np.ravel(texels) / POINTS_SIDE)
    mesh.materials.append(material)
    specks = bpy.data.objects.new("specks", mesh)
    specks.visible_diffuse = specks.visible_shadow = False
    bpy.context.collection.objects.link(specks)
    return specks


def bake(target: bpy.types.Object, side: int, samples: int) -> tuple[np.ndarray, dict[str, float]]:
    image = target.active_material.node_tree.nodes.active.image = bpy.data.images.new("lightmap", side, side, float_buffer=True)
    bpy.context.scene.cycles.samples = samples
    bpy.ops.object.select_all(action="DESELECT")
    target.select_set(True)
    bpy.context.view_layer.objects.active = target
    start, start_processor = time.perf_counter(), time.process_time()
    bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "INDIRECT"})
    times = {"bake": (time.perf_counter() - start) * 1000, "processor": (time.process_time() - start_processor) * 1000}
    return np.array(image.pixels[:])[::4].reshape(side, side), times


def filtered(image: np.ndarray, texel: Vector) -> float:
    """As the game reads a lightmap: blended as it is displayed."""
    (column, across), (row, down) = (divmod(value - 0.5, 1) for value in texel)
    around = image.take([int(row), int(row) + 1], 0, mode="clip").take([int(column), int(column) + 1], 1, mode="clip")
    return float([1 - down, down] @ around ** (1 / 2.2) @ [1 - across, across]) ** 2.2


def main(folder: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene, boxes = bpy.context.scene, make_boxes()
    yard, grey = make_yard(boxes), bpy.data.materials.new("grey")
    grey.diffuse_color = (REFLECTANCE, REFLECTANCE, REFLECTANCE, 1)
    yard.data.materials.append(grey)
    bpy.ops.object.light_add(type="SUN", rotation=(math.radians(50), 0, math.radians(30)))
    sun, points = bpy.context.object.data, pick_points(yard.data, boxes)
    sun.energy = SUN
    bpy.ops.export_scene.gltf(filepath=str(folder / "yard.glb"), export_lights=True)
    facts = {"density": texels_per_metre(yard.data), "bounces": BOUNCES, "sun": SUN / math.pi, "sunSize": math.degrees(sun.angle), "sky": SKY}
    (folder / "yard.json").write_text(json.dumps({**facts, "points": [[*place, *normal] for place, normal, _ in points]}))

    make_matte(grey)
    scene.world, scene.render.engine, scene.cycles.max_bounces, scene.cycles.use_denoising = make_sky(), "CYCLES", BOUNCES, False
    lightmap, times = bake(yard, LIGHTMAP_SIDE, SAMPLES)
    scene.cycles.use_adaptive_sampling, scene.cycles.seed = False, 1
    truth, _ = bake(make_specks(points, grey), POINTS_SIDE, LONG_SAMPLES)
    light = [filtered(lightmap, texel) for _, _, texel in points]
    print("TIMES", json.dumps({**times, "density": facts["density"], "light": light, "truth": truth.ravel().tolist()}))


main(Path(sys.argv[-1]))
