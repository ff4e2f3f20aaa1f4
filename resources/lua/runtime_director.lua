-- The objects through which the game runs the rest. The level script's own state and callbacks stay the designer's.

--- Runs `work(level, argument)` in a state of its own, where it may sleep.
---@param job { work: fun(level: table, argument: any), argument: any }
function PsyRuntime:startJob(job)
    local worker
    if getn(self.idleWorkers) > 0 then
        worker = tremove(self.idleWorkers)
    else
        self.workerCount = self.workerCount + 1
        worker = SpawnScript('PsyEdit.PsyRules', 'PsyEditRules' .. self.workerCount)
        SetSimulationCullDistance(worker, 0)
    end
    worker.psyLogic, worker.psyJob, self.lastJob = self, job, job
    worker:setState('PsyJob')
end

--- A level's rules are a class that derives from this one and defines `describeRules`.
--- Assumed: an object that derives from ScriptBase alone can be spawned, and runs its state in every frame.
---@param Ob table?
---@return table
function PsyRules(Ob)
    if not Ob then
        Ob = CreateObject('ScriptBase')
    end

    ---@param level table
    function Ob:beginRules(level)
        self.psyLogic = PsyRuntime.new(level, self)
        self:describeRules(self.psyLogic)
        SetSimulationCullDistance(self, 0)
        Global.player:addSpamListener('DartDie', self)
        Global.player:addSpamListener('RazRespawn', self)
        Global.player:addSpamListener('RazRespawnDone', self)
        self.psyLogic:begin()
        self:setState('PsyFrames')
    end

    function Ob:statePsyFrames()
        while 1 do
            Yield()
            self.psyLogic:step(GetFrameSecs())
        end
    end

    function Ob:statePsyJob()
        local job, logic = self.psyJob, self.psyLogic
        job.hasBegun = 1
        job.work(logic.level, job.argument)
        tinsert(logic.idleWorkers, self)
        self:setState(nil)
    end

    ---@param key any
    ---@param who table
    function Ob:onEnteredTriggerVolume(key, who)
        self.psyLogic:noteCrossing(key, who, 1)
    end

    ---@param key any
    ---@param who table
    function Ob:onExitedTriggerVolume(key, who)
        self.psyLogic:noteCrossing(key, who, 0)
    end

    --- A plane is a box with no thickness, which Raz enters and leaves at once, from either side.
    ---@param key string
    ---@param who table
    function Ob:onCrossedTriggerPlane(key, who)
        self.psyLogic:noteCrossing(key, who, 1)
        self.psyLogic:noteCrossing(key, who, 0)
    end

    function Ob:listenerDartDie()
        self.psyLogic:noteDeath()
    end

    function Ob:listenerRazRespawn()
        self.psyLogic:noteDeath()
    end

    function Ob:listenerRazRespawnDone()
        self.psyLogic:noteRespawn()
    end

    return Ob
end
