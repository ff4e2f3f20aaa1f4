-- The camera and the actors of a cutscene go straight from each sample of a take to the next.
-- A stance is a list: x, y, z, yaw, pitch and roll, and for the camera its true field of view, its shake, and its share
-- of the way from the take's anchor to the chase camera.

---@class Lane: { name: string?, takes: table[], at: number, sample: number }

--- The takes that follow are this actor's, and no longer the camera's.
---@param lane { name: string? } a thing's name, or nil for Raz
function PsyRuntime:actor(lane)
    lane.takes = {}
    self.lastLane = lane
    tinsert(self.lastScene.actors, lane)
end

--- Its samples follow.
---@param take { anchor: number[]?, turn: number?, rate: number?, places: 1? }
function PsyRuntime:take(take)
    take.samples = {}
    self.lastTake = take
    tinsert(self.lastLane.takes, take)
end

---@param seconds number
---@param stance number[]
function PsyRuntime:stance(seconds, stance)
    local take = self.lastTake
    stance.seconds, take.start, take.finish = seconds, take.start or seconds, seconds
    tinsert(take.samples, stance)
end

--- The cutscene's clock has whole seconds and a part, since one number would lose a little in every frame.
---@param seconds number
---@return number
function PsyRuntime:since(seconds)
    return (self.scene.whole - seconds) + self.scene.part
end

--- In the lane's take at this moment, or at its end.
---@param lane Lane
---@return number[]
function PsyRuntime:stanceOf(lane)
    local samples, stance = lane.takes[lane.at].samples, {}
    while samples[lane.sample + 2] and self:since(samples[lane.sample + 1].seconds) >= 0 do
        lane.sample = lane.sample + 1
    end
    local a, b = samples[lane.sample], samples[lane.sample + 1]
    local share = min(self:since(a.seconds) / max(b.seconds - a.seconds, 1e-9), 1)
    for index = 1, getn(a) do
        stance[index] = a[index] + (b[index] - a[index]) * share
    end
    return stance
end

---@param stance number[]
---@param x number
---@param y number
---@param z number
---@return number, number, number
function PsyRuntime:rotatedBy(stance, x, y, z)
    x, y = self:turned(x, y, stance[6])
    y, z = self:turned(y, z, stance[5])
    z, x = self:turned(z, x, stance[4])
    return x, y, z
end

--- A stance rolls first, and a script's angles last.
---@param stance number[]
---@return Pose
function PsyRuntime:poseOf(stance)
    stance[4] = mod(stance[4], 360)
    local pose = self:pose(stance[1], stance[2], stance[3], stance[5], stance[4], 0)
    if stance[6] ~= 0 then
        local xx, xy, xz = self:rotatedBy(stance, 1, 0, 0)
        local _, yy, yz = self:rotatedBy(stance, 0, 1, 0)
        local _, zy, zz = self:rotatedBy(stance, 0, 0, 1)
        pose.rx, pose.ry, pose.rz = self:anglesOf(xx, xy, xz, yy, yz, zy, zz)
    end
    return pose
end

--- Assumed: `setPosition` in every frame holds Raz against gravity.
---@param lane Lane
function PsyRuntime:putActor(lane)
    local pose, places = self:poseOf(self:stanceOf(lane)), lane.takes[lane.at].places
    if not lane.name then
        if places then
            self.scene.hasPlacedRaz = 1
            Global.player:setPosition(pose.x, pose.y, pose.z)
            SetVelocity(Global.player, 0, 0, 0)
        end
        Global.player:setOrientation(pose.rx, pose.ry, pose.rz)
        return
    end
    local thing = self.things[lane.name]
    self:watch(thing)
    if thing.legs then
        self:doStopMover({ target = lane.name })
    end
    if not places then
        pose.x, pose.y, pose.z = thing.own.x, thing.own.y, thing.own.z
    end
    thing.own = pose
    self:put(thing)
end

--- A take that ends between two frames still leaves its actor at its end.
function PsyRuntime:putActors()
    local actors = self.scene.actors
    for index = 1, getn(actors) do
        local lane = actors[index]
        while lane.takes[lane.at] and self:since(lane.takes[lane.at].start) >= 0 do
            self:putActor(lane)
            if self:since(lane.takes[lane.at].finish) < 0 then
                break
            end
            lane.at, lane.sample = lane.at + 1, 1
        end
    end
end

--- As a script says it.
---@return number
function PsyRuntime:gameFieldOfView()
    return self.level.initCamFOV or 104
end

--- Assumed: `getChaseIdeal` gives a position and a script's angles, in any frame of a cutscene.
---@param stance number[]
---@param take { anchor: number[], turn: number } it goes the way round that is nearest to `turn` degrees
function PsyRuntime:mixWithGame(stance, take)
    local anchor, ideal = take.anchor, self:pose(Global.cutsceneScript:getChaseIdeal())
    local backX, backY, backZ = self:rotated(ideal, 0, 0, 1)
    local turn = atan2(backX, backZ) - anchor[4]
    turn = turn - 360 * floor((turn - take.turn) / 360 + 0.5)
    local game = { ideal.x, ideal.y, ideal.z, anchor[4] + turn, atan2(-backY, sqrt(backX * backX + backZ * backZ)), 0,
        self:gameFieldOfView() / 2, 0 }
    for index = 1, getn(game) do
        stance[index] = stance[index] + (game[index] - anchor[index]) * stance[9]
    end
end

--- The same as CameraMix::seen in the editor.
--- Assumed: within a cutscene the camera stays where these calls put it, and its field of view is twice the true one.
function PsyRuntime:putCamera()
    local scene = self.scene
    while scene.takes[scene.at + 1] and self:since(scene.takes[scene.at + 1].start) >= 0 do
        scene.at, scene.sample = scene.at + 1, 1
    end
    local take = scene.takes[scene.at]
    if not take then
        return
    end
    local stance = self:stanceOf(scene)
    if take.anchor then
        self:mixWithGame(stance, take)
    end
    local phase = 360 * (mod(take.rate * scene.whole, 10) + take.rate * scene.part)
    stance[4] = stance[4] + stance[8] * (0.6 * sin(phase) + 0.4 * sin(1.7 * phase + 45))
    stance[5] = stance[5] + stance[8] * (0.6 * sin(1.3 * phase + 90) + 0.4 * sin(0.6 * phase))
    local pose = self:poseOf(stance)
    SetCameraPosition(pose.x, pose.y, pose.z)
    SetCameraOrientation(pose.rx, pose.ry, pose.rz)
    SetCameraFieldOfView(2 * min(max(stance[7], 1), 120))
end
