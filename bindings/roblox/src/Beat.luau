-- The rhythm of polling. All that waits for a beat wakes in one frame, and so shares one request.

local Players = game:GetService("Players")

local Guard = require(script.Parent.Guard)

local Beat = {}
Beat.__index = Beat

--- Beats every `seconds` until it is stopped.
function Beat.new(seconds: number)
	local self = setmetatable({ signal = Instance.new("BindableEvent"), isRunning = true }, Beat)
	task.spawn(function()
		while self.isRunning do
			task.wait(seconds)
			self.signal:Fire()
		end
	end)
	return self
end

export type Beat = typeof(Beat.new(1))

--- Calls `step`, which may yield, now and at each beat that finds it idle, while it does not return false.
function Beat.run(self: Beat, step: () -> boolean?)
	local guardedStep = Guard.around(step, "a poll failed, and the next will follow")
	task.spawn(function()
		while self.isRunning and guardedStep() ~= false do
			self.signal.Event:Wait()
		end
	end)
end

--- For each player, present or future, runs the step that `makeStep` gives for as long as they stay.
function Beat.runForPlayers(self: Beat, makeStep: (Player) -> () -> ())
	local function follow(player: Player)
		local step = makeStep(player)
		self:run(function()
			if player.Parent == nil then
				return false
			end
			step()
			return true
		end)
	end
	Players.PlayerAdded:Connect(follow)
	for _, player in Players:GetPlayers() do
		follow(player)
	end
end

--- Starts no more steps.
function Beat.stop(self: Beat)
	self.isRunning = false
end

return Beat
