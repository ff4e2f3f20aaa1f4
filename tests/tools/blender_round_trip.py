"""Imports a glTF into Blender and exports it again, as a designer would.

blender -b --factory-startup -P blender_round_trip.py -- IN.glb OUT.glb
"""

import sys

import bpy
import numpy


def round_trip(source: str, target: str) -> None:
    numpy.bool = bool  # Blender 3.4's importer still uses this alias.
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=source)
    bpy.ops.export_scene.gltf(filepath=target, export_extras=True, export_lights=True)


round_trip(*sys.argv[-2:])
