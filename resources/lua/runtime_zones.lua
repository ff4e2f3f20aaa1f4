-- A zone is what rules know as a trigger. Its shapes are a box or plane of the level's file, or spheres on an entity.

--- The spheres that follow are this zone's. One that is `on` a thing works only while that is there and seen.
---@param zone { name: string?, on: string?, isInFile: 1?, takes: 1? } with `takes`, it makes that thing a pickup
function PsyRuntime:zone(zone)
    zone.spheres, zone.within = {}, 0
    if zone.on then
        zone.owner = self.things[zone.on]
        tinsert(zone.owner.zones, zone)
    end
    if zone.isInFile then
        self.shapes[zone.name] = { zone = zone }
        RegisterTriggerVolume(self.director, zone.name)
    end
    self.lastZone = zone
    tinsert(self.zones, zone)
end

---@param sphere { x: number, y: number, z: number, radius: number } in the space of the zone's owner
function PsyRuntime:sphere(sphere)
    sphere.zone = self.lastZone
    tinsert(self.lastZone.spheres, sphere)
end

---@param thing table
---@param visit fun(self: table, sphere: table)
function PsyRuntime:forEachSphere(thing, visit)
    for index = 1, getn(thing.zones) do
        local spheres = thing.zones[index].spheres
        for at = 1, getn(spheres) do
            visit(self, spheres[at])
        end
    end
end

---@param sphere table
function PsyRuntime:addSphere(sphere)
    sphere.handle = TriggerSphere_New(sphere.x, sphere.y, sphere.z, sphere.radius, sphere.zone.owner.entity)
    self.shapes[sphere.handle] = sphere
    Trigger_RegisterListener(sphere.handle, self.director)
end

---@param sphere table
function PsyRuntime:removeSphere(sphere)
    self.shapes[sphere.handle] = nil
    sphere.within, sphere.zone.within = 0, 0
    Trigger_UnregisterListener(sphere.handle, self.director)
    TriggerSphere_Delete(sphere.handle)
end

---@param thing table
function PsyRuntime:addSpheres(thing)
    self:forEachSphere(thing, self.addSphere)
end

---@param thing table
function PsyRuntime:removeSpheres(thing)
    self:forEachSphere(thing, self.removeSphere)
end

---@param key any the name of a box or plane, or the handle of a sphere
---@param who table
---@param within 0|1
function PsyRuntime:noteCrossing(key, who, within)
    local shape = self.shapes[key]
    if shape and who == Global.player then
        shape.zone.within = shape.zone.within + within - (shape.within or 0)
        shape.within = within
        self:updateZone(shape.zone)
    end
end

---@param zone table
function PsyRuntime:enter(zone)
    if zone.takes then
        tinsert(self.touched, zone.owner)
        return
    end
    local rules, arrivedBy = self:rulesOf('enter', zone.name), self.arrivedBy or (self.dyingSeconds and 'teleport')
    for index = 1, getn(rules) do
        if not (arrivedBy and rules[index].moves == arrivedBy) then
            self:fire(rules[index])
        end
    end
end

--- Only where a cutscene leaves Raz counts, since one that is skipped does not take him along its way.
---@param zone table
function PsyRuntime:updateZone(zone)
    local holdsRaz = zone.within > 0 and not (zone.owner and zone.owner.isUnseen)
    if self.scene then
        return
    elseif holdsRaz and not zone.isEntered then
        zone.isEntered = 1
        self:enter(zone)
    elseif zone.isEntered and not holdsRaz then
        zone.isEntered = nil
        self:fireAll('leave', zone.name or '')
    end
end
