-- Paths, and entities that ride them. Assumed: a path is straight from point to point, and is ridden at an even speed.
-- luacheck: globals standIn game

local engine = standIn.engine

local closedLoop = 1
game.kSPLINEPATH_ONCE = 0
-- So that points in the same place are still met one after the other.
local shortestSegment = 1e-3
-- Lists of { x, y, z }, by handle.
local paths = {}

---@param given table From index 0.
---@return integer|nil handle Nil unless there are two points or more, each with all its numbers.
local function createPath(given)
    local points = {}
    while type(given[#points]) == 'table' do
        local point = given[#points]
        local x, y, z = standIn.number(point.xpos), standIn.number(point.ypos), standIn.number(point.zpos)
        if not (x and y and z) then
            return nil
        end
        points[#points + 1] = { x, y, z }
    end
    if #points < 2 then
        return nil
    end
    local handle = standIn.newHandle()
    paths[handle] = points
    return handle
end

---@param record table
local function placeOnPath(record)
    local ride = record.ride
    local segment, marks = ride.segment, ride.marks
    local from, to = ride.points[segment], ride.points[segment % #ride.points + 1]
    local part = (ride.distance - marks[segment]) / (marks[segment + 1] - marks[segment])
    local x, y, z = to[1] - from[1], to[2] - from[2], to[3] - from[3]
    standIn.place(record, from[1] + x * part, from[2] + y * part, from[3] + z * part)
    if ride.turns and (x ~= 0 or z ~= 0) then
        standIn.turn(record, 0, math.deg(math.atan2(x * ride.direction, z * ride.direction)), 0)
    end
end

---Takes it from the end of one segment to the start of the next.
---@param ride table
---@return boolean hasNext
local function enterNextSegment(ride)
    local segment, last = ride.segment + ride.direction, #ride.marks - 1
    if segment < 1 or segment > last then
        if not ride.isLoop then
            return false
        end
        segment = segment < 1 and last or 1
        ride.distance = ride.direction > 0 and 0 or ride.marks[last + 1]
    end
    ride.segment = segment
    return true
end

---@param record table
---@param ride table
local function rideOn(record, ride)
    local length = ride.marks[#ride.marks]
    local seconds = math.min(standIn.seconds - ride.clock, standIn.frameSeconds)
    ride.clock = standIn.seconds
    -- A callback may change the ride, or end it.
    while seconds > 0 and ride.speed > 0 and record.ride == ride and not record.isRemoved do
        local speed = length * math.min(ride.speed / ride.seconds, 1 / standIn.frameSeconds)
        local goal = ride.direction > 0 and ride.segment + 1 or ride.segment
        local secondsToGoal = math.abs(ride.marks[goal] - ride.distance) / speed
        if ride.distance == ride.marks[goal] then
            seconds = enterNextSegment(ride) and seconds or 0
        elseif secondsToGoal > seconds + 1e-6 then
            ride.distance, seconds = ride.distance + ride.direction * speed * seconds, 0
            placeOnPath(record)
        else
            ride.distance, seconds = ride.marks[goal], seconds - secondsToGoal
            placeOnPath(record)
            -- The game may give the number as text.
            standIn.callBack(record, 'onSplinePointArrive', tostring((goal - 1) % #ride.points + 1))
        end
    end
end

---@param record table
---@param handle integer
---@param seconds number
---@param mode number
local function usePath(record, handle, seconds, mode)
    local points, marks = paths[handle], { 0 }
    for at = 1, mode == closedLoop and #points or #points - 1 do
        local from, to = points[at], points[at % #points + 1]
        local length = math.sqrt((to[1] - from[1]) ^ 2 + (to[2] - from[2]) ^ 2 + (to[3] - from[3]) ^ 2)
        marks[at + 1] = marks[at] + math.max(length, shortestSegment)
    end
    local ride = { points = points, marks = marks, isLoop = mode == closedLoop, seconds = seconds, speed = 1,
        direction = 1, segment = 1, distance = 0, clock = standIn.seconds }
    record.ride = ride
    placeOnPath(record)
    standIn.startTask(record, 'path', function()
        if standIn.isSimulated(record) then
            rideOn(record, ride)
        end
    end)
end

engine('CreateSplinePath', 'nt', function(_, points)
    return createPath(points) or standIn.refuse('CreateSplinePath', 2, points)
end)

engine('CreateAbsolutePath', 'ennt', function(record, seconds, mode, points)
    if seconds <= 0 then
        return standIn.refuse('CreateAbsolutePath', 2, seconds)
    end
    local handle = createPath(points)
    if not handle then
        return standIn.refuse('CreateAbsolutePath', 4, points)
    end
    usePath(record, handle, seconds, mode)
    return handle
end)

engine('UsePath', 'nenn', function(handle, record, seconds, mode)
    if not paths[handle] then
        standIn.refuse('UsePath', 1, handle)
    elseif seconds <= 0 then
        standIn.refuse('UsePath', 3, seconds)
    else
        usePath(record, handle, seconds, mode)
    end
end)

engine('DetachFromSpline', 'e', function(record)
    record.ride = nil
    standIn.stopTask(record, 'path')
end)
engine('DestroyPath', 'n', function(handle) paths[handle] = nil end)

---Defines a call that does nothing to an entity that is on no path.
---@param name string
---@param work function It gets the ride, the call's number and the record.
local function changesRide(name, work)
    engine(name, 'en', function(record, number)
        if record.ride then
            work(record.ride, number, record)
        end
    end)
end

changesRide('SplineForceMove', function() end)
changesRide('SplineUnidirectional', function() end)
changesRide('SplineOrientationFlag', function(ride, turns) ride.turns = turns == 1 end)
changesRide('SplineSpeedRel', function(ride, factor) ride.speed = factor end)
changesRide('SplineDirection', function(ride, direction) ride.direction = direction < 0 and -1 or 1 end)
changesRide('SplinePositionAtWaypoint', function(ride, index, record)
    if not ride.points[index + 1] then
        return standIn.refuse('SplinePositionAtWaypoint', 2, index)
    end
    ride.segment, ride.distance = math.min(index + 1, #ride.marks - 1), ride.marks[index + 1]
    placeOnPath(record)
end)
standIn.notShown { CreateRelativePath = '|aaaa' }
