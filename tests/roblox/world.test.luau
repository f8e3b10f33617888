-- The world in the scene: geometry, models, health bars, payouts, and Coffer's restarts.

local place = require("place")

local add, addPart, expect, task = place.add, place.addPart, place.expect, place.task
local Vector3, Workspace = place.globals.Vector3, place.services.Workspace
local NEAR_PILES, CHEST = { 100, 3, 0 }, 4

-- The meadow's marker floats over a floor with a step in it. The cave has no floor.
addPart(Workspace, "Floor", { 100, -1, 0 }, { 100, 2, 100 })
addPart(Workspace, "Step", { 110, 2, 5 }, { 4, 4, 4 })
local zones = add(Workspace, "Folder", "Zones")
local meadow = addPart(add(zones, "Folder", "Meadow"), "Zone", { 100, 6, 0 }, { 40, 1, 20 })
local cave = addPart(add(zones, "Folder", "Cave"), "Zone", { 500, 30, 0 }, { 10, 1, 10 })
meadow.CanCollide, cave.CanCollide = false, false
addPart(add(Workspace, "Model", "GoldenMachine"), "Body", { 100, 3, 40 }, { 4, 6, 4 })
addPart(add(Workspace, "Folder", "Breakables"), "LeftFromStudio", { 90, 5, -5 }, { 4, 4, 4 })

local storage = add(place.services.ServerStorage, "Folder", "Storage")
place.addStages(storage, "CoinPile", 4)
place.addStages(storage, "GemChest", 1)
local frame = add(add(storage, "BillboardGui", "HealthBar"), "Frame", "Frame")
add(frame, "Frame", "Fill", { Size = place.globals.UDim2.new(1, 0, 0.8, 0) })
add(frame, "TextLabel", "BarTextLabel")

local function members(world)
	return place.ask({ op = "world", world = world.name }).players or {}
end

--- Starts the world, and waits until it is drawn and `count` players are in it.
local function start(count: number, options)
	local coffer = place.connect()
	local world = coffer:startWorld(options)
	place.waitFor(function()
		return place.model(CHEST) and #members(world) == count
	end)
	return world, coffer
end

