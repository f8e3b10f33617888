-- Coffer for a Roblox server. Keep it in ServerScriptService: the key must never reach a player's device.

local HttpService = game:GetService("HttpService")
local MarketplaceService = game:GetService("MarketplaceService")
local Players = game:GetService("Players")

local Beat = require(script.Beat)
local Commands = require(script.generated.Commands)
local Http = require(script.Http)
local Json = require(script.Json)
local Line = require(script.Line)
local Receipts = require(script.Receipts)
local Types = require(script.generated.Types)
local World = require(script.World)

local ROBLOX_REQUESTS_PER_MINUTE = 500
local POLL_SECONDS = 0.5
-- Roblox ends a closing server after 30.
local FLUSH_SECONDS = 25
-- Of those, how many the players get to leave in.
local FAREWELL_SECONDS = 5

export type Options = {
	--- Where `coffer serve` is, such as `https://coffer.example.com`.
	url: string,
	--- The server's key, best from `HttpService:GetSecret`.
	key: Secret | string,
	--- Coffer's part of Roblox's 500. The default is 400.
	requestsPerMinute: number?,
	--- How long a command is retried. The default is 30.
	patienceSeconds: number?,
}

local Client = setmetatable({}, { __index = Commands })
Client.__index = Client

export type Client = typeof(Commands) & {
	--- Fires with a player and their state: when they arrive, and whenever events may have been missed.
	--- It is not repeated for a listener that connects later.
	StateLoaded: RBXScriptSignal,
	--- Fires with each event, once and in order, and with its player unless it is the world's.
	EventReceived: RBXScriptSignal,
	send: (Client, Types.Command) -> any,
	grantReceipt: (Client, Receipts.Receipt, Receipts.Amounts?) -> Enum.ProductPurchaseDecision,
	sellProducts: (Client, { [number]: Receipts.Amounts }) -> (),
	startWorld: (Client, World.Options?) -> World.World,
}

--- Sends any command, and yields until its reply. A refusal is a reply, so it does not throw.
function Client:send(command: Types.Command): any
	return self.line:send(command)
end

--- For a `ProcessReceipt` of your own: grants the amounts once, and returns the decision.
function Client:grantReceipt(receipt: Receipts.Receipt, amounts: Receipts.Amounts?)
	return Receipts.grant(self.line, receipt, amounts)
end

--- Sets `ProcessReceipt`. `products` has what each developer product gives, by its id.
function Client:sellProducts(products: { [number]: Receipts.Amounts })
	MarketplaceService.ProcessReceipt = function(receipt)
		return self:grantReceipt(receipt, products[receipt.ProductId])
	end
end

--- Runs this server's world of breakables in the scene.
function Client:startWorld(options: World.Options?): World.World
	assert(self.started == nil or self.started.isClosed, "this server's world is running already")
	self.started = World.start(self.line, self.beat, self.worldName, function(event, player)
		self.received:Fire(event, player)
	end, options or {})
	return self.started
end

--- A cursor moves only with a reply, so a lost one costs no event and repeats none.
local function followPlayers(self)
	self.beat:runForPlayers(function(player)
		local cursor = nil
		return function()
			local news = self:events(player, { cursor = cursor })
			if not news.ok or player.Parent == nil then
				return
			end
			cursor = news.cursor
			if news.snapshot then
				self.loaded:Fire(player, news.snapshot)
			end
			for _, event in news.events do
				self.received:Fire(event, player)
			end
		end
	end)
end

local function shutDown(self)
	self.beat:stop()
	if self.started then
		task.spawn(self.started.close, self.started)
	end
	-- Games save in PlayerRemoving, which may fire after this has begun.
	local start = os.clock()
	while #Players:GetPlayers() > 0 and os.clock() - start < FAREWELL_SECONDS do
		task.wait()
	end
	local unanswered = self.line:flush(FLUSH_SECONDS - (os.clock() - start))
	if unanswered > 0 then
		warn(`Coffer: the server is closing with {unanswered} commands unanswered`)
	end
end

local function lineFor(options: Options, worldName: string): Line.Line
	local rate = options.requestsPerMinute or 400
	assert(type(options.url) == "string" and options.url:match("^https?://."), "url must start with https://")
	assert(options.key, 'key must be the server\'s key, such as HttpService:GetSecret("coffer_key")')
	assert(rate >= 1 and rate <= ROBLOX_REQUESTS_PER_MINUTE, "requestsPerMinute must be from 1 to 500")
	-- The query lets a proxy send all of one game server's requests to the node that has its world.
	local url = `{(options.url:gsub("/+$", ""))}/v1/commands?world={worldName}`
	return Line.new(Http.poster(url, options.key), rate, options.patienceSeconds or 30)
end

local Coffer = {}

--- JSON's null, which removes a key in `save`.
Coffer.null = Json.null

--- Returns at once. Call it once in a server, since each client counts its own requests.
function Coffer.connect(options: Options): Client
	-- Studio has no JobId.
	local worldName = if game.JobId ~= "" then game.JobId else HttpService:GenerateGUID(false)
	local loaded, received = Instance.new("BindableEvent"), Instance.new("BindableEvent")
	local self = setmetatable({
		StateLoaded = loaded.Event,
		EventReceived = received.Event,
		loaded = loaded,
		received = received,
		worldName = worldName,
		line = lineFor(options, worldName),
		beat = Beat.new(POLL_SECONDS),
	}, Client)
	followPlayers(self)
	game:BindToClose(function()
		shutDown(self)
	end)
	return self :: any
end

return Coffer
