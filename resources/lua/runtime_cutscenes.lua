-- Cutscenes play one at a time. Skipping runs the rest in the same steps as watching, but many to a frame and unseen.

--- The camera's takes follow, then the actors, and then the cues in the order of time.
---@param scene { name: string, seconds: number, skippable: 0|1 }
function PsyRuntime:cutscene(scene)
    scene.takes, scene.actors, scene.cues, scene.cuesAfter = {}, {}, {}, {}
    self.scenes[scene.name], self.lastScene, self.lastLane = scene, scene, scene
end

--- A rule that the cutscene fires at a time. Its actions follow.
---@param seconds number
function PsyRuntime:cue(seconds)
    self:rule({ seconds = seconds })
    tinsert(self.lastScene.cues, self.lastRule)
end

--- One that it fires when the player is back in control.
function PsyRuntime:cueAfter()
    self:rule({})
    tinsert(self.lastScene.cuesAfter, self.lastRule)
end

--- One that is playing or waiting already is not played twice.
---@param action { target: string }
function PsyRuntime:doPlayCutscene(action)
    local scene = self.scenes[action.target]
    if not scene.isDue then
        scene.isDue = 1
        tinsert(self.dueScenes, scene)
    end
end

--- Assumed: any entity can say a line of plain text, and does not wait for it.
---@param action { target: string?, text: string }
function PsyRuntime:doSay(action)
    local speaker = Global.player
    if action.target then
        self:watch(self.things[action.target])
        speaker = self.things[action.target].entity
    end
    if speaker and not self.isSkipping then
        speaker:sayLine(action.text)
    end
end

---@param action { clip: string, seconds: number, loops: 1? }
function PsyRuntime:doSceneClip(action)
    self.scene.holdsRaz = 1
    self:playClip(nil, action.clip, action.seconds, action.loops)
end

---@param action { red: number, green: number, blue: number, from: number, to: number, seconds: number }
function PsyRuntime:doFade(action)
    self.fadeColour = action
    self:fadeScreen(action.from, action.to, action.seconds)
end

--- Assumed: the game finds the two states of a cutscene among methods that were given to its object after it was made.
--- So a level needs no class of cutscenes, and may have one of its own.
---@param cutscenes table
function PsyRuntime:teachStates(cutscenes)
    cutscenes.psyLogic = self
    function cutscenes.statePsyScene(cs)
        while cs.psyLogic.scene and cs.psyLogic.scene.settlingFrames ~= 0 do
            Yield()
        end
        cs:setState('CleanupCSPsyScene')
    end
    --- Assumed: skipping comes here, and this state may wait before it ends the cutscene.
    function cutscenes.stateCleanupCSPsyScene(cs)
        local logic = cs.psyLogic
        logic:skipScene()
        while logic.scene and logic.scene.settlingFrames ~= 0 do
            Yield()
        end
        cs:endCutscene(1)
        logic:endScene()
    end
end

---@return 1? isSo
function PsyRuntime:mayBeginScene()
    return self.dueScenes[1] and not (self.scene or self.dyingSeconds or self.isLeaving)
        and self.level:isCutscenePlaying() ~= 1
end

function PsyRuntime:beginDueScene()
    local heldCamera = self.holdsCamera
    self.holdsCamera = nil
    if not self:mayBeginScene() then
        if heldCamera then
            SetCamera(kCAMERA_CHASE)
        end
        return
    end
    local scene = tremove(self.dueScenes, 1)
    scene.whole, scene.part, scene.at, scene.sample, scene.nextCue = 0, 0, 1, 1, 1
    scene.settlingFrames, scene.hasPlacedRaz, scene.holdsRaz, scene.wasSeen = nil, nil, nil, nil
    for index = 1, getn(scene.actors) do
        scene.actors[index].at, scene.actors[index].sample = 1, 1
    end
    self.scene = scene
    self:teachStates(Global.cutsceneScript)
    Global.cutsceneScript:runCutscene('PsyScene', 0, nil, scene.skippable)
    if (self.cover or 0) > 0 then
        self:fadeScreen(self.cover, 0, 0.5)
    end
    self:putActors()
    self:advanceScene(0)
    self:putCamera()
