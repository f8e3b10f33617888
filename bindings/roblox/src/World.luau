-- This game server's world: opens it from the scene, follows it, and opens it again when Coffer has restarted.

local Players = game:GetService("Players")

local Beat = require(script.Parent.Beat)
local Guard = require(script.Parent.Guard)
local Line = require(script.Parent.Line)
local Props = require(script.Parent.Props)
local Scene = require(script.Parent.Scene)
local Seats = require(script.Parent.Seats)
local Toast = require(script.Parent.Toast)
local Types = require(script.Parent.generated.Types)

local REOPEN_SECONDS = 2

export type Options = {
	--- The folder that holds `Breakables` and `HealthBar`, in place of `Storage`.
	storage: Instance?,
	--- Tells a payee the amount and the currency's name, in place of the default toast.
	toast: ((Player, number, string) -> ())?,
}

export type World = {
	name: string,
	--- Fires with the `breakable_broken` event and the breakable as it was last shown.
	BreakableBroken: RBXScriptSignal,
	--- Fires with a breakable that has changed, and its model unless it is broken.
	BreakableChanged: RBXScriptSignal,
	close: (World) -> (),
}

local World = {}
World.__index = World

local function accepted(reply: any): any
	return if reply.ok then reply else error(reply.message, 0)
end

--- A preview gives the points but not what stands on each, so this opens the world for a moment.
local function survey(self, zones: { [string]: any }): { Types.BreakableView }
	local replies = self.line:sendAll({
		{ op = "close_world", world = self.name },
		{ op = "open_world", world = self.name, zones = zones },
		{ op = "world", world = self.name },
		{ op = "close_world", world = self.name },
	})
	accepted(replies[2])
	return accepted(replies[3]).breakables
end

local function open(self)
	local catalog = accepted(self.line:send({ op = "catalog" }))
	local zones = Scene.zones(catalog)
	local breakables = survey(self, zones)
	local models, stages = Scene.models(self.storage, breakables), {}
	for kind, each in models do
		stages[kind] = #each
	end
	for _, currency in catalog.currencies do
		self.currencyNames[currency.id] = currency.name
	end
	if self.isClosed then
		return
	end
	accepted(self.line:send({
		op = "open_world",
		world = self.name,
		zones = zones,
		machines = Scene.machines(catalog),
		stages = stages,
		heights = Scene.heights(breakables, models),
	}))
	self.props.models = models
	self.isOpen, self.complaint = true, nil
end

local function tryToOpen(self)
	local hasOpened, complaint = pcall(open, self)
	if not hasOpened then
		if complaint ~= self.complaint then
			warn(`Coffer: the world cannot open yet: {complaint}`)
		end
		self.complaint = complaint
		task.wait(REOPEN_SECONDS)
	end
end

local function forget(self)
	self.isOpen, self.cursor, self.revision = false, nil, nil
	self.props:clear()
	self.seats:recount({})
end

local function celebrate(self, event: Types.BreakableBroken)
	for name, amount in event.payouts do
		local player = tonumber(name) and Players:GetPlayerByUserId(tonumber(name))
		if player and amount > 0 then
			task.spawn(self.toast, player, amount, self.currencyNames[event.currency] or event.currency)
		end
	end
	local prop = self.props.shown[event.breakable]
	self.broken:Fire(event, prop and prop.view)
end

local function hear(self, news: Types.WorldNews)
	self.cursor = news.cursor
	for _, event in news.events do
		self.announce(event)
		if event.type == "breakable_broken" then
			celebrate(self, event)
		end
	end
end

local function show(self, breakable: Types.BreakableView)
	self.changed:Fire(breakable, self.props:show(breakable))
end

local function draw(self, view: Types.WorldView)
	self.revision = view.revision
	if view.players then
		self.seats:recount(view.players)
	end
	for _, breakable in view.breakables do
		self:show(breakable)
	end
	for _, breakable in self.props:missing() do
		self:show(breakable)
	end
end

local function poll(self)
	local news, view = table.unpack(self.line:sendAll({
		{ op = "world_events", world = self.name, cursor = self.cursor },
		{ op = "world", world = self.name, since = self.revision },
	}))
	if self.isClosed then
		return
	elseif news.error == "unknown_id" then
		forget(self)
	elseif news.ok and view.ok then
		hear(self, news)
		draw(self, view)
	end
end

local function follow(self, beat: Beat.Beat)
	beat:run(function()
		if self.isClosed then
			return false
		elseif self.isOpen then
			poll(self)
		else
			tryToOpen(self)
		end
		return true
	end)
	beat:runForPlayers(function(player)
		return function()
			-- Until there is a cursor, a break could go unheard.
			if self.cursor then
				self.seats:update(player)
			end
		end
	end)
	self.leaving = Players.PlayerRemoving:Connect(function(player)
		self.seats:remove(player)
	end)
end

--- Returns at once, and opens the world in the background. `announce` gets its events.
function World.start(line: Line.Line, beat: Beat.Beat, name: string, announce, options: Options): World
	local storage = options.storage or Scene.storage()
	local seats = Seats.new(line, name, announce)
	local broken, changed = Instance.new("BindableEvent"), Instance.new("BindableEvent")
	local self = setmetatable({
		name = name,
		BreakableBroken = broken.Event,
		BreakableChanged = changed.Event,
		broken = broken,
		changed = changed,
		line = line,
		announce = announce,
		storage = storage,
		toast = options.toast or Toast,
		-- A change is told once, so one breakable's error must not cost the others theirs.
		show = Guard.around(show, "a breakable cannot be drawn"),
		currencyNames = {},
		seats = seats,
		props = Props.new(storage, function(player, target)
			seats:click(player, target)
		end),
	}, World)
	follow(self, beat)
	return self
end

--- Ends the world for good, and yields until Coffer knows. A shutdown does this by itself.
function World.close(self)
	if not self.isClosed then
		self.isClosed = true
		self.leaving:Disconnect()
		forget(self)
		self.line:send({ op = "close_world", world = self.name })
	end
end

return World
