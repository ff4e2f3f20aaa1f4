"""Imports a glTF into Blender and exports it again, as a designer would.

blender -b --factory-startup -P blender_round_trip.py -- IN.glb OUT.glb everything|defaults
"""

import sys

import bpy
import numpy


def move_colours_to_vertices(mesh: bpy.types.Mesh) -> None:
    """Blender 3.4 exports colours that are stored on face corners in the wrong order."""
    corners = [tuple(corner.color) for corner in mesh.color_attributes[0].data]
    mesh.color_attributes.remove(mesh.color_attributes[0])
    colours = mesh.color_attributes.new("Col", "FLOAT_COLOR", "POINT")
    mesh.color_attributes.render_color_index = 0
    for loop, colour in zip(mesh.loops, corners):
        colours.data[loop.vertex_index].color = colour


def round_trip(source: str, target: str, settings: str) -> None:
    numpy.bool = bool  # Blender 3.4's importer still uses this alias.
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=source)
    for mesh in bpy.data.meshes:
        if mesh.color_attributes and bpy.app.version[:2] == (3, 4):
            move_colours_to_vertices(mesh)
    bpy.ops.export_scene.gltf(filepath=target, export_extras=settings == "everything", export_lights=settings == "everything")


round_trip(*sys.argv[-3:])
