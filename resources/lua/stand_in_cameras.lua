-- Cutscenes and cameras. The playtest keeps its own camera, but a scene still runs, so that its results happen.
-- luacheck: globals standIn game

local native, engine, method = standIn.native, standIn.engine, standIn.method

game.kCAMERA_CHASE, game.kCAMERA_SCRIPT = 0, 1

standIn.notShown {
    SetCamera = 'n', SetCameraFieldOfView = 'n|nnn', RunCameraPath = 'n|n', DeleteCameraPath = 'n',
    ClearCameraPath = '', AttachCameraToEntity = 'E|nnnnnn', SetCameraFixedTarget = 'nnn|n',
    SetCameraPrimaryTarget = 'E|n', CameraStartShakePeriodic = 'nnnnnnn', SetCameraShakeEnable = 'n',
    CameraStopShake = '', RestoreChaseCameraSettings = '',
}
-- The playtest's camera does this whenever Raz is placed.
engine('MoveCameraToIdeal', '', function() end)
engine('IsCameraPathRunning', '', function() return 0 end)
engine('CreateCameraPath', 'tnnn', standIn.newHandle)

for _, what in ipairs { 'Position', 'Orientation' } do
    local values = { 0, 0, 0 }
    engine('SetCamera' .. what, 'nnn', function(...)
        values = { ... }
        native.tellOnce('notShown', 'SetCamera' .. what)
    end)
    engine('GetCamera' .. what, '', function() return unpack(values) end)
end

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
    standIn.updateControl()
end

---@param call string
---@param name string
---@param owner table
---@return boolean hasBegun
function standIn.beginScene(call, name, owner)
    if standIn.scene then
        native.warn('nested', name)
        return false
    end
    native.tellOnce('notShown', call)
    setScene { name = name, owner = owner }
    return true
end

---@return table|nil scene The one that was running.
function standIn.endScene()
    local scene = standIn.scene
    setScene(nil)
    return scene
end

local Cutscenes = standIn.defineClass('Global.Camera.CutsceneScript', standIn.ScriptBase)

method(Cutscenes, 'runCutscene', 's|n', function(record, name, wait)
    if not record.object['state' .. name] then
        native.warn('noState', record.name, name)
    elseif standIn.beginScene('runCutscene', name, record) then
        local scene = standIn.scene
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

standIn.notShown({ cutTo = 'nnnnnn|n' }, Cutscenes)
method(Cutscenes, 'camPathTo', 'nnnnnnNnnn|n', function(record, ...)
    local seconds, _, _, wait = select(8, ...)
    native.tellOnce('notShown', 'camPathTo')
    record.cameraArrives = standIn.seconds + seconds
    if wait == 1 then
        standIn.wait('camPathTo', seconds)
    end
end)
method(Cutscenes, 'camPathWait', '', function(record)
    standIn.wait('camPathWait', (record.cameraArrives or 0) - standIn.seconds)
end)
method(Cutscenes, 'getChaseIdeal', '', function() return native.poseOf(standIn.raz.entity) end)
method(Cutscenes, 'placeChar', 'ennnnnn', function(_, ...) standIn.pose(...) end)
