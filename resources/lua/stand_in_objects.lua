-- Classes, and the life of an object.
-- luacheck: globals standIn game compile

local native, records = standIn.native, standIn.records

-- The hooks that every object gets, in order.
local stages = { 'onSpawn', 'onPreBeginLevel', 'onBeginLevel', 'onPostBeginLevel' }
-- All by the class's name in small letters.
local builtIn, constructors, parents = {}, {}, {}
-- Lists of records, the oldest first.
local byName = {}
-- The stage that all objects have been through.
local finishedStage = 0
-- Those that have yet to go through the last.
local beginning = {}
local madeCount = 0

standIn.byEntity = {}
-- Whether the running code is a state's own.
standIn.mayWait = false

---@param parent table|nil
---@return table
local function derive(parent)
    return setmetatable({ Parent = parent }, { __index = parent })
end

---@param name string|nil Nil for one that is only derived from.
---@param parent table|nil
---@return table
function standIn.defineClass(name, parent)
    local class = derive(parent)
    if name then
        builtIn[name:lower()] = class
    end
    return class
end

---Runs a script's function that must not wait, even if a state has led to it.
---@param work function
---@param ... any
---@return any
local function withoutWaiting(work, ...)
    local mayWait = standIn.mayWait
    standIn.mayWait = false
    local result = work(...)
    standIn.mayWait = mayWait
    return result
end

---Calls a method of an object, if it has it and has not been removed.
---@param record table
---@param method string
---@param ... any
function standIn.callBack(record, method, ...)
    local work = not record.isRemoved and record.object[method]
    if work then
        withoutWaiting(work, record.object, ...)
    end
end

---@param class string
---@return function|false constructor False if the mod has no file for the class.
function standIn.constructorOf(class)
    local key = class:lower()
    if constructors[key] == nil then
        local file, text = native.findScript(class)
        constructors[key] = false
        if file then
            local name = file:match('([^/]*)%.%a+$')
            withoutWaiting(compile(file, text))
            local construct = game[name]
            constructors[key] = function()
                local object = type(construct) == 'function' and withoutWaiting(construct)
                if type(object) ~= 'table' or records[object] then
                    native.fail('noConstructor', file, name)
                end
                return object
            end
        end
    end
    return constructors[key]
end

---Assumed: a parent is constructed once, and shared by all that derive from it.
---@param class string
---@return table|nil
local function parentNamed(class)
    local key = class:lower()
    if not parents[key] then
        local construct = standIn.constructorOf(class)
        parents[key] = construct and construct() or builtIn[key] or standIn.retailClass(class)
    end
    return parents[key]
end

standIn.engine('CreateObject', 's', function(class)
    return derive(parentNamed(class) or native.fail('noClass', class))
end)

---Gives an object a record and a name.
---@param object table
---@param name string
---@param class string
---@param entity integer
---@return table record
function standIn.adopt(object, name, class, entity)
    madeCount = madeCount + 1
    local record = { object = object, name = name, class = class, entity = entity, number = madeCount, stage = 0,
        tasks = {}, flags = {} }
    object.Name, object.Type = name, class
    records[object], standIn.byEntity[entity] = record, record
    byName[name] = byName[name] or {}
    table.insert(byName[name], record)
    if finishedStage < #stages then
        table.insert(beginning, record)
    end
    return record
end

---Assumed: the constructor runs for each object.
---@param class string
---@param name string
---@param ... number The scale of one that is placed in the level.
---@return table record It has had no hook yet.
function standIn.make(class, name, ...)
    local construct = standIn.constructorOf(class)
    local object = construct and construct() or derive(parentNamed(class) or standIn.unknownClass(class))
    return standIn.adopt(object, name, class, native.addEntity(name, class, ...))
end

---@param record table
---@param editVars string|nil
function standIn.setVariables(record, editVars)
    if editVars and editVars ~= '' then
        withoutWaiting(compile(record.name, 'return function(self) ' .. editVars .. '\nend')(), record.object)
    end
end

---Calls a hook, of which an override must call its parent's.
---@param record table
---@param hook string
---@param ... any
function standIn.runHook(record, hook, ...)
    record.reachedHook = nil
    standIn.callBack(record, hook, ...)
    if record.reachedHook ~= hook and not record.isRemoved then
        (record == standIn.level and native.fail or native.warn)('noParentCall', record.class, hook)
    end
end

