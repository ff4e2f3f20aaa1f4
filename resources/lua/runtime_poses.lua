-- Where something is once the mover that it rides on has moved and turned.

---@class Pose: { x: number, y: number, z: number, rx: number, ry: number, rz: number, seconds: number? }

---@param x number
---@param y number
---@param z number
---@param rx number degrees, with R = Rz Ry Rx
---@param ry number
---@param rz number
---@return Pose
function PsyRuntime.pose(_, x, y, z, rx, ry, rz)
    return { x = x, y = y, z = z, rx = rx, ry = ry, rz = rz }
end

---@param a number
---@param b number
---@param degrees number
---@return number, number
function PsyRuntime.turned(_, a, b, degrees)
    local cosine, sine = cos(degrees), sin(degrees)
    return a * cosine - b * sine, a * sine + b * cosine
end

--- From the pose's own axes to the world's.
---@param pose Pose
---@param x number
---@param y number
---@param z number
---@return number, number, number
function PsyRuntime:rotated(pose, x, y, z)
    y, z = self:turned(y, z, pose.rx)
    z, x = self:turned(z, x, pose.ry)
    x, y = self:turned(x, y, pose.rz)
    return x, y, z
end

--- A script's angles for a turn that takes the X axis to (xx, xy, xz), and so on.
---@param xx number
---@param xy number
---@param xz number
---@param yy number
---@param yz number
---@param zy number
---@param zz number
---@return number, number, number
function PsyRuntime.anglesOf(_, xx, xy, xz, yy, yz, zy, zz)
    local flat = sqrt(xx * xx + xy * xy)
    -- At a quarter turn about Y, the other two angles turn about one line.
    if flat <= 0.0005 then
        return atan2(-zy, yy), atan2(-xz, flat), 0
    end
    return atan2(yz, zz), atan2(-xz, flat), atan2(xy, xx)
end

--- Turns a direction as the carrier has turned since the level began.
---@param carrier table
---@param x number
---@param y number
---@param z number
---@return number, number, number
function PsyRuntime:swung(carrier, x, y, z)
    x, y = self:turned(x, y, -carrier.home.rz)
    z, x = self:turned(z, x, -carrier.home.ry)
    y, z = self:turned(y, z, -carrier.home.rx)
    return self:rotated(carrier.now, x, y, z)
end

---@param a Pose
---@param b Pose
---@return 1? isSo
function PsyRuntime.facesAs(_, a, b)
    return a.rx == b.rx and a.ry == b.ry and a.rz == b.rz
end

---@param carrier table
---@param pose Pose where something would be if the carrier had not moved
---@return Pose
function PsyRuntime:carried(carrier, pose)
    local home, now = carrier.home, carrier.now
    local x, y, z = pose.x - home.x, pose.y - home.y, pose.z - home.z
    if self:facesAs(home, now) then
        return self:pose(now.x + x, now.y + y, now.z + z, pose.rx, pose.ry, pose.rz)
    end
    x, y, z = self:swung(carrier, x, y, z)
    local xx, xy, xz = self:swung(carrier, self:rotated(pose, 1, 0, 0))
    local _, yy, yz = self:swung(carrier, self:rotated(pose, 0, 1, 0))
    local _, zy, zz = self:swung(carrier, self:rotated(pose, 0, 0, 1))
    return self:pose(now.x + x, now.y + y, now.z + z, self:anglesOf(xx, xy, xz, yy, yz, zy, zz))
end
