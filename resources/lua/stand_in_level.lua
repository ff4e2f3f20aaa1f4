-- The class LevelScript, and the two functions by which the C++ runs a level.
-- luacheck: globals standIn game beginLevel runFrame

local native, method, extend, Global = standIn.native, standIn.method, standIn.extend, standIn.Global

local LevelScript = standIn.defineClass('LevelScript', standIn.ScriptBase)
LevelScript.levelType = 'mental'
LevelScript.bDontPlayThemeAtStart, LevelScript.bCheckForCombatMood, LevelScript.bCustomLevelStart = 0, 0, 0
LevelScript.initCamRadius, LevelScript.initCamAltitude = 735, 14
LevelScript.initCamTargetHeight, LevelScript.initCamFOV = 150, 104
LevelScript.defaultFootSoundName = 'FS_Dirt'

-- By the name of a trigger: the sentence and the word that Raz's entering logs.
local soundZones = {}
local nextLevel

extend(LevelScript, 'onSpawn', function(level)
    Global.levelScript, level.object.demoLevel = level.object, nil
end)

extend(LevelScript, 'onPreBeginLevel', function(level)
    if level.object.onFirstTimeInLevel and not standIn.load('visited', 'area ' .. standIn.levelName:sub(1, 2)) then
        standIn.save('visited', 1, 'area ' .. standIn.levelName:sub(1, 2))
        standIn.callBack(level, 'onFirstTimeInLevel')
    end
end)

extend(LevelScript, 'onBeginLevel', function(level)
    local cutscenes = level.class .. 'Cutscenes'
    Global.camControl = standIn.spawn('CameraControl')
    Global.cutsceneScript = standIn.spawn(standIn.constructorOf(cutscenes) and cutscenes
        or 'Global.Camera.CutsceneScript')
    if level.object.bCustomLevelStart ~= 1 or native.chosenStart() then
        standIn.startRaz(true)
    end
end)

---@param level table
local function registerSoundZones(level)
    for _, mood in ipairs { 'SILENT', 'AMBIENT', 'MEDIUM', 'COMBAT', 'HIGH' } do
        local number = 1
        while standIn.findTrigger('tv_MOOD_' .. mood .. number) do
            soundZones['tv_MOOD_' .. mood .. number], number = { 'mood', mood }, number + 1
        end
    end
    local loops = level.object.tAmbientSoundLoops
    for name, loop in pairs(type(loops) == 'table' and loops or {}) do
        if type(name) == 'string' and type(loop) == 'table' then
            soundZones[name] = { 'ambience', loop.soundCueName }
        end
    end
    for name in pairs(soundZones) do
        standIn.registerTrigger(level, name)
    end
end

extend(LevelScript, 'onPostBeginLevel', function(level)
    local self = level.object
    if self.defaultAmbientSoundName then
        native.tellSound('ambience', self.defaultAmbientSoundName)
    end
    if self.bDontPlayThemeAtStart ~= 1 then
        standIn.playMusic(standIn.text(self.theme))
    end
    registerSoundZones(level)
end)

extend(LevelScript, 'onEnteredTriggerVolume', function(_, name, who)
    if soundZones[name] and who == standIn.raz.object then
        native.tellSound(soundZones[name][1], soundZones[name][2])
    end
end)

method(LevelScript, 'setLevelTheme', 's', function(level, cue)
    level.object.theme = cue
    standIn.playMusic(cue)
end)
method(LevelScript, 'stopLevelTheme', '', function() standIn.playMusic(nil) end)
method(LevelScript, 'overrideTheme', 's', function(_, cue) standIn.playMusic(cue) end)
method(LevelScript, 'restoreTheme', '', function(level) standIn.playMusic(standIn.text(level.object.theme)) end)
method(LevelScript, 'addTutorialBox', 's|an', function(_, text, _, wait) standIn.say('addTutorialBox', text, wait) end)
method(LevelScript, 'startPlayer', '', function() standIn.startRaz(false) end)

method(LevelScript, 'isCutscenePlaying', '', function() return standIn.oneOrZero(standIn.scene) end)
method(LevelScript, 'beginCutscene', 'se|n', function(_, name, owner, unskippable)
    standIn.beginScene { name = name, owner = owner, isSkippable = unskippable ~= 1, endsAtSkip = true }
end)
method(LevelScript, 'endCutscene', 's', function()
    local scene = standIn.endScene()
    if scene then
        standIn.setState(scene.owner, 'CleanupCS' .. scene.name)
    end
end)

---The level ends with this frame.
---@param call string
---@param name any
function standIn.leaveFor(call, name)
    if type(name) ~= 'string' or name == '' then
        return standIn.refuse(call, 1, name)
    end
    nextLevel = nextLevel or name
end
method(LevelScript, 'loadNewLevel', 's', function(_, name) standIn.leaveFor('loadNewLevel', name) end)
standIn.engine('LoadNewLevel', 's', function(name) standIn.leaveFor('LoadNewLevel', name) end)

local function endLevelIfAsked()
    if not nextLevel then
        return
    end
    native.tell('leaves', nextLevel)
    local all = standIn.everyRecord()
    for _, record in ipairs(all) do
        standIn.runHook(record, 'onEndLevel')
    end
    for _, record in ipairs(all) do
        standIn.runHook(record, 'onDestroyed', 1)
    end
    standIn.addressArrival(nextLevel)
    native.leaveFor(nextLevel)
end

---@param index integer
---@return boolean exists
local function makePlaced(index)
    local name, class, editVars, x, y, z, angleX, angleY, angleZ, scaleX, scaleY, scaleZ = native.placedEntity(index)
    if not name then
        return false
    end
    local record = standIn.make(class, name, scaleX, scaleY, scaleZ)
    record.placedIndex = index
    standIn.pose(record, x, y, z, angleX, angleY, angleZ)
    -- Those of the game's own levels may use any of its globals, and such a level must still be walkable.
    if not pcall(standIn.setVariables, record, editVars) then
        native.warn('badVariables', name)
    end
    return true
end

---@param name string
---@param frameSeconds number
function beginLevel(name, frameSeconds)
    standIn.levelName, standIn.frameSeconds = name, frameSeconds
    local class = name:sub(1, 2) .. '.' .. name
    if not standIn.constructorOf(class) then
        native.fail('noClass', class)
    end
    standIn.level = standIn.make(class, 'LevelScript')
    local level = standIn.level.object
    if level.traceRule then
        level.traceRule = function(_, number) native.tellRule(number) end
    end
    standIn.makeRaz()
    local index = 0
    while makePlaced(index) do
        index = index + 1
    end
    standIn.runStages()
    endLevelIfAsked()
end

---Raz has already moved in this frame.
---@param seconds number
---@param beaten integer|nil The entity of the enemy that he defeats.
---@param hasFallen integer|nil
---@param skips integer|nil Whether the player skips the cutscene.
function runFrame(seconds, beaten, hasFallen, skips)
    standIn.seconds = seconds
    standIn.followWithCamera()
    if skips then
        standIn.skipScene()
    end
    if beaten then
        native.tell('defeated', standIn.byEntity[beaten].name)
        standIn.remove(standIn.byEntity[beaten])
    end
    standIn.followRaz(hasFallen)
    standIn.deliverTriggerEvents()
    standIn.runTasks()
    standIn.removeOldTexts()
    endLevelIfAsked()
end
