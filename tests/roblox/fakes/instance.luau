-- The tree of instances. As in Roblox, reading or writing a member that a class lacks is an error.

local values = require("fakes/values")

local CLASSES = {
	Folder = "",
	Model = "",
	Part = "CFrame Size Anchored CanCollide",
	Player = "UserId User Character",
	PlayerGui = "",
	ModuleScript = "Source",
	BindableEvent = "",
	ClickDetector = "MaxActivationDistance",
	IntValue = "Value",
	BillboardGui = "Adornee",
	ScreenGui = "ResetOnSpawn",
	UIListLayout = "HorizontalAlignment",
	Frame = "Size BackgroundColor3",
	TextLabel = "Size Text TextSize TextColor3 TextStrokeTransparency BackgroundTransparency",
}
local BASES = { Part = { BasePart = true, PVInstance = true }, Model = { PVInstance = true } }
local SIGNALS = { BindableEvent = "Event", ClickDetector = "MouseClick" }

local Instance, methods, meta = {}, {}, { kind = "Instance" }

local function hasProperty(self, name: string): boolean
	return name == "Name"
		or name == "Parent"
		or (` {CLASSES[self.ClassName]} `):find(` {name} `, 1, true) ~= nil
end

function meta.__index(self, name: string)
	if name == "Position" and self.ClassName == "Part" then
		return self.CFrame.Position
	elseif methods[name] or self.properties[name] ~= nil or hasProperty(self, name) then
		return methods[name] or self.properties[name]
	end
	return self:FindFirstChild(name) or error(`{name} is not a valid member of {self:GetFullName()}`, 2)
end

function meta.__newindex(self, name: string, value: any)
	assert(hasProperty(self, name), `{name} is not a valid member of {self.ClassName}`)
	if name == "Parent" and self.Parent then
		table.remove(self.Parent.children, table.find(self.Parent.children, self))
	end
	if name == "Parent" and value then
		table.insert(value.children, self)
	end
	self.properties[name] = value
end

function Instance.new(class: string)
	assert(CLASSES[class], `Unable to create an Instance of type "{class}"`)
	local self = { ClassName = class, properties = { Name = class }, children = {}, attributes = {} }
	if SIGNALS[class] then
		self[SIGNALS[class]] = values.newSignal()
	end
	return setmetatable(self, meta)
end

function methods:IsA(class: string): boolean
	return class == "Instance" or class == self.ClassName or (BASES[self.ClassName] or {})[class] == true
end

function methods:GetFullName(): string
	return if self.Parent then `{self.Parent:GetFullName()}.{self.Name}` else self.Name
end

function methods:GetChildren()
	return table.clone(self.children)
end

function methods:GetDescendants()
	local all = self:GetChildren()
	for _, child in self.children do
		local below = child:GetDescendants()
		table.move(below, 1, #below, #all + 1, all)
	end
	return all
end

function methods:FindFirstChild(name: string, isRecursive: boolean?)
	for _, child in if isRecursive then self:GetDescendants() else self.children do
		if child.Name == name then
			return child
		end
	end
	return nil
end

function methods:FindFirstChildOfClass(class: string)
	for _, child in self.children do
		if child.ClassName == class then
			return child
		end
	end
	return nil
end

function methods:Clone()
	local copy = Instance.new(self.ClassName)
	copy.properties, copy.attributes = table.clone(self.properties), table.clone(self.attributes)
	copy.properties.Parent = nil
	for _, child in self.children do
		child:Clone().Parent = copy
	end
	return copy
end

function methods:Destroy()
	self.Parent = nil
	self:ClearAllChildren()
end

function methods:ClearAllChildren()
	for _, child in self:GetChildren() do
		child:Destroy()
	end
end

function methods:SetAttribute(name: string, value: any)
	self.attributes[name] = value
end

function methods:GetAttribute(name: string)
	return self.attributes[name]
end

--- A model's pivot is at its first part.
function methods:GetPivot()
	return (if self:IsA("Part") then self else self:FindFirstChildOfClass("Part")).CFrame
end

function methods:PivotTo(pivot)
	local offset = pivot.Position - self:GetPivot().Position
	for _, part in self:GetDescendants() do
		if part:IsA("Part") then
			part.CFrame += offset
		end
	end
end

function methods:Fire(...)
	self.Event.fire(...)
end

return Instance
