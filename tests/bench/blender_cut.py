"""Times Blender's exact boolean while one of 100 cutters in a wall is moved. Prints milliseconds as JSON.

blender -b --factory-startup -P blender_cut.py
"""

import json
import statistics
import time

import bpy


def box(centre: tuple[float, ...], size: tuple[float, ...]) -> bpy.types.Object:
    bpy.ops.mesh.primitive_cube_add(size=1, location=centre, scale=size)
    return bpy.context.object


def time_move(cutter: bpy.types.Object, distance: float) -> float:
    cutter.location.x += distance
    start = time.perf_counter()
    bpy.context.view_layer.update()
    return (time.perf_counter() - start) * 1000


bpy.ops.wm.read_factory_settings(use_empty=True)
wall, cutters = box((0, 0, 0), (42, 0.5, 42)), bpy.data.collections.new("cutters")
for index in range(100):
    cutters.objects.link(box((index % 10 * 4 - 18, 0, index // 10 * 4 - 18), (2, 2, 2)))
modifier = wall.modifiers.new("cut", "BOOLEAN")
modifier.operand_type, modifier.collection, modifier.solver = "COLLECTION", cutters, "EXACT"
bpy.context.view_layer.update()
print("TIMES", json.dumps({"blender cut": statistics.median(time_move(cutters.objects[0], 0.3 * (-1) ** run) for run in range(7))}))
