-- Where an entity is, whether it shows, and whether it is solid.
-- luacheck: globals standIn game

local native, engine, method, ScriptBase = standIn.native, standIn.engine, standIn.method, standIn.ScriptBase
local oneOrZero = standIn.oneOrZero

-- The game's own values are not known. These are keys of a record's `flags`.
local collidee, movingGeometry, applyGravity = 1, 2, 3
game.PHYSICS_COLLIDEE, game.PHYSICS_MOVINGGEOMETRY, game.PHYSICS_APPLYGRAVITY = collidee, movingGeometry, applyGravity
game.ENTITY_NOSIMULATE = 4

---@param record table
---@return boolean
function standIn.isShown(record)
    return not (record.isHidden or record.isAsleep) and (record.alpha or 1) > 0
end

---Assumed: hiding leaves the collision on, and whatever has PHYSICS_MOVINGGEOMETRY carries Raz, however it is moved.
---@param record table
local function update(record)
    local isSolid = record.hasCollideGeometry and record.flags[collidee] and not record.isAsleep
    native.setEntityState(record.entity, oneOrZero(standIn.isShown(record)), oneOrZero(isSolid),
        oneOrZero(record.flags[movingGeometry]))
end

---@param record table
---@param x number
---@param y number
---@param z number
function standIn.place(record, x, y, z)
    native.placeEntity(record.entity, x, y, z)
    if record.isEnemy then
        standIn.setOffTriggers(record)
    end
end

---@param record table
---@param x number
---@param y number
---@param z number
function standIn.turn(record, x, y, z)
    native.turnEntity(record.entity, x, y, z)
end

---@param record table
---@param ... number A position, and then angles.
function standIn.pose(record, ...)
    standIn.place(record, ...)
    standIn.turn(record, select(4, ...))
end

---@param record table
function standIn.snapToGround(record)
    local x, y, z = native.groundUnder(record.entity)
    if x then
        standIn.place(record, x, y, z)
    end
end

---Moves it in a straight line, beginning now.
---@param record table
---@param to number[]
---@param seconds number
function standIn.glide(record, to, seconds)
    standIn.change(record, 'move', seconds, { native.poseOf(record.entity) }, to, function(...)
        standIn.place(record, ...)
    end)
end

method(ScriptBase, 'setPosition', 'nnn', standIn.place)
method(ScriptBase, 'setOrientation', 'nnn', standIn.turn)
method(ScriptBase, 'setEverything', 'e', function(record, at) standIn.pose(record, native.poseOf(at.entity)) end)
engine('SnapEntityToGround', 'e', standIn.snapToGround)

method(ScriptBase, 'moveToPos', 'nnnn', function(record, x, y, z, seconds)
    standIn.glide(record, { x, y, z }, seconds)
    standIn.wait('moveToPos', seconds)
end)

---@param record table
---@param axis integer From 1.
---@param degrees number
---@param seconds number
local function turnBy(record, axis, degrees, seconds)
    local from = select(3 + axis, native.poseOf(record.entity))
    standIn.change(record, 'turn ' .. axis, seconds, { from }, { from + degrees }, function(angle)
        local angles = { select(4, native.poseOf(record.entity)) }
        angles[axis] = angle
        standIn.turn(record, unpack(angles))
    end)
end

method(ScriptBase, 'rotateLSO', 'nsn', function(record, degrees, letter, seconds)
    local axis = ({ X = 1, Y = 2, Z = 3 })[letter:upper()]
    if not axis then
        return standIn.refuse('rotateLSO', 2, letter)
    end
    turnBy(record, axis, degrees, seconds)
end)

engine('RotateTowards2D', 'ennnn', function(record, x, _, z, degreesPerSecond)
    local fromX, _, fromZ, _, yaw = native.poseOf(record.entity)
    local degrees = (math.deg(math.atan2(x - fromX, z - fromZ)) - yaw + 180) % 360 - 180
    if degreesPerSecond <= 0 then
        return standIn.refuse('RotateTowards2D', 5, degreesPerSecond)
    end
    local seconds = math.abs(degrees) / degreesPerSecond
    turnBy(record, 2, degrees, seconds > standIn.frameSeconds and seconds or 0)
end)

---@param record table
---@param isHidden boolean
local function setHidden(record, isHidden)
    record.isHidden = isHidden
    update(record)
end

engine('SetEntityVisible', 'en', function(record, visible) setHidden(record, visible == 0) end)
for name, isHidden in pairs { makeInvisible = true, hide = true, makeVisible = false, show = false } do
    method(ScriptBase, name, '', function(record) setHidden(record, isHidden) end)
end

engine('SetEntityAlpha', 'en|n', function(record, alpha, seconds)
    standIn.change(record, 'alpha', seconds, { record.alpha or 1 }, { alpha }, function(now)
        record.alpha = now
        update(record)
    end)
end)

---@param record table
---@param flag number
---@param value number
function standIn.setFlag(record, flag, value)
    record.flags[flag] = value ~= 0 or nil
    update(record)
    if flag == applyGravity and value ~= 0 and record ~= standIn.raz then
        native.tellOnce('notShown', 'PHYSICS_APPLYGRAVITY')
    end
end
engine('SetPhysicsFlag', 'enn', standIn.setFlag)
engine('SetEntityFlag', 'enn', standIn.setFlag)

---Shows the model that its meshName names.
---@param record table
function standIn.loadModel(record)
    local meshName = standIn.text(record.object.meshName)
    if meshName ~= record.meshName then
        record.meshName, record.modelHasCollision = meshName, native.setModel(record.entity, meshName)
    end
end

---@param record table
function standIn.collideWithModel(record)
    record.hasCollideGeometry = record.modelHasCollision
    update(record)
end
engine('SetEntityCollideGeometry', 'e', standIn.collideWithModel)

engine('DomainSleep', 'sn', function(name, sleeps)
    for _, record in pairs(standIn.records) do
        if record.placedIndex and native.isInDomain(record.placedIndex, name) then
            record.isAsleep = sleeps == 1
            update(record)
        end
    end
    native.tellOnce('domain', name)
end)

-- Everything runs here, however far it is from Raz.
engine('SetSimulationCullDistance', 'en', function() end)

-- Assumed: a clip that loops counts from 0 again, and one that is not found is over at once.
engine('GetAnimCompletion', 'e', function(record) return native.clipCompletion(record.entity) end)
method(ScriptBase, 'loadAnim', 's|nn', function(record, ...) native.playClip(record.entity, ...) end)
standIn.notShown {
    StartLineCollision = '', AddLineCollision = '|aaaaaaaa', EndLineCollision = 'en',
    CreateTightropeCollision = '|aaaaaaaa', SetEntitySplineRadius = 'en', TightropeSetBouncy = 'en',
    Spline_AddSkip = 'en|n', SetPhysicsConstant = 'EAn',
}
engine('RegisterCollectible', '|aaa', function() return 1 end)
