-- Roblox's data types, as far as the module and the tests use them.

local task = require("fakes/clock").task

local function typeOf(value: any): string
	local meta = type(value) == "table" and getmetatable(value)
	return meta and meta.kind or typeof(value)
end

local Vector3 = { kind = "Vector3" }

function Vector3.new(x: number, y: number, z: number)
	return setmetatable({ X = x, Y = y, Z = z }, Vector3)
end

function Vector3.__add(a, b)
	return Vector3.new(a.X + b.X, a.Y + b.Y, a.Z + b.Z)
end

function Vector3.__sub(a, b)
	return Vector3.new(a.X - b.X, a.Y - b.Y, a.Z - b.Z)
end

function Vector3.__eq(a, b)
	return a.X == b.X and a.Y == b.Y and a.Z == b.Z
end

local CFrame = { kind = "CFrame" }

function CFrame.at(position, right)
	return setmetatable({ Position = position, RightVector = right or Vector3.new(1, 0, 0) }, CFrame)
end

function CFrame.__add(frame, offset)
	return CFrame.at(frame.Position + offset, frame.RightVector)
end

--- Handlers are deferred, as they are in a new place.
local function newSignal()
	local signal, connections = {}, {}
	function signal.Connect(_, handler)
		local connection = { Connected = true, handler = handler }
		function connection.Disconnect()
			connection.Connected = false
			table.remove(connections, table.find(connections, connection))
		end
		table.insert(connections, connection)
		return connection
	end
	function signal.Wait()
		signal:Connect(coroutine.running()).isOnce = true
		return coroutine.yield()
	end
	function signal.fire(...)
		for _, connection in table.clone(connections) do
			if connection.isOnce then
				connection:Disconnect()
			end
			task.defer(connection.handler, ...)
		end
	end
	return signal
end

return {
	typeof = typeOf,
	newSignal = newSignal,
	Vector3 = Vector3,
	CFrame = CFrame,
	User = {
		fromId = function(id: number)
			return setmetatable({ Id = id }, { kind = "User" })
		end,
	},
	Color3 = {
		fromHex = function(hex: string)
			return {
				hex = assert(hex:match("^#?(%x%x%x%x%x%x)$"), "Unable to convert characters to hex value"),
			}
		end,
	},
	UDim2 = {
		new = function(xScale: number, xOffset: number, yScale: number, yOffset: number)
			return { X = { Scale = xScale, Offset = xOffset }, Y = { Scale = yScale, Offset = yOffset } }
		end,
	},
	RaycastParams = {
		new = function()
			return { FilterType = "Exclude", FilterDescendantsInstances = {}, RespectCanCollide = false }
		end,
	},
	Enum = {
		ProductPurchaseDecision = { PurchaseGranted = "PurchaseGranted", NotProcessedYet = "NotProcessedYet" },
		RaycastFilterType = { Exclude = "Exclude", Include = "Include" },
		HorizontalAlignment = { Center = "Center" },
	},
}
