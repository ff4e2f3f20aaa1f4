-- Who listens to which trigger. The C++ finds what Raz sets off.
-- luacheck: globals standIn game

local native, engine, ScriptBase = standIn.native, standIn.engine, standIn.ScriptBase

-- As PlayedTriggers::Event::Kind.
local enters, leaves, crossesFromBack = 0, 1, 3
-- By the C++'s id, by handle and by name. Those who registered by name are told the name, and the others the handle.
local byId, byHandle, byName = {}, {}, {}
local bySmallName = {}

---@param id integer
---@param name string|nil Nil for a sphere.
---@return table
local function addTrigger(id, name)
    local trigger = { id = id, name = name, handle = standIn.newHandle(), nameListeners = {}, handleListeners = {} }
    byId[id], byHandle[trigger.handle] = trigger, trigger
    return trigger
end

for id = 0, math.huge do
    local name, isPlane = native.placedTrigger(id)
    if not name then
        break
    end
    local trigger = addTrigger(id, name)
    trigger.isPlane = isPlane
    byName[name], bySmallName[name:lower()] = byName[name] or trigger, bySmallName[name:lower()] or trigger
end

---@param name string
---@return table|nil trigger
function standIn.findTrigger(name)
    return byName[name]
end

---@param name string
---@return string spelling That of a trigger with this name in any case, if there is one.
function standIn.spellingOfTrigger(name)
    return (bySmallName[name:lower()] or { name = name }).name
end

---@param trigger table
---@param kind integer
---@param record table
local function setOff(trigger, kind, record)
    local callback = kind == enters and 'onEnteredTriggerVolume' or kind == leaves and 'onExitedTriggerVolume'
        or 'onCrossedTriggerPlane'
    local fromBack = kind > leaves and standIn.oneOrZero(kind == crossesFromBack) or nil
    standIn.tellListeners(trigger.nameListeners, callback, trigger.name, record.object, fromBack)
    standIn.tellListeners(trigger.handleListeners, callback, trigger.handle, record.object, fromBack)
end

---Assumed: Raz enters a trigger when he comes into it, so one who registers while he is inside is not told.
function standIn.deliverTriggerEvents()
    -- First all, since a callback may delete a sphere and give its id to another.
    local events = {}
    for id, kind in native.nextTriggerEvent do
        events[#events + 1] = { trigger = byId[id], kind = kind }
    end
    for _, event in ipairs(events) do
        if byHandle[event.trigger.handle] then
            setOff(event.trigger, event.kind, standIn.raz)
        end
    end
end

---Lets an entity other than Raz, which has been moved, enter and leave boxes.
---@param record table
function standIn.setOffTriggers(record)
    if record.tasks.triggers then
        return
    end
    standIn.startTask(record, 'triggers', function()
        standIn.stopTask(record, 'triggers')
        local before, now = record.boxes or {}, { native.boxesAround(record.entity) }
        record.boxes = now
        for _, id in ipairs(before) do
            if not standIn.positionIn(now, id) then
                setOff(byId[id], leaves, record)
            end
        end
        for _, id in ipairs(now) do
            if not standIn.positionIn(before, id) then
                setOff(byId[id], enters, record)
            end
        end
    end)
end

---@param record table
---@param name string
function standIn.registerTrigger(record, name)
    if byName[name] then
        standIn.addTo(byName[name].nameListeners, record)
    else
        native.warn('noTrigger', name)
    end
end
engine('RegisterTriggerVolume', 'es|n', standIn.registerTrigger)

engine('UnregisterTriggerVolume', 'es', function(record, name)
    standIn.removeFrom(byName[name] and byName[name].nameListeners or {}, record)
end)

engine('TriggerOBB_Lookup', 'As', function(_, name)
    return byName[name] and not byName[name].isPlane and byName[name].handle or nil
end)

---@param x number
---@param y number
---@param z number
---@param radius number
---@param owner table|nil
---@return table trigger
function standIn.newSphere(x, y, z, radius, owner)
    local sphere = addTrigger(native.addSphere(x, y, z, radius, owner and owner.entity))
    if owner then
        sphere.owner, owner.spheres = owner, owner.spheres or {}
        table.insert(owner.spheres, sphere)
    end
    return sphere
end
engine('TriggerSphere_New', 'nnnn|e', function(...) return standIn.newSphere(...).handle end)

---@param sphere table
local function deleteSphere(sphere)
    byId[sphere.id], byHandle[sphere.handle] = nil, nil
    native.removeSphere(sphere.id)
    standIn.removeFrom(sphere.owner and sphere.owner.spheres or {}, sphere)
end

---@param record table It is about to be removed.
function standIn.forgetTriggersOf(record)
    while record.spheres and record.spheres[1] do
        deleteSphere(record.spheres[#record.spheres])
    end
end

---Defines a call whose first argument is the handle of a trigger.
---@param name string
---@param signature string Of the others.
---@param work function
local function takesTrigger(name, signature, work)
    engine(name, 'n' .. signature, function(handle, ...)
        if not byHandle[handle] then
            return standIn.refuse(name, 1, handle)
        end
        return work(byHandle[handle], ...)
    end)
end

takesTrigger('TriggerSphere_Delete', '', function(trigger)
    if not trigger.name then
        deleteSphere(trigger)
    end
end)
takesTrigger('Trigger_ContainsEntity', 'e', function(trigger, record)
    return standIn.oneOrZero(native.triggerHolds(trigger.id, record.entity))
end)
takesTrigger('Trigger_RegisterListener', 'e', function(trigger, record)
    standIn.addTo(trigger.handleListeners, record)
end)
takesTrigger('Trigger_UnregisterListener', 'e', function(trigger, record)
    standIn.removeFrom(trigger.handleListeners, record)
end)

function ScriptBase.onEnteredTriggerVolume() end
function ScriptBase.onExitedTriggerVolume() end
function ScriptBase.onCrossedTriggerPlane() end
