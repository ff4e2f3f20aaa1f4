-- All that takes time: states, timers and gradual changes. Each is a task of an object, and ends with it.
-- luacheck: globals standIn game resume

local native, records, ScriptBase = standIn.native, standIn.records, standIn.ScriptBase

-- So that a wait of a whole number of frames does not take one more.
local rounding = 1e-5
local tasks = {}
-- When the state that has just yielded wants to go on.
local wakeSeconds = 0

---Calls `run` once in each frame until it returns true. It replaces the object's task of the same key.
---@param record table
---@param key string
---@param run function
function standIn.startTask(record, key, run)
    if not record.isRemoved then
        local task = { record = record, key = key, run = run }
        record.tasks[key], tasks[#tasks + 1] = task, task
    end
end

---@param record table
---@param key string
function standIn.stopTask(record, key)
    record.tasks[key] = nil
end

---Those that start meanwhile have their first turn in the next frame.
function standIn.runTasks()
    for at = 1, #tasks do
        local task = tasks[at]
        local record, key = task.record, task.key
        if record.tasks[key] == task and not record.isAsleep and task.run() and record.tasks[key] == task then
            record.tasks[key] = nil
        end
    end
    local running = {}
    for _, task in ipairs(tasks) do
        running[#running + 1] = task.record.tasks[task.key] == task and task or nil
    end
    tasks = running
end

---@param seconds number
---@return boolean
function standIn.hasCome(seconds)
    return standIn.seconds + rounding >= seconds
end

---@param record table
---@param key string
---@param seconds number
---@param work function
function standIn.after(record, key, seconds, work)
    local due = standIn.seconds + seconds
    standIn.startTask(record, key, function()
        if standIn.hasCome(due) then
            work()
            return true
        end
    end)
end

---Goes evenly from one list of numbers to another, beginning now.
---@param record table
---@param key string
---@param seconds number|nil
---@param from number[]
---@param to number[]
---@param apply function It gets the numbers.
function standIn.change(record, key, seconds, from, to, apply)
    local start = standIn.seconds
    local function run()
        local part = standIn.hasCome(start + (seconds or 0)) and 1 or (standIn.seconds - start) / seconds
        local values = {}
        for at = 1, #to do
            values[at] = from[at] * (1 - part) + to[at] * part
        end
        apply(unpack(values))
        return part == 1
    end
    standIn.stopTask(record, key)
    if not run() then
        standIn.startTask(record, key, run)
    end
end

---Blocks the running state for at least a frame. Anywhere else it is an error.
---@param call string
---@param seconds number
function standIn.wait(call, seconds)
    if not standIn.mayWait then
        native.fail('cannotWait', call)
    end
    wakeSeconds = standIn.seconds + seconds
    coroutine.yield()
end

---Whether the game would run an object's state and path. It warns if not.
---@param record table
---@return boolean
function standIn.isSimulated(record)
    if record.flags[game.ENTITY_NOSIMULATE] then
        native.warn('notSimulated', record.name)
        return false
    end
    return true
end

---@param record table
---@param method string
---@return function task
local function stateTask(record, method)
    local thread
    local due = 0
    local function body()
        record.object[method](record.object)
    end
    return function()
        if not standIn.hasCome(due) or not standIn.isSimulated(record) then
            return
        end
        -- A state that only returns runs again.
        if not thread or coroutine.status(thread) == 'dead' then
            thread = coroutine.create(body)
        end
        standIn.mayWait, wakeSeconds = true, 0
        resume(thread)
        standIn.mayWait, due = false, wakeSeconds
    end
end

---Assumed: endStateX and beginStateX run at once, and a state that is replaced ends where it next waits.
---@param record table
---@param state string|nil
function standIn.setState(record, state)
    local left = record.state
    record.state = nil
    standIn.stopTask(record, 'state')
    if left then
        standIn.callBack(record, 'endState' .. left)
    end
    if not state then
        return
    end
    local object = record.object
    record.state = state
    if object['state' .. state] then
        standIn.startTask(record, 'state', stateTask(record, 'state' .. state))
    elseif not object['beginState' .. state] then
        native.warn('noState', record.name, state)
    end
    standIn.callBack(record, 'beginState' .. state)
end

---@param state string|nil
function ScriptBase:setState(state)
    if records[self] then
        standIn.setState(records[self], standIn.text(state))
    elseif state then
        standIn.refuse('setState', 0, self)
    end
end

---@param _ table
---@param seconds number
function ScriptBase.sleep(_, seconds)
    if not standIn.number(seconds) then
        standIn.refuse('sleep', 1, seconds)
    end
    standIn.wait('sleep', standIn.number(seconds) or 0)
end

standIn.engine('Yield', '', function() standIn.wait('Yield', 0) end)

local levelTimerIds = { ['1'] = true, ['8888'] = true, ['8889'] = true, ['8890'] = true }

---@param record table
---@param seconds number
---@param given any
local function createTimer(record, seconds, given)
    local id = standIn.text(given) or type(given)
    if id ~= given or (record == standIn.level and levelTimerIds[id]) then
        native.warn('timerId', id)
    end
    local due = standIn.seconds + seconds
    standIn.startTask(record, 'timer ' .. id, function()
        if standIn.hasCome(due) then
            due = math.max(due + seconds, standIn.seconds)
            standIn.callBack(record, 'onTimer', id)
        end
    end)
end

standIn.method(ScriptBase, 'createTimerSecs', 'na', createTimer)
standIn.method(ScriptBase, 'createTimer', 'na', function(record, ms, id) createTimer(record, ms / 1000, id) end)
standIn.method(ScriptBase, 'killTimer', 's', function(record, id) standIn.stopTask(record, 'timer ' .. id) end)
function ScriptBase.onTimer() end
