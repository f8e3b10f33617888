-- Writes a command as JSON. Roblox's encoder will not do: it cannot write null, it drops keys in silence, and
-- its `inf` or `nan` in one command would spoil the request for all the others.

local HttpService = game:GetService("HttpService")

local DEEPEST = 15

local Json = {}

--- Stands for JSON's null, which a table cannot hold.
Json.null = table.freeze({ isNull = true })

local function refuse(path: string, problem: string)
	error(`{path} {problem}`, 0)
end

local write

local function writeTable(value: { [any]: any }, path: string, depth: number): string
	if depth > DEEPEST then
		refuse(path, "is nested too deeply, or holds itself")
	end
	local isList = #value > 0
	local parts = {}
	for key, item in value do
		if isList and key == #parts + 1 then
			table.insert(parts, write(item, `{path}[{key}]`, depth + 1))
		elseif not isList and type(key) == "string" then
			local name = write(key, `a key of {path}`, depth)
			table.insert(parts, `{name}:{write(item, `{path}.{key}`, depth + 1)}`)
		else
			refuse(path, "must be a list with no gaps, or have only text keys")
		end
	end
	-- An empty table could be either, and the server takes `[]` for both.
	local body = table.concat(parts, ",")
	return if isList or body == "" then `[{body}]` else `\{{body}}`
end

function write(value: any, path: string, depth: number): string
	local kind = typeof(value)
	if value == Json.null then
		return "null"
	elseif kind == "table" then
		return writeTable(value, path, depth)
	elseif kind == "string" then
		return if utf8.len(value) then HttpService:JSONEncode(value) else refuse(path, "is not valid UTF-8")
	elseif kind == "number" then
		return if math.abs(value) < math.huge
			then tostring(value)
			else refuse(path, `must be a finite number, not {value}`)
	elseif kind == "boolean" then
		return tostring(value)
	elseif kind == "Vector3" then
		return writeTable({ value.X, value.Y, value.Z }, path, depth)
	elseif kind == "Instance" and value:IsA("Player") then
		return `"{value.UserId}"`
	elseif kind == "User" then
		-- Its ToString would name another player than the UserId of receipts does.
		return `"{value.Id}"`
	end
	return refuse(path, `is of type {kind}, which cannot be sent`)
end

--- Returns true and the text, or false and what is wrong.
function Json.encode(command: { [string]: any }): (boolean, string)
	return pcall(write, command, tostring(command.op), 1)
end

return Json
