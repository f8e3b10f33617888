-- What the suites share: a fake game server with the module in it, and ways to check on it.

local clock = require("fakes/clock")
local fake = require("fakes/game")
local json = require("fakes/json")
local network = require("fakes/http").network

local globals, services = fake.globals, fake.services
local Vector3 = globals.Vector3

local place = table.clone(fake)
place.network, place.task, place.now = network, clock.task, clock.now
place.Coffer = globals.require(services.ServerScriptService.Coffer)

--- The module's client, with the server's key unless `options` has another.
function place.connect(options: { [string]: any }?)
	local all = options or {}
	all.url = all.url or "https://coffer.example.com/"
	all.key = all.key or services.HttpService:GetSecret("coffer_key")
	return place.Coffer.connect(all)
end

--- Asks the server directly, as another game server or an operator would.
function place.ask(command: { [string]: any })
	local _, body = network.post("/v1/commands", `Bearer {host.key}`, json.encode(command))
	return json.decode(body)
end

--- What the server says that the player has.
function place.balances(player)
	return place.ask({ op = "state", player = player.UserId }).balances
end

--- Makes an instance under `parent`.
function place.add(parent, class: string, name: string, properties: { [string]: any }?)
	local instance = globals.Instance.new(class)
	instance.Name, instance.Parent = name, parent
	for key, value in properties or {} do
		instance[key] = value
	end
	return instance
end

--- Makes a solid part.
function place.addPart(parent, name: string, position: { number }, size: { number })
	return place.add(parent, "Part", name, {
		CFrame = globals.CFrame.at(Vector3.new(table.unpack(position))),
		Size = Vector3.new(table.unpack(size)),
		CanCollide = true,
	})
end

--- Makes a type's stage models, far from where they will stand. Stage n's hitbox is 2n studs high.
function place.addStages(storage, kind: string, count: number)
	local breakables = storage:FindFirstChild("Breakables") or place.add(storage, "Folder", "Breakables")
	local folder = place.add(breakables, "Folder", kind)
	for stage = 1, count do
		local model = place.add(folder, "Model", `{kind}{stage}`)
		place.addPart(model, "Mesh", { 901, 900, 900 }, { 1, 1, 1 })
		place.addPart(model, "Hitbox", { 900, 900, 900 }, { 4, 2 * stage, 4 })
	end
end

--- A player whom the server has never seen arrives, with a character if there is a position.
function place.addPlayer(position: { number }?)
	local userId = math.random(1, 2 ^ 30) + 2 ^ 33
	local player = place.add(services.Players, "Player", `Player{userId}`, { UserId = userId })
	player.User = globals.User.fromId(userId)
	place.add(player, "PlayerGui", "PlayerGui")
	if position then
		player.Character = place.add(services.Workspace, "Model", player.Name)
		place.addPart(player.Character, "HumanoidRootPart", position, { 2, 2, 1 })
	end
	services.Players.PlayerAdded.fire(player)
	return player
end

function place.walk(player, position: { number })
	player.Character.HumanoidRootPart.CFrame = globals.CFrame.at(Vector3.new(table.unpack(position)))
end

function place.removePlayer(player)
	services.Players.PlayerRemoving.fire(player)
	player.Parent = nil
end

--- The model that shows a breakable, if there is one.
function place.model(id: number)
	for _, model in services.Workspace.Breakables:GetChildren() do
		if model:GetAttribute("BreakableId") == id then
			return model
		end
	end
	return nil
end

function place.click(player, id: number, times: number)
	for _ = 1, times do
		place.model(id).ClickDetector.MouseClick.fire(player)
	end
end

--- A list that gains the arguments of each firing of the signal.
function place.record(signal)
	local firings = {}
	signal:Connect(function(...)
		table.insert(firings, { ... })
	end)
	return firings
end

--- Lets the virtual clock run until `condition` holds, and real time too, which the server's ticks need.
function place.waitFor(condition: () -> any)
	while not condition() do
		clock.task.wait(0.25)
		host.sleep(15)
	end
end

local function matches(actual: any, expected: any): boolean
	if type(actual) ~= "table" or type(expected) ~= "table" or globals.typeof(expected) == "Instance" then
		return actual == expected
	end
	for key, value in expected do
		if not matches(actual[key], value) then
			return false
		end
	end
	return #actual == #expected
end

local function describe(value: any): string
	if globals.typeof(value) == "Instance" then
		return value:GetFullName()
	elseif type(value) ~= "table" then
		return tostring(value)
	end
	local parts = {}
	for key, item in value do
		table.insert(parts, `{key} = {describe(item)}`)
	end
	return `\{ {table.concat(parts, ", ")} }`
end

--- Lists must be equal. Of other tables, only the expected fields are compared.
function place.expect(actual: any, expected: any)
	if not matches(actual, expected) then
		error(`expected {describe(expected)}, got {describe(actual)}`, 2)
	end
end

return place
