-- Commands: their encoding, batching, retries and the flush at shutdown.

local place = require("place")

local expect, network, task = place.expect, place.network, place.task

--- Starts `count` grants of a coin side by side. The list gains their replies.
local function grantMany(coffer, player, count: number)
	local replies = {}
	for _ = 1, count do
		task.spawn(function()
			local reply = coffer:grant(player, { amounts = { coins = 1 } })
			table.insert(replies, reply)
		end)
	end
	return replies
end

test("a method yields for its reply, and a refusal is a reply", function()
	local coffer, player = place.connect(), place.addPlayer()
	expect(coffer:buy(player, { item = "potion" }), { error = "insufficient_funds", missing = { coins = 1 } })
	expect(coffer:grant(player.UserId, { amounts = { coins = 2 ^ 53 - 1 } }), { ok = true })
	expect(coffer:buy(player, { item = "potion" }), { ok = true, earned = { potion = 1 } })
	expect(coffer:state(player).balances, { coins = 2 ^ 53 - 2 })
	expect(network.requests[1].url, `https://coffer.example.com/v1/commands?world={place.globals.game.JobId}`)
end)

test("a User is the same player as their Player", function()
	local coffer, player = place.connect(), place.addPlayer()
	expect(coffer:grant(player.User, { amounts = { coins = 5 } }), { ok = true })
	expect(coffer:state(player).balances, { coins = 5 })
end)

