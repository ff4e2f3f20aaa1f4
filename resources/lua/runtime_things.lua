-- The entities that rules act on, the places that they name, and what rides on what.

--- What it is `on` has been described before.
---@param rider { home: Pose, on: string? }
function PsyRuntime:seat(rider)
    rider.own, rider.now, rider.riders = rider.home, rider.home, {}
    if rider.on then
        rider.carrier = self.things[rider.on]
        tinsert(rider.carrier.riders, rider)
    end
end

---@param place { name: string, home: Pose, on: string?, marker: string? } `marker` names an entity that goes with it
function PsyRuntime:place(place)
    self:seat(place)
    place.isPlace, place.entity = 1, place.marker and FindScriptObject(place.marker, 1)
    self.places[place.name] = place
end

--- One with a `class` is not in the level's file. `isGone` and `isHidden` are its own state; `isAbsent` and `isUnseen`
--- also follow from that of what it is on.
---@param thing { name: string, home: Pose, on: string?, class: string?, isGone: 1?, isSolid: 1?, isWatched: 1? }
function PsyRuntime:thing(thing)
    self:seat(thing)
    thing.zones, thing.isAbsent, thing.isUnseen = {}, thing.class and 1, thing.class and 1
    self.things[thing.name] = thing
    self.lastThing = thing
    tinsert(self.thingList, thing)
end

function PsyRuntime:beginThings()
    for index = 1, getn(self.thingList) do
        local thing = self.thingList[index]
        if not thing.class then
            self:adopt(thing, FindScriptObject(thing.name, 1))
        end
        self:countAsLiving(thing, (thing.entity or thing.class) and 1)
        if thing.isWatched then
            tinsert(self.watched, thing)
        end
    end
end

---@param thing table
---@param entity table?
function PsyRuntime:adopt(thing, entity)
    thing.entity, thing.looksUnseen = entity, nil
    if entity and (thing.legs or thing.carrier or thing.isCast) then
        SetSimulationCullDistance(entity, 0)
    end
    if entity then
        self:addSpheres(thing)
    end
end

--- Moves the entity, and all that rides on it, to where its `own` pose and its carrier put it.
---@param thing table
function PsyRuntime:put(thing)
    local before, now = thing.now, thing.own
    if thing.carrier then
        now = self:carried(thing.carrier, now)
    end
    thing.now = now
    if thing.entity and not thing.path then
        thing.entity:setPosition(now.x, now.y, now.z)
    end
    if thing.entity and not self:facesAs(before, now) then
        thing.entity:setOrientation(now.rx, now.ry, now.rz)
    end
    for index = 1, getn(thing.riders) do
        self:put(thing.riders[index])
    end
end

---@param thing table
function PsyRuntime:bringIn(thing)
    local entity, now = SpawnScript(thing.class, thing.name, thing.variables or ''), thing.now
    if not entity then
        return
    end
    entity:setPosition(now.x, now.y, now.z)
    entity:setOrientation(now.rx, now.ry, now.rz)
    if thing.isEnemy then
        SnapEntityToGround(entity)
        if entity.scriptSpawned then
            entity:scriptSpawned()
        end
    end
    self:adopt(thing, entity)
    self:countAsLiving(thing, 1)
end

--- Lets go of an entity that is about to go, or has gone.
---@param thing table
function PsyRuntime:release(thing)
    self:removeSpheres(thing)
    self:dropPath(thing)
    self:countAsLiving(thing, nil)
    thing.entity = nil
    if thing.legs then
        self:rewind(thing)
    end
end

---@param thing table
function PsyRuntime.applyLook(_, thing)
    local entity, isSeen, isSolid = thing.entity, 1, thing.isSolid or 0
    if thing.isUnseen then
        isSeen, isSolid = 0, 0
    end
    thing.looksUnseen = thing.isUnseen
    -- One that was just spawned may have yet to begin, and would then turn solid again.
    entity.startCollidee = entity.startCollidee and isSolid
    SetEntityVisible(entity, isSeen)
    SetPhysicsFlag(entity, PHYSICS_COLLIDEE, isSolid)
end

--- Makes the game agree with what has become of the thing, and of all that is on it.
---@param thing table
function PsyRuntime:refresh(thing)
    local carrier, entity = thing.carrier or {}, thing.entity
    thing.isAbsent = thing.isGone or carrier.isAbsent
    thing.isUnseen = thing.isAbsent or thing.isHidden or carrier.isUnseen
    if thing.isAbsent and entity then
        self:release(thing)
        entity:killSelf()
    elseif thing.class and not (thing.isAbsent or entity) then
        self:bringIn(thing)
    end
    if thing.entity and thing.looksUnseen ~= thing.isUnseen then
        self:applyLook(thing)
    end
    for index = 1, getn(thing.zones) do
        self:updateZone(thing.zones[index])
    end
    for index = 1, getn(thing.riders) do
        if not thing.riders[index].isPlace then
            self:refresh(thing.riders[index])
        end
    end
end

---@param thing table
---@param isLiving 1?
function PsyRuntime:countAsLiving(thing, isLiving)
    local rules, change = self:rulesOf('dead', thing.name), (isLiving or 0) - (thing.isLiving or 0)
    thing.isLiving = isLiving
    for index = 1, getn(rules) do
        rules[index].living = rules[index].living + change
    end
end

--- Raz has taken or defeated it.
---@param thing table
function PsyRuntime:finish(thing)
    thing.isGone = 1
    self:refresh(thing)
    self:fireAll('taken', thing.name)
    local rules = self:rulesOf('dead', thing.name)
    for index = 1, getn(rules) do
        if rules[index].living == 0 then
            self:fire(rules[index])
        end
    end
end

--- The game tells nobody that an entity has gone.
---@param thing table
function PsyRuntime:watch(thing)
    if thing.entity and IsDead(thing.entity) == 1 then
        self:release(thing)
        self:finish(thing)
    end
end

function PsyRuntime:stepThings()
    local touched, count, mostWatchedInAFrame = self.touched, getn(self.watched), 100
    self.touched = {}
    for index = 1, getn(touched) do
        if not touched[index].isAbsent then
            self:finish(touched[index])
        end
    end
    for _ = 1, min(count, mostWatchedInAFrame) do
        self.lastWatched = mod(self.lastWatched, count) + 1
        self:watch(self.watched[self.lastWatched])
    end
end

---@param name string
---@param state 'isGone'|'isHidden'
---@param value 1?
function PsyRuntime:alter(name, state, value)
    local thing = self.things[name]
    self:watch(thing)
    thing[state] = value
    self:refresh(thing)
end

---@param action { target: string }
function PsyRuntime:doShow(action)
    self:alter(action.target, 'isHidden', nil)
end

---@param action { target: string }
function PsyRuntime:doHide(action)
    self:alter(action.target, 'isHidden', 1)
end

---@param action { target: string }
function PsyRuntime:doSpawn(action)
    self:alter(action.target, 'isGone', nil)
end

---@param action { target: string }
function PsyRuntime:doRemove(action)
    self:alter(action.target, 'isGone', 1)
end
