"""Makes tests/data/blender/rig.glb, rig.fbx and rig_bare.fbx, and rig.json with where Blender has their joints and vertices.

blender -b --factory-startup -P blender_rig.py -- FOLDER
"""

import json
import sys
from pathlib import Path

import bpy
from mathutils import Matrix, Vector

# Parent, head, tail and roll.
BONES = {
    "hip": (None, (0, 0, 1), (0, 0, 1.2), 0),
    "spine": ("hip", (0, 0, 1.2), (0, 0.05, 1.6), 0.3),
    "épaule.L": ("spine", (0.2, 0, 1.55), (0.6, 0, 1.5), 1),
    "hand.L": ("épaule.L", (0.6, 0, 1.5), (0.9, -0.1, 1.5), 0.2),
    "leg": ("hip", (-0.1, 0, 1), (-0.1, -0.05, 0.3), 0),
}
LAST_FRAME = 12
# What each action has done by its last frame. The second turns a hand by more than half a turn.
ACTIONS = {
    "Walk": [("leg", "rotation_euler", (-0.6, 0, 0.1)), ("hip", "location", (0, 0.1, 0.3))],
    "../Wavé: 1?": [("épaule.L", "rotation_euler", (0, 1, 2.5)), ("hand.L", "rotation_euler", (5, 0, 0))],
    "Grow": [("spine", "scale", (2, 2, 2)), ("épaule.L", "scale", (0.7, 0.7, 0.7)), ("épaule.L", "rotation_euler", (1, 0, 0))],
    "con": [("épaule.L", "scale", (1, 2, 1)), ("hand.L", "rotation_euler", (0, 0, 1))],
}


def add_object(name: str, data: bpy.types.ID) -> bpy.types.Object:
    added = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(added)
    return added


def make_armature() -> bpy.types.Object:
    armature = bpy.context.view_layer.objects.active = add_object("Armature", bpy.data.armatures.new("Armature"))
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (parent, head, tail, roll) in BONES.items():
        bone = armature.data.edit_bones.new(name)
        bone.parent, bone.head, bone.tail, bone.roll = armature.data.edit_bones.get(parent or ""), head, tail, roll
    bpy.ops.object.mode_set(mode="OBJECT")
    for bone in armature.pose.bones:
        bone.rotation_mode = "XYZ"
    armature.location, armature.rotation_euler, armature.scale = (2, 1, 0.5), (0.3, 0.2, 1), (1.5, 1.5, 1.5)
    return armature


def make_body(armature: bpy.types.Object) -> bpy.types.Object:
    """A tetrahedron on each bone."""
    corners, sides = [(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)], [(0, 1, 2), (0, 3, 1), (0, 2, 3), (1, 3, 2)]
    points = [(bone.head_local + bone.tail_local) / 2 + 0.12 * Vector(c) for bone in armature.data.bones for c in corners]
    body = add_object("Body", bpy.data.meshes.new("Body"))
    body.data.from_pydata(points, [], [[first + c for c in side] for first in range(0, len(points), 4) for side in sides])
    for index, bone in enumerate(armature.data.bones):
        body.vertex_groups.new(name=bone.name).add(range(4 * index, 4 * index + 4), 1, "REPLACE")
    body.parent = body.modifiers.new("Armature", "ARMATURE").object = armature
    for name in ("Basis", "Belly", "Smile"):
        body.shape_key_add(name=name, from_mix=False).data[len(body.data.shape_keys.key_blocks)].co.y -= 0.2 * (name != "Basis")
    return body


def stash(owner: bpy.types.ID, name: str, changes: list) -> None:
    """Stashed actions of one name make one clip in a glTF."""
    data = owner.animation_data_create()
    data.action = bpy.data.actions.new(name)
    for target, field, value in changes:
        target.keyframe_insert(field, frame=0)
        setattr(target, field, value)
        target.keyframe_insert(field, frame=LAST_FRAME)
    track = data.nla_tracks.new()
    track.name, track.mute = name, True
    track.strips.new(name, 0, data.action)
    data.action = None
    rest()


def rest() -> None:
    for bone in bpy.data.objects["Armature"].pose.bones:
        bone.matrix_basis = Matrix()
    bpy.data.shape_keys[0].key_blocks["Smile"].value = 0


def in_game(point: Vector) -> list[float]:
    return [round(100 * value, 2) for value in (point.x, point.z, -point.y)]


def poses_of(armature: bpy.types.Object, body: bpy.types.Object, action: str) -> list:
    armature.animation_data.action = bpy.data.actions[action]
    poses = []
    for frame in range(0, LAST_FRAME + 1, 3):
        bpy.context.scene.frame_set(frame)
        skin = body.evaluated_get(bpy.context.evaluated_depsgraph_get())
        joints = {bone.name: in_game(armature.matrix_world @ bone.head) for bone in armature.pose.bones}
        poses.append({"frame": frame, "joints": joints, "skin": [in_game(skin.matrix_world @ v.co) for v in skin.data.vertices]})
    armature.animation_data.action = None
    rest()
    return poses


def main(folder: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = 30
    armature = make_armature()
    body = make_body(armature)
    for name, changes in ACTIONS.items():
        stash(armature, name, [(armature.pose.bones[bone], field, value) for bone, field, value in changes])
    (folder / "rig.json").write_text(json.dumps({name: poses_of(armature, body, name) for name in ACTIONS}))
    bpy.ops.export_scene.fbx(filepath=str(folder / "rig.fbx"))
    stash(body.data.shape_keys, "Walk", [(body.data.shape_keys.key_blocks["Smile"], "value", 1)])
    bpy.ops.export_scene.gltf(filepath=str(folder / "rig.glb"))
    # With no skin, and in the middle of a clip, so that nothing tells how the joints were bound.
    armature.animation_data.action = bpy.data.actions["Grow"]
    bpy.context.scene.frame_set(LAST_FRAME)
    bpy.context.scene.name, bpy.context.scene.frame_start, bpy.context.scene.frame_end = "Grow", 0, LAST_FRAME
    bpy.ops.export_scene.fbx(filepath=str(folder / "rig_bare.fbx"), object_types={"ARMATURE"}, add_leaf_bones=False,
                             bake_anim_use_all_actions=False, bake_anim_use_nla_strips=False)


main(Path(sys.argv[-1]))
