-- Cutscenes, and the camera that a script drives.
-- luacheck: globals standIn game

local native, engine, method = standIn.native, standIn.engine, standIn.method

game.kCAMERA_CHASE, game.kCAMERA_SCRIPT = 0, 1

standIn.notShown {
    RunCameraPath = 'n|n', DeleteCameraPath = 'n', ClearCameraPath = '', AttachCameraToEntity = 'E|nnnnnn',
    SetCameraFixedTarget = 'nnn|n', SetCameraPrimaryTarget = 'E|n', CameraStartShakePeriodic = 'nnnnnnn',
    SetCameraShakeEnable = 'n', CameraStopShake = '', RestoreChaseCameraSettings = '',
}
-- The playtest's camera does this whenever Raz is placed.
engine('MoveCameraToIdeal', '', function() end)
engine('IsCameraPathRunning', '', function() return 0 end)
engine('CreateCameraPath', 'tnnn', standIn.newHandle)

-- A position, angles and a field of view, as a script says them. A script's camera stays where it was last put.
local camera = { 0, 0, 0, 0, 0, 0, 104 }
local isScripted, hasBeenPut = false, false

---@param first integer
---@param ... number
local function putCamera(first, ...)
    for at = 1, select('#', ...) do
        camera[first + at - 1] = select(at, ...) or camera[first + at - 1]
    end
    hasBeenPut = hasBeenPut or first < 7
    native.setCamera(unpack(camera, 1, isScripted and #camera or 0))
end

---@param takes boolean
local function takeCamera(takes)
    if takes and not hasBeenPut then
        putCamera(1, native.chaseCamera())
    end
    isScripted = takes
    putCamera(7)
end

--- A camera that no script has taken is behind Raz again in the next frame.
function standIn.followWithCamera()
    hasBeenPut = hasBeenPut and isScripted
end

engine('SetCamera', 'n', function(which) takeCamera(which == game.kCAMERA_SCRIPT) end)
for what, first in pairs { Position = 1, Orientation = 4 } do
    engine('SetCamera' .. what, 'nnn', function(...) putCamera(first, ...) end)
    engine('GetCamera' .. what, '', function()
        return unpack(hasBeenPut and camera or { native.chaseCamera() }, first, first + 2)
    end)
end
engine('SetCameraFieldOfView', 'n|nnn', function(fieldOfView, seconds)
    standIn.change(standIn.level, 'lens', seconds, { camera[7] }, { fieldOfView }, function(now) putCamera(7, now) end)
end)

local CameraControl = standIn.defineClass('CameraControl', standIn.ScriptBase)
for name, signature in pairs { pushAndSetChase = 'ann|nn', pushAndSetScript = 'a' } do
    method(CameraControl, name, signature, function()
        native.tellOnce('notShown', name)
        return standIn.newHandle()
    end)
end
method(CameraControl, 'removeCam', 'a', function() end)

---@param scene table|nil The one that is running.
local function setScene(scene)
    standIn.scene = scene
    standIn.stopTask(standIn.level, 'camera')
    takeCamera(scene ~= nil)
    native.setCutscene(standIn.oneOrZero(scene), standIn.oneOrZero(scene and scene.isSkippable))
    standIn.updateControl()
end

---@param scene { name: string, owner: table, isSkippable: boolean, endsAtSkip: boolean? }
---@return boolean hasBegun
function standIn.beginScene(scene)
    if standIn.scene then
        native.warn('nested', scene.name)
        return false
    end
    setScene(scene)
    return true
end

---@return table|nil scene The one that was running.
function standIn.endScene()
    local scene = standIn.scene
    setScene(nil)
    return scene
end

---Assumed: skipping silences the line that is being said, and sets the cutscene's cleanup state.
function standIn.skipScene()
    local scene = standIn.scene
    if scene and scene.isSkippable and scene.owner.state ~= 'CleanupCS' .. scene.name then
        native.tell('skipped')
        standIn.silence()
        if scene.endsAtSkip then
            standIn.endScene()
        end
        standIn.setState(scene.owner, 'CleanupCS' .. scene.name)
    end
end

local Cutscenes = standIn.defineClass('Global.Camera.CutsceneScript', standIn.ScriptBase)

method(Cutscenes, 'runCutscene', 's|nan', function(record, name, wait, _, skippable)
    local scene = { name = name, owner = record, isSkippable = skippable ~= 0 }
    if not record.object['state' .. name] then
        native.warn('noState', record.name, name)
    elseif standIn.beginScene(scene) then
        standIn.setState(record, name)
        while wait == 1 and standIn.scene == scene do
            standIn.wait('runCutscene', 0)
        end
    end
end)

method(Cutscenes, 'endCutscene', '|n', function(record, keepsFade)
    standIn.endScene()
    standIn.setState(record, nil)
    if keepsFade ~= 1 then
        standIn.fadeIn(0.5)
    end
end)

for _, name in ipairs { 'fadeToBlack', 'fadeIn' } do
    method(Cutscenes, name, 'n|n', function(_, seconds, wait)
        standIn[name](seconds)
        if wait == 1 then
            standIn.wait(name, seconds)
        end
    end)
end

method(Cutscenes, 'cutTo', 'nnnnnn|n', function(_, ...)
    standIn.stopTask(standIn.level, 'camera')
    putCamera(1, ...)
end)
-- It goes evenly, whatever its easing.
method(Cutscenes, 'camPathTo', 'nnnnnnNnnn|n', function(record, ...)
    local seconds, _, _, wait = select(8, ...)
    local from, to = { unpack(camera) }, { ... }
    for at = 4, 6 do
        from[at] = to[at] - (to[at] - from[at] + 180) % 360 + 180
    end
    to[7] = to[7] or from[7]
    standIn.change(standIn.level, 'camera', seconds, from, { unpack(to, 1, 7) }, function(...) putCamera(1, ...) end)
    record.cameraArrives = standIn.seconds + seconds
    if wait == 1 then
        standIn.wait('camPathTo', seconds)
    end
end)
method(Cutscenes, 'camPathWait', '', function(record)
    standIn.wait('camPathWait', (record.cameraArrives or 0) - standIn.seconds)
end)
method(Cutscenes, 'getChaseIdeal', '', function() return native.chaseCamera() end)
method(Cutscenes, 'placeChar', 'ennnnnn', function(_, ...) standIn.pose(...) end)
