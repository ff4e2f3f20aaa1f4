"""Times Blender's solid viewport while it plays a glTF's rigs, all of them in view and with their bones hidden.

xvfb-run -s "-screen 0 1920x1200x24" blender --factory-startup -p 0 0 1280 720 -P blender_rigs.py -- CROWD.glb
"""

import json
import statistics
import sys
import time

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's importer still uses this alias.


def frame_milliseconds(frame: int) -> float:
    start = time.perf_counter()
    bpy.context.scene.frame_set(frame)
    bpy.ops.wm.redraw_timer(type="DRAW_SWAP", iterations=1)
    return (time.perf_counter() - start) * 1000


def measure() -> None:
    window = bpy.context.window_manager.windows[0]
    area = next(a for a in window.screen.areas if a.type == "VIEW_3D")
    area.spaces.active.overlay.show_bones = False
    with bpy.context.temp_override(window=window, area=area, region=next(r for r in area.regions if r.type == "WINDOW")):
        bpy.ops.import_scene.gltf(filepath=sys.argv[-1])
        bpy.ops.object.select_all(action="DESELECT")
        bpy.ops.view3d.view_all()
        times = [frame_milliseconds(frame) for frame in range(1, 25)]
        print("TIMES", json.dumps({"blender rigs": statistics.median(times[3:])}), flush=True)
    bpy.ops.wm.quit_blender()


bpy.app.timers.register(measure, first_interval=1)