end

--- The game moves what is on a path by its own clock, which neither hurries nor waits.
function PsyRuntime:dropPaths()
    for index = 1, getn(self.movers) do
        self:dropPath(self.movers[index])
    end
end

function PsyRuntime:skipScene()
    if self.scene and not (self.scene.settlingFrames or self.isSkipping) then
        self:fadeScreen(255, 255, 0)
        self.isSkipping = 1
        self:dropPaths()
    end
end

---@param whole number
---@param part number
---@param seconds number how much later that is
function PsyRuntime:passTime(whole, part, seconds)
    self.scene.whole, self.scene.part = whole + floor(part), part - floor(part)
    if seconds > 0 then
        self:stepWorld(seconds)
    end
    self:putActors()
end

--- Each cue happens at its exact time, however long the frame is.
---@param seconds number
function PsyRuntime:advanceScene(seconds)
    local scene = self.scene
    while not scene.settlingFrames do
        local cue = scene.cues[scene.nextCue]
        local time = cue and cue.seconds or scene.seconds
        local left = -self:since(time)
        if left > seconds then
            self:passTime(scene.whole, scene.part + seconds, seconds)
            return
        elseif left > 0 then
            self:passTime(floor(time), time - floor(time), left)
            seconds = seconds - left
        end
        scene.nextCue = scene.nextCue + 1
        if cue then
            self:fire(cue)
            self:runDue()
        else
            self:reachSceneEnd()
        end
    end
end

--- The game needs a few frames to say which triggers Raz is now in.
function PsyRuntime:reachSceneEnd()
    self.scene.settlingFrames = 2
    self:dropPaths()
    if self.scene.hasPlacedRaz then
        SnapEntityToGround(Global.player)
    end
end

--- A function of the designer's begins in a frame of its own, before the rest goes on.
---@param seconds number the length of the frame
function PsyRuntime:hurryScene(seconds)
    local steps = 20 + 5000 / (10 + getn(self.movers) + getn(self.timerList) + getn(self.scene.actors))
    while steps > 0 and not self.scene.settlingFrames and (not self.lastJob or self.lastJob.hasBegun) do
        self:advanceScene(min(max(seconds, 1 / 120), 1 / 30))
        steps = steps - 1
    end
end

--- If the game ends the cutscene in some other way than through its states, that counts as skipping too.
---@param seconds number
function PsyRuntime:stepScene(seconds)
    local scene, isPlaying = self.scene, self.level:isCutscenePlaying() == 1
    scene.wasSeen = scene.wasSeen or isPlaying
    if scene.wasSeen and not isPlaying then
        self:skipScene()
    end
    if scene.settlingFrames == 0 and not isPlaying then
        self:endScene()
    elseif scene.settlingFrames then
        scene.settlingFrames = max(scene.settlingFrames - 1, 0)
    elseif self.isSkipping then
        self:hurryScene(seconds)
    else
        self:advanceScene(seconds)
        self:putCamera()
    end
end

--- The picture comes back, unless what follows takes charge of it.
function PsyRuntime:endScene()
    local scene, cover = self.scene, self.cover or 0
    if not scene then
        return
    end
    if self.isSkipping then
        cover = 255
    end
    self.scene, self.isSkipping, self.cover, scene.isDue = nil, nil, nil, nil
    if scene.holdsRaz then
        self:freeRaz()
    end
    SetCameraFieldOfView(self:gameFieldOfView())
    MoveCameraToIdeal()
    for index = 1, getn(self.zones) do
        self:updateZone(self.zones[index])
    end
    for index = 1, getn(scene.cuesAfter) do
        self:fire(scene.cuesAfter[index])
    end
    self:fireAll('ends', scene.name)
    self:runDue()
    if cover > 0 and not (self.cover or self.isLeaving) then
        self:fadeScreen(cover, 0, 0.5)
    end
    -- The next begins in a frame, which must not show the chase camera.
    if self:mayBeginScene() then
        self.holdsCamera = 1
        SetCamera(kCAMERA_SCRIPT)
    end
end