local function expectWarnings(parts: { string })
	expect(#place.warnings, #parts)
	for index, part in parts do
		assert(place.warnings[index]:find(part, 1, true), place.warnings[index])
	end
end

local function toasts(player)
	local texts = {}
	for _, label in player.PlayerGui:GetDescendants() do
		if label:IsA("TextLabel") then
			table.insert(texts, label.Text)
		end
	end
	return texts
end

test("breakables stand on the ground under their zone's part, in an emptied folder", function()
	place.addPlayer({ 110, 3, -5 })
	local world = start(1)
	local view = place.ask({ op = "world", world = world.name })
	for index, position in { { 90, 4, -5 }, { 110, 4, -5 }, { 90, 4, 5 }, { 110, 8, 5 }, { 500, 31, 0 } } do
		local model, centre = place.model(index - 1), Vector3.new(table.unpack(position))
		expect(view.breakables[index].position, position)
		expect({ model.Hitbox.Position, model.Mesh.Position }, { centre, centre + Vector3.new(1, 0, 0) })
	end
	expect({ place.model(0).Name, place.model(CHEST).Name }, { "CoinPile4", "GemChest1" })
	expect({ #Workspace.Breakables:GetChildren(), view.machines.golden_machine }, { 5, { 100, 3, 40 } })
	expect(place.warnings, {})
end)

test("a turned zone swaps its sides, and what the scene lacks comes from the file", function()
	meadow.CFrame = place.globals.CFrame.at(meadow.Position, Vector3.new(0, 0, -1))
	cave:Destroy()
	Workspace.GoldenMachine:Destroy()
	place.addPlayer(NEAR_PILES).Character.Name = "Golden_Machine"
	storage.HealthBar:Destroy()
	expect(place.ask({ op = "world", world = start(1).name }).machines.golden_machine, { 0, 0, 0 })
	expect(place.model(0).Hitbox.Position, Vector3.new(95, 4, -10))
	expect(place.model(CHEST).Hitbox.Position, Vector3.new(0, 1, 0))
	expect(place.model(0).Hitbox:GetChildren(), {})
	expectWarnings({ "Zones/cave/Zone", "Workspace/golden_machine" })
end)

test("a missing hitbox is named once, and the world opens when it is there", function()
	local hitbox = storage.Breakables.CoinPile.CoinPile2.Hitbox
	hitbox.Name = "Box"
	place.connect():startWorld()
	task.wait(8)
	expectWarnings({ "CoinPile.CoinPile2 needs a part named Hitbox" })
	hitbox.Name = "Hitbox"
	task.wait(5)
	assert(place.model(0))
end)

test("range is measured from the hitbox, and a flood of clicks is cut short", function()
	local near, far = place.addPlayer({ 500, 41, 0 }), place.addPlayer({ 500, 20.5, 0 })
	local world = start(2)
	place.network.requests = {}
	place.click(near, CHEST, 500)
	place.click(far, CHEST, 1)
	task.wait(0.5)
	for _, member in members(world) do
		expect(member.shares["4"], if member.player == tostring(near.UserId) then 1 else nil)
	end
	assert(#place.network.requests[1].body < 2000, "too many clicks were sent")
end)

test("a pile goes through its stages and health bars, and comes back", function()
	local player = place.addPlayer(NEAR_PILES)
	local world, seen = start(1), {}
	world.BreakableChanged:Connect(function(view, model)
		if view.id == 0 and model then
			local bar = model.Hitbox.HealthBar
			expect({ bar.Adornee, model.Hitbox.Position.Y }, { model.Hitbox, view.stage })
			expect(bar.Frame.Fill.Size, { X = { Scale = view.hp / 400 }, Y = { Scale = 0.8 } })
			expect(`#{bar.Frame.Fill.BackgroundColor3.hex}`, view.color)
			seen[model.Name] = bar.Frame.BarTextLabel.Text
		end
	end)
	place.click(player, 0, 3)
	place.waitFor(function()
		return place.model(0) == nil
	end)
	-- A loaded machine may poll too late for some stages.
	assert(seen.CoinPile1 or seen.CoinPile2 or seen.CoinPile3, "no damaged stage was shown")
	for name, text in seen do
		expect(text, `{name:sub(-1)}00 / 400`)
	end
	place.waitFor(function()
		return place.model(0)
	end)
	expect({ place.model(0).Name, #Workspace.Breakables:GetChildren() }, { "CoinPile4", 5 })
end)

test("a model or a folder that the game destroys is built again", function()
	local player = place.addPlayer({ 500, 35, 0 })
	start(1)
	place.click(player, CHEST, 3)
	for _, victim in { place.model(CHEST), Workspace.Breakables } do
		victim:Destroy()
		task.wait(1)
		expect({ #Workspace.Breakables:GetChildren(), place.model(CHEST).Name }, { 5, "GemChest1" })
	end
	expect(place.warnings, {})
end)

test("a breakable that cannot be drawn is named once, and the others go on", function()
	local player = place.addPlayer(NEAR_PILES)
	local breaks = place.record(start(1).BreakableBroken)
	storage.Breakables.GemChest.GemChest1.Hitbox:Destroy()
	place.model(CHEST):Destroy()
	place.click(player, 0, 3)
	place.waitFor(function()
		return #breaks > 0 and place.model(0) == nil
	end)
	expectWarnings({ "a breakable cannot be drawn" })
end)

test("an error in a player's poll is named once, and the polls go on", function()
	local player = place.addPlayer(NEAR_PILES)
	local world, character = start(1), player.Character
	player.Character = add(Workspace, "Model", "WithoutParts")
	task.wait(2)
	expectWarnings({ "a poll failed" })
	player.Character = character
	place.walk(player, { 101, 3, 0 })
	task.wait(1)
	expect(members(world)[1].position, { 101, 3, 0 })
end)

test("a break fires once and toasts each payee, though replies are lost", function()
	local ana, bo, idle =
		place.addPlayer(NEAR_PILES), place.addPlayer(NEAR_PILES), place.addPlayer(NEAR_PILES)
	local world, coffer = start(3)
	local breaks, events = place.record(world.BreakableBroken), place.record(coffer.EventReceived)
	place.click(ana, 1, 3)
	place.click(bo, 1, 3)
	task.wait(0.5)
	place.network.isDown = true
	place.waitFor(function()
		return place.balances(ana).coins > 0
	end)
	place.network.isDown, place.network.faults = false, { "reply lost", "reply lost" }
	place.waitFor(function()
		return #breaks > 0
	end)
	expect({ toasts(ana), toasts(bo), toasts(idle) }, { { "+600 Coins" }, { "+600 Coins" }, {} })
	task.wait(4)
	expect(
		breaks,
		{ { { breakable = 1, payouts = { [tostring(ana.UserId)] = 600 } }, { type = "coin_pile" } } }
	)
	local counts = {}
	for _, firing in events do
		counts[firing[1].type] = (counts[firing[1].type] or 0) + 1
	end
	expect(counts, { balance_changed = 2, breakable_broken = 1 })
	expect(toasts(ana), {})
end)

test("walking up to a machine opens its panel once", function()
	local player = place.addPlayer(NEAR_PILES)
	local _, coffer = start(1)
	local events = place.record(coffer.EventReceived)
	place.network.faults = { "reply lost" }
	for _, position in { { 100, 3, 36 }, { 0 / 0, 0, 0 }, NEAR_PILES } do
		place.walk(player, position)
		task.wait(2)
	end
	local opened, closed = { type = "panel_opened", panel = "GoldenPanel" }, { type = "panel_closed" }
	expect(events, { { opened, player }, { closed, player } })
end)

test("players leave with the game, and return after another server's late leave", function()
	local stays, goes = place.addPlayer(NEAR_PILES), place.addPlayer(NEAR_PILES)
	local world = start(2)
	task.wait(1)
	place.ask({ op = "leave", player = stays.UserId })
	task.wait(2)
	expect(#members(world), 2)
	place.removePlayer(goes)
	task.wait(2)
	expect(members(world), { { player = tostring(stays.UserId) } })
	place.ask({ op = "leave", player = stays.UserId })
	task.wait(2)
	expect(#members(world), 1)
end)

test("after Coffer restarts, the world opens again and its players rejoin and earn", function()
	local player, paid = place.addPlayer(NEAR_PILES), {}
	place.ask({ op = "grant", player = player.UserId, amounts = { cat = 3 } })
	local world = start(1, {
		toast = function(...)
			table.insert(paid, { ... })
		end,
	})
	host.stop()
	task.wait(5)
	host.resume()
	place.network.faults = { false, false, "reply lost", false, false, "reply lost" }
	place.waitFor(function()
		return #members(world) == 1
	end)
	expect({ #Workspace.Breakables:GetChildren(), place.model(0).Hitbox.Position.Y }, { 5, 4 })
	place.click(player, 0, 3)
	place.waitFor(function()
		return #paid > 0
	end)
	expect({ paid, toasts(player) }, { { { player, 1200, "Coins" } }, {} })
end)

test("a shutdown closes the world, also one that is still opening", function()
	for _, seconds in { 0.05, 0.25, 0.35, 2 } do
		place.network.isDown = false
		local world = place.connect():startWorld()
		task.wait(seconds)
		place.shutDown()
		expect(place.ask({ op = "world", world = world.name }), { error = "unknown_id" })
	end
end)