test("every command in the reference has a method that sends it", function()
	local coffer, count = place.connect(), 0
	for op in host.read("docs/reference/openapi.json"):gmatch('"op": {%s*"const": "([%w_]+)"') do
		local method = coffer[op:gsub("_(.)", string.upper)]
		local takesPlayer = debug.info(method, "a") == 3
		local reply = if takesPlayer then method(coffer, "ana", {}) else method(coffer, {})
		assert(network.requests[#network.requests].body:find(`"op":"{op}"`, 1, true), op)
		assert(reply.ok or not reply.message:find('"player"'), reply.message)
		count += 1
	end
	assert(count >= 42, `only {count} commands were found`)
end)

test("a busy server stays within 500 requests a minute", function()
	local coffer, player = place.connect({ requestsPerMinute = 500 }), place.addPlayer()
	local sent = 0
	while place.now() < 65 do
		grantMany(coffer, player, 1)
		sent += 1
		task.wait(0.05)
	end
	task.wait(0.5)
	expect(place.balances(player).coins, sent)
	expect(place.warnings, {})
	assert(sent > 1200 and #network.requests < 65 / 60 * 500, `{#network.requests} requests`)
end)

test("a frame's commands share a request, and keep their order past the longest array", function()
	local coffer = place.connect()
	local replies = grantMany(coffer, "crowd", 1100)
	task.wait(1)
	expect({ #replies, #network.requests }, { 1100, 2 })
	for index, reply in replies do
		expect(reply.events[1].balance, index)
	end
end)

test("an array that is too heavy is split", function()
	local coffer, answered = place.connect(), 0
	for _ = 1, 1000 do
		task.spawn(function()
			expect(coffer:history("nobody", { limit = 1000 }), { ok = true })
			answered += 1
		end)
	end
	task.wait(1)
	expect({ answered, #network.requests }, { 1000, 3 })
end)

test("past 10,000 waiting commands, more are refused at once", function()
	network.isDown = true
	expect(grantMany(place.connect(), "flood", 10_001), { { error = "unavailable" } })
end)

test("a command is retried under one id, and happens once", function()
	local coffer = place.connect()
	network.faults = { "request lost", "hangs", "reply lost", "bad gateway", "commit failed" }
	expect(coffer:grant("retried", { amounts = { coins = 7 } }), { ok = true, replayed = true })
	expect(#network.requests, 6)
	expect(network.requests[6].body, network.requests[1].body)
	expect(coffer:state("retried").balances.coins, 7)
end)

test("after its patience a command gives its id, with which it can be settled", function()
	local coffer = place.connect({ patienceSeconds = 3 })
	network.faults = table.create(100, "reply lost")
	local reply = coffer:grant("patient", { amounts = { coins = 7 } })
	expect({ reply.error, #place.warnings }, { "unreachable", 1 })
	assert(place.now() >= 3 and place.now() < 6, `it gave up after {place.now()} s`)
	network.faults = {}
	expect(coffer:grant("patient", { amounts = { coins = 7 }, id = reply.id }), { replayed = true })
end)

test("what JSON cannot hold is refused by name, and spoils no other command", function()
	local coffer, player = place.connect(), place.addPlayer()
	local others, loop = grantMany(coffer, player, 1), {}
	loop.again = loop
	for message, amounts in
		{
			["grant.amounts.coins must be a finite number, not inf"] = { coins = math.huge },
			["grant.amounts.coins must be a finite number, not -inf"] = { coins = -math.huge },
			["grant.amounts.coins must be a finite number, not nan"] = { coins = 0 / 0 },
			["grant.amounts must be a list with no gaps, or have only text keys"] = { [1] = 5, coins = 1 },
			["grant.amounts.coins is not valid UTF-8"] = { coins = string.char(255) },
			["grant.amounts.coins is of type function, which cannot be sent"] = { coins = print },
		}
	do
		expect(coffer:grant(player, { amounts = amounts }), { error = "bad_request", message = message })
	end
	assert(coffer:save(player, { data = loop }).message:find("holds itself"))
	expect(coffer:save(player, { data = { big = ("x"):rep(1e6) } }), { error = "too_large" })
	task.wait(0.5)
	expect(others, { { ok = true } })
end)

test("empty tables, null and any text arrive as meant", function()
	local coffer, player, text = place.connect(), place.addPlayer(), 'añ "🐱"\n\\ ],'
	expect(coffer:save(player, { data = { kept = text, dropped = "x" } }), { ok = true })
	expect(coffer:save(player, { data = { dropped = place.Coffer.null } }), { ok = true })
	local data = coffer:load(player).data
	expect({ data.kept, data.dropped }, { text })
	local empty = { world = "empty", zones = { cave = {} }, machines = {}, heights = {}, preview = true }
	expect(#coffer:openWorld(empty).points, 5)
end)

test("a cancelled thread's command still happens, and harms nothing", function()
	local coffer, player = place.connect(), place.addPlayer()
	task.cancel(task.spawn(coffer.grant, coffer, player, { amounts = { coins = 3 } }))
	expect(coffer:state(player).balances.coins, 3)
end)

test("bad options and a wrong key are explained", function()
	assert(select(2, pcall(place.connect, { url = "coffer.example.com" })):find("must start with https://"))
	assert(select(2, pcall(place.connect, { requestsPerMinute = 501 })):find("from 1 to 500"))
	expect(place.connect({ key = "not-the-key" }):catalog(), { error = "unauthorized" })
	expect({ #network.requests, #place.warnings }, { 1, 1 })
end)

test("a shutdown waits for what is queued, and for what the game sends as it closes", function()
	local coffer, player = place.connect(), place.addPlayer()
	place.globals.game:BindToClose(function()
		task.spawn(function()
			coffer:grant(player, { amounts = { gems = 1 } })
			coffer:grant(player, { amounts = { gems = 1 } })
		end)
	end)
	network.faults = { "request lost", "reply lost" }
	grantMany(coffer, player, 20)
	place.removePlayer(player)
	assert(place.shutDown() < 2, "the flush was slow")
	expect(place.balances(player), { coins = 20, gems = 2 })
end)

test("a shutdown waits for the players to leave, and for what is saved as they do", function()
	local coffer, player = place.connect(), place.addPlayer()
	place.services.Players.PlayerRemoving:Connect(function(leaver)
		coffer:save(leaver, { data = { level = "7" } })
	end)
	task.wait(1.25)
	task.delay(1, function()
		place.removePlayer(player)
	end)
	assert(place.shutDown() < 2, "it waited on after the last player")
	expect(place.ask({ op = "load", player = player.UserId }).data, { level = "7" })
end)

test("a shutdown without Coffer ends in time, though a player stays, and says what was left", function()
	network.isDown = true
	grantMany(place.connect(), "stranded", 3)
	place.addPlayer()
	assert(place.shutDown() < 26, "it left Roblox too little time")
	expect(place.warnings[2], "Coffer: the server is closing with 3 commands unanswered")
end)
