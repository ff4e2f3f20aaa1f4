-- The object Global, and the saved game behind it.
-- luacheck: globals standIn game

local native = standIn.native

local Global = { notSaved = {} }
game.Global, standIn.Global = Global, Global

-- The C++ keeps numbers and strings. Any other value lasts only as long as this run.
local otherValues = {}

---@param key string
---@param bucket string|nil
---@return string
local function fullKey(key, bucket)
    return (bucket or standIn.levelName:sub(1, 2)) .. '/' .. key
end

---@param key string
---@param value any
---@param bucket string|nil
function standIn.save(key, value, bucket)
    otherValues[fullKey(key, bucket)] = not standIn.text(value) and value or nil
    native.saveValue(fullKey(key, bucket), value)
end

---@param key string
---@param bucket string|nil
---@return any
function standIn.load(key, bucket)
    return otherValues[fullKey(key, bucket)] or (native.loadValue(fullKey(key, bucket)))
end

---Defines a method of Global.
---@param name string
---@param signature string
---@param work function
local function define(name, signature, work)
    standIn.method(Global, name, signature, function(_, ...) return work(...) end, 't')
end

define('save', 'sA|s', standIn.save)
define('load', 's|s', standIn.load)
define('saveGlobal', 'sA', function(key, value) standIn.save(key, value, 'Global') end)
define('loadGlobal', 's', function(key) return standIn.load(key, 'Global') end)

---One checkpoint is kept for each area.
---@return string
local function area()
    return standIn.levelName:sub(1, 2):upper()
end

---@return string|nil name Of the saved checkpoint, if it is in this level.
function standIn.checkpoint()
    return standIn.load(area(), 'checkpointLevel') == standIn.levelName:upper()
        and standIn.load(area(), 'checkpoint') or nil
end

---@param name string
function standIn.setCheckpoint(name)
    if not standIn.find(name) then
        native.warn('noCheckpoint', name)
    elseif name ~= standIn.checkpoint() then
        native.tell('checkpoint', name)
    end
    standIn.save(area(), name, 'checkpoint')
    standIn.save(area(), standIn.levelName:upper(), 'checkpointLevel')
end

define('setPlayerRespawnPointName', 's', standIn.setCheckpoint)
define('clearPlayerRespawnPointName', 's', function(prefix) standIn.save(prefix, nil, 'checkpoint') end)

---A playtest that goes on with this saved game may be of any level, so an arrival needs to say which it is in.
---@param levelName string
function standIn.addressArrival(levelName)
    standIn.save('level', standIn.load('teleport', 'levelLoad') and levelName:upper(), 'levelLoad')
end

---@return any name Of the entity at which a change of level has Raz arrive here. It counts once.
function standIn.takeArrival()
    local arrival, levelName = standIn.load('teleport', 'levelLoad'), standIn.load('level', 'levelLoad')
    standIn.save('teleport', nil, 'levelLoad')
    standIn.save('level', nil, 'levelLoad')
    return (not levelName or levelName == standIn.levelName:upper()) and arrival or nil
end