---@param record table
---@param stage integer
local function catchUp(record, stage)
    while record.stage < stage and not record.isRemoved do
        record.stage = record.stage + 1
        standIn.runHook(record, stages[record.stage])
    end
end

---Takes all objects through each stage in turn, with those that are spawned on the way.
function standIn.runStages()
    for stage = 1, #stages do
        for _, record in ipairs(beginning) do
            catchUp(record, stage)
        end
        finishedStage = stage
    end
    beginning = {}
end

---Assumed: an object that is spawned gets the hooks that the level is past at once.
---@param class string
---@param name string|nil
---@param editVars string|nil
---@return table object
function standIn.spawn(class, name, editVars)
    local record = standIn.make(class, name or class)
    record.isSpawned = true
    standIn.setVariables(record, editVars)
    catchUp(record, math.max(finishedStage, 1))
    return record.object
end
standIn.engine('SpawnScript', 'sS|s', standIn.spawn)

---@param record table
function standIn.remove(record)
    if record.isBeingRemoved then
        return
    end
    record.isBeingRemoved = true
    standIn.runHook(record, 'onDestroyed', 0)
    standIn.forgetTriggersOf(record)
    record.isRemoved, record.tasks = true, {}
    records[record.object], standIn.byEntity[record.entity] = nil, nil
    standIn.removed[record.object] = record.name
    standIn.removeFrom(byName[record.name], record)
    if #byName[record.name] == 0 then
        byName[record.name] = nil
    end
    native.removeEntity(record.entity)
end

---@return table[] records The oldest first.
function standIn.everyRecord()
    local list = {}
    for _, record in pairs(records) do
        list[#list + 1] = record
    end
    table.sort(list, function(a, b) return a.number < b.number end)
    return list
end

---@param name any
---@return table|nil record
function standIn.find(name)
    return byName[name] and byName[name][1]
end

for _, alias in ipairs { 'FindScriptObject', 'fso' } do
    standIn.engine(alias, 's|n', function(name, quiet)
        local record = standIn.find(name)
        if not record and quiet ~= 1 then
            native.warn('notFound', name)
        end
        return record and record.object
    end)
end
standIn.engine('IsDead', 't', function(object) return standIn.oneOrZero(not records[object]) end)

local ScriptBase = standIn.defineClass('ScriptBase')
standIn.ScriptBase = ScriptBase

for _, hook in ipairs { 'onEndLevel', 'onDestroyed', unpack(stages) } do
    ScriptBase[hook] = function(self)
        if records[self] then
            records[self].reachedHook = hook
        end
    end
end

---Defines a hook or callback of one of the stand-in's classes, which calls its parent's first.
---@param class table
---@param hook string
---@param work function It gets the record, and the hook's arguments.
function standIn.extend(class, hook, work)
    local inherited = class[hook]
    class[hook] = function(self, ...)
        inherited(self, ...)
        if records[self] then
            work(records[self], ...)
        end
    end
end

function ScriptBase:killSelf()
    local record = records[self]
    if record and (record == standIn.level or record == standIn.raz) then
        standIn.refuse('killSelf', 0, record.name)
    elseif record then
        standIn.remove(record)
    end
end

---Assumed: a message arrives at once.
standIn.method(ScriptBase, 'sendMessage', 'esA', function(sender, target, message, data)
    standIn.callBack(target, 'on' .. message, data, sender.object)
end)

standIn.method(ScriptBase, 'addSpamListener', 'se', function(record, event, listener)
    record.spam = record.spam or {}
    record.spam[event] = record.spam[event] or {}
    standIn.addTo(record.spam[event], listener)
end)

---Calls a method of each listener that is still in the list when its turn comes.
---@param listeners table[] Those that have been removed are dropped from it.
---@param method string
---@param ... any
function standIn.tellListeners(listeners, method, ...)
    local waiting = {}
    for at, listener in ipairs(listeners) do
        waiting[at] = listener
    end
    for at, listener in ipairs(waiting) do
        if listener.isRemoved then
            standIn.removeFrom(listeners, listener)
        elseif listeners[at] == listener or standIn.positionIn(listeners, listener) then
            standIn.callBack(listener, method, ...)
        end
    end
end

---@param record table
---@param event string
---@param data any
function standIn.spam(record, event, data)
    standIn.tellListeners(record.spam and record.spam[event] or {}, 'listener' .. event, data, record.object)
end
